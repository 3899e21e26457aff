//! Secret aims. They are dealt as quarrels, so that whoever has one is at odds with someone else at the table.

use super::deck::Hand;
use super::phrases::{all, deed, done, in_play, no, some};
use super::random::Random;
use crate::skirmish::scenario::phrases::{Aim, Clause, PLAYERS};
use crate::skirmish::scenario::{NamedDeed, ScenarioDraft};

#[derive(Clone, Copy, PartialEq)]
enum Quarrel {
    OverThePrize,
    OverTheLeader,
}

/// A side's secret, and what meets it for a character. The first two sides cannot both be met.
fn side<'a>(hand: &Hand<'a>, quarrel: Quarrel, side: usize, name: &str) -> (&'a String, Vec<Clause>) {
    let Hand { prize, foe, .. } = *hand;
    match (quarrel, side) {
        (Quarrel::OverThePrize, 0) => (&prize.aims[0], vec![some(done(&prize.take, name))]),
        (Quarrel::OverThePrize, 1) => (&prize.aims[1], vec![some(done(&prize.spoil, name))]),
        (Quarrel::OverThePrize, _) => {
            (&prize.aims[2], [&prize.take, &prize.spoil].map(|it| no(done(it, PLAYERS))).into())
        }
        (Quarrel::OverTheLeader, 0) => (&foe.aims[0], vec![no(in_play(&foe.leader))]),
        (Quarrel::OverTheLeader, 1) => (&foe.aims[1], vec![some(in_play(&foe.leader))]),
        (Quarrel::OverTheLeader, _) => (&foe.aims[2], vec![some(done(&foe.deed, name))]),
    }
}

/// True if the prize is in play, and so belongs on the map.
pub(super) fn deal(scenario: &mut ScenarioDraft, hand: &Hand, random: &mut Random) -> bool {
    let count = scenario.characters.len();
    let sizes = if count == 4 { [2, 2] } else { [3, count - 3] };
    let quarrels = random.shuffled([Quarrel::OverThePrize, Quarrel::OverTheLeader]).into_iter().zip(sizes);
    let sides = quarrels.flat_map(|(quarrel, size)| random.shuffled(0..size).into_iter().map(move |at| (quarrel, at)));
    let sides: Vec<(Quarrel, usize)> = sides.collect();
    for (sheet, &(quarrel, at)) in scenario.characters.iter_mut().zip(&sides) {
        let (secret, when) = side(hand, quarrel, at, &sheet.name);
        sheet.secret.clone_from(secret);
        scenario.aims.push(Aim { character: sheet.name.clone(), when: all(&when) });
    }

    let Hand { prize, foe, .. } = hand;
    if sides.contains(&(Quarrel::OverTheLeader, 2)) {
        let when = all(&[some(in_play(&foe.leader))]);
        scenario.deeds.push(NamedDeed { when, ..deed(&foe.deed, "Intelligence or Agility", &foe.leader) });
    }
    let has_prize = sides.iter().any(|side| side.0 == Quarrel::OverThePrize);
    for (one, other) in [(&prize.take, &prize.spoil), (&prize.spoil, &prize.take)].into_iter().filter(|_| has_prize) {
        let when = all(&[no(done(other, PLAYERS))]);
        scenario.deeds.push(NamedDeed { when, modifier: -1, ..deed(one, "Agility or Strength", &prize.label) });
    }
    has_prize
}
