//! Prints a saved skirmish of 60 figures and so many actions, for `tools/bench`.
//!
//! `cargo run --example long_game -- 5000`

use fastrand::Rng;
use one_sitting::log::{Halt, Log};
use one_sitting::save::{Label, SaveFile};
use one_sitting::skirmish::scenario::{Grade, ScenarioDraft};
use one_sitting::skirmish::{Action, Deed, FigureId, Flag, Game, Phase, Range, Setting, Sheet, Shot, scenario};
use std::error::Error;

const FIGURES: u8 = 60;

/// Mostly shots. A figure that cannot shoot is patched up, so that the game never runs out of them.
fn next_action(game: &Game, rng: &mut Rng) -> Action {
    let [firer, target] = [(); 2].map(|()| game.figure(FigureId(rng.u8(..FIGURES))));
    let hindrance = [Flag::Down, Flag::Stoppage].into_iter().find(|&flag| firer.is(flag));
    match hindrance {
        _ if rng.u8(..FIGURES) == 0 => Action::EndTurn,
        _ if firer.is_out() => Action::Set { figure: firer.id, setting: Setting::HitsLeft(firer.sheet.hits()) },
        Some(flag) => Action::Set { figure: firer.id, setting: Setting::Flag { flag, is_on: false } },
        None => {
            let shot = Shot {
                targets: vec![target.id],
                range: Some(Range::Long),
                burst: false,
                snap: false,
                unaware: false,
                cover: None,
                umpire: 0,
            };
            Action::Act { figure: firer.id, deed: Deed::Shoot(shot) }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let actions: usize = std::env::args().nth(1).ok_or("give the number of actions")?.parse()?;
    let ours = scenario::read(include_str!("../scripts/skirmish/second-world-war.json")).map_err(|_| "bad scenario")?;
    let mut scenario = ScenarioDraft {
        characters: ours.characters,
        equipment: ours.equipment,
        ..ScenarioDraft::blank(&ours.title, ours.genre)
    };
    let sheet = Sheet { kit: vec!["Rifle".into()], ..Grade::Average.sheet("Rifleman", &scenario) };
    scenario.enemies = vec![scenario::Batch {
        count: FIGURES - scenario.characters.len() as u8,
        hidden: false,
        held_back: false,
        fewer: Vec::new(),
        sheet,
    }];

    let (mut log, mut rng) = (
        Log::<Game>::new(scenario.checked().map_err(|why| format!("{why:?}"))?).map_err(|why| format!("{why:?}"))?,
        Rng::with_seed(1),
    );
    while log.events().len() < actions {
        let action = if log.state().phase() == Phase::Play { next_action(log.state(), &mut rng) } else { Action::Next };
        let mut faces = Vec::new();
        while let Err(Halt::NeedsDice(request)) = log.play(action.clone(), &faces) {
            faces.extend(request.dice.iter().map(|die| rng.u8(1..=die.sides())));
        }
    }
    print!("{}", SaveFile::write(&log, Label { title: "A long game".into(), saved_at: 1, ..Label::default() }));
    Ok(())
}
