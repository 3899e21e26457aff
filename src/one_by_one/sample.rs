//! A whole evening played at random, to hear how a script's rows read with names in them.

use crate::log::{Halt, Log};
use crate::one_by_one::rules::{Action, Ending, Game, Phase, Setup};
use crate::one_by_one::views::Order;
use crate::story::Story;

/// `below` gives a random number under the one that it is given. `None` if the game cannot start.
pub fn sample_evening(setup: Setup, mut below: impl FnMut(usize) -> usize) -> Option<Story> {
    let mut mysteries = setup.script.mysteries();
    let script = mysteries.swap_remove(below(mysteries.len())).into();
    let mut log = Log::<Game>::new(Setup { script, ..setup }).ok()?;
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
    let mut ways_on = game.ways_on();
    ways_on.retain(|choice| choice.action != Action::SkipToClimax);
    let way_on = (!ways_on.is_empty()).then(|| ways_on.swap_remove(below(ways_on.len())).action);
    Some(match (way_on, game.phase()) {
        (Some(Action::Frame { pairing, extras, .. }), _) => {
            let question = game.questions(pairing).first().map(ToString::to_string).unwrap_or_default();
            Action::Frame { pairing, extras, question }
        }
        (Some(action), _) => action,
        (None, Phase::FirstLap(_)) => Action::DealEveryone,
        (None, Phase::Climax(_)) => {
            Action::End { ending: Ending { monster_defeated: below(2) == 0, survivor_lives: below(2) == 0 } }
        }
        (None, Phase::Credits { .. }) => return None,
        (None, _) => Action::Next,
    })
}
