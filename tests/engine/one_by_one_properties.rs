//! What holds in every game of One by One.

use crate::evening::*;
use crate::support::setup;
use crate::support::*;
use fastrand::Rng;
use one_sitting::dice::Die;
use one_sitting::log::Log;
use one_sitting::one_by_one::*;
use std::collections::HashMap;

#[test]
fn random_games_conserve_dice_and_end_with_one_survivor() {
    for seed in 0..400 {
        let (mut rng, players) = (Rng::with_seed(seed), 3 + seed as usize % 4);
        let log = random_game(ARKHAM, players, &mut rng, |game| {
            for die in Die::ALL {
                let held = game.seats().flat_map(|seat| game.player(seat).hand.dice()).filter(|&held| held == die);
                assert_eq!(held.count(), players, "seed {seed}");
            }
        });
        let Phase::Credits { survivor, .. } = *log.state().phase() else { unreachable!() };
        assert_eq!(log.state().turns().living().collect::<Vec<_>>(), [survivor], "seed {seed}");
    }
}

#[test]
fn saving_and_undoing_change_nothing() {
    for seed in 0..40 {
        let (mut rng, players) = (Rng::with_seed(seed), 3 + seed as usize % 4);
        let start = Log::<Game>::new(setup(ARKHAM, &NAMES[..players])).unwrap();
        let mut log = random_game(ARKHAM, players, &mut rng, |_| {});
        assert_history_holds(&mut log, start.state(), &mut rng);
    }
}

/// The number of move lists of each length, and of complete games.
fn perft(players: usize) -> (Vec<u64>, u64) {
    let mut positions = HashMap::from([(Turns::new(players).unwrap(), 1)]);
    let (mut lengths, mut complete) = (Vec::new(), 0);
    while !positions.is_empty() {
        let mut next = HashMap::new();
        for (turns, lists) in positions {
            if turns.moves().is_empty() {
                assert!(turns.lead().is_none() && turns.survivor().is_some(), "stuck at {turns:?}");
                complete += lists;
            }
            turns.moves().into_iter().for_each(|played| *next.entry(turns.after(played)).or_default() += lists);
        }
        lengths.extend((!next.is_empty()).then(|| next.values().sum::<u64>()));
        positions = next;
    }
    (lengths, complete)
}

#[test]
fn three_and_four_players_have_the_known_number_of_games() {
    assert_eq!(perft(3), (vec![6, 26, 92, 216, 448, 896], 896));
    assert_eq!(perft(4), (vec![9, 65, 393, 2097, 7263, 22761, 66258, 189297, 39366], 208_980));
}

#[test]
fn sudden_death_adds_at_most_two_scenes() {
    assert_eq!(perft(5).0.len(), 11);
    assert_eq!(perft(6).0.len(), 14);
}
