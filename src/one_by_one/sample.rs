//! A whole evening played at random, to hear how a script's rows read with names in them.

use super::{Action, Ending, Game, Order, Phase, Setup};
use crate::dice::Die;
use crate::save::{Halt, Log};
use crate::story::Story;

/// `below` gives a random number under the one that it is given. `None` if the script cannot be played.
pub fn sample_evening(setup: Setup, mut below: impl FnMut(usize) -> usize) -> Option<Story> {
    let mut log = Log::<Game>::new(setup).ok()?;
    while let Some(action) = any_action(log.state(), &mut below) {
        let mut faces = Vec::new();
        while let Err(halt) = log.play(action.clone(), &faces) {
            let Halt::NeedsDice(request) = halt else { return None };
            faces.extend(request.dice.iter().map(|die| 1 + below(die.sides().into()) as u8));
        }
    }
    Some(log.state().story(Order::AsPlayed))
}

fn any_action(game: &Game, below: &mut dyn FnMut(usize) -> usize) -> Option<Action> {
    let mut die_of = |seat| game.player(seat).hand.dice()[below(Die::ALL.len())];
    Some(match game.phase() {
        Phase::FirstLap(_) => Action::DealEveryone,
        Phase::Framing(_) => {
            let pairings = game.turns().pairings();
            let pairing = *pairings.get(below(pairings.len()))?;
            Action::Frame(
                pairing,
                Vec::new(),
                game.questions(pairing).first().map(ToString::to_string).unwrap_or_default(),
            )
        }
        Phase::Resolution(scene) => Action::Resolve(die_of(scene.lead)),
        Phase::HandBack(scene, _) => Action::HandBack(die_of(scene.supporting)),
        Phase::SurvivalRoll(scene, _) => Action::Survive(die_of(scene.supporting)),
        Phase::Climax(_) => Action::End(Ending { monster_defeated: below(2) == 0, survivor_lives: below(2) == 0 }),
        Phase::Credits(..) => return None,
        _ => Action::Next,
    })
}
