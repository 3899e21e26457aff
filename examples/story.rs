//! Plays a random game of One by One on a script and prints its story, to hear how the rows read with names in them.
//!
//! `cargo run --example story -- scripts/arkham-county.md 7`

use fastrand::Rng;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Ending, Game, Order, Phase, Setup};
use one_sitting::save::{Halt, Log};
use std::error::Error;

fn any_action(game: &Game, rng: &mut Rng) -> Option<Action> {
    let die = rng.choice(Die::ALL)?;
    Some(match game.phase() {
        Phase::FirstLap(_) => Action::DealEveryone,
        Phase::Framing(_) => {
            let pairing = rng.choice(game.turns().pairings())?;
            Action::Frame(pairing, Vec::new(), game.questions(pairing).first()?.to_string())
        }
        Phase::Resolution(_) => Action::Resolve(die),
        Phase::HandBack(..) => Action::HandBack(die),
        Phase::SurvivalRoll(..) => Action::Survive(die),
        Phase::Climax(_) => Action::End(Ending { monster_defeated: rng.bool(), survivor_lives: rng.bool() }),
        Phase::Credits(..) => return None,
        _ => Action::Next,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let script = std::fs::read_to_string(arguments.next().ok_or("give a script, and then a seed if you like")?)?;
    let mut rng = Rng::with_seed(arguments.next().map_or(Ok(0), |seed| seed.parse())?);
    let setup = Setup::new(&script, &["Ana", "Ben", "Chidi", "Dee", "Elif"]);
    let mut log = Log::<Game>::new(setup).map_err(|_| "the script has problems: see the check example")?;
    while let Some(action) = any_action(log.state(), &mut rng) {
        let mut faces = Vec::new();
        while let Err(Halt::NeedsDice(request)) = log.play(action.clone(), &faces) {
            faces.extend(request.dice.iter().map(|die| rng.u8(1..=die.sides())));
        }
    }
    print!("{}", log.state().story(Order::AsPlayed).to_markdown());
    Ok(())
}
