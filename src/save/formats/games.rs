//! A game of versions 1 to 4, whose number was also its edition of the rules.
//!
//! Its set-up was `[identity, set-up]`, or in version 1 the set-up alone, and each step was `[action, faces]`.
//! One by One's set-up held its script as text, and no step held a line.

use super::actions::upgraded_action;
use super::dealer::Dealer;
use super::reader::read_script;
use crate::json::{from_json, to_json};
use crate::log::{Edition, Faces, GameKind, STEP_LIMIT, Seal, SealedLines, SetupLine, StepLine, first_checksum};
use crate::one_by_one::rules::{Action, Game, Setup};
use crate::save::file::{OpenError, SaveFile, first_line};
use serde::Deserialize;
use serde_json::Value;

const EDITIONS: [Edition; 4] = [Edition::First, Edition::Second, Edition::Third, Edition::Fourth];

/// The same game in the current format. If the file is damaged, so is this, at the same line.
/// Any other text is left as it is.
pub fn upgraded(text: &str) -> Result<String, OpenError> {
    let file = SaveFile::read(text)?;
    let Some(&edition) = EDITIONS.get(file.version as usize - 1) else { return Ok(text.into()) };
    let mut seal = Seal::default();
    let mut old_lines =
        file.lines().skip(2).map_while(|line| Some((first_checksum(line)?, from_json::<Value>(seal.open(line)?)?)));
    let (checksum, setup) = old_lines.next().ok_or(OpenError::Ruined)?;
    let (identity, setup) = match edition {
        Edition::First => (String::new(), setup),
        _ => Deserialize::deserialize(&setup).or(Err(OpenError::Ruined))?,
    };
    let steps = old_lines.map_while(|(checksum, step)| {
        let (action, faces): (Value, Vec<u8>) = Deserialize::deserialize(&step).ok()?;
        Some((checksum, upgraded_action(file.kind, &action), faces))
    });

    let mut lines = SealedLines::default();
    let mut push = |checksum: u32, json: String| lines.push(&format!("{checksum:08x} {json}"));
    match file.kind {
        GameKind::Skirmish => {
            push(checksum, to_json(&SetupLine { identity, edition, setup }));
            for (checksum, action, faces) in steps {
                push(checksum, to_json(&StepLine::<_, (), ()> { action, found: None, faces, decided: Vec::new() }));
            }
        }
        GameKind::OneByOne => {
            let setup = evening_setup(&setup, edition).ok_or(OpenError::Ruined)?;
            let (mut game, mut dealer) = (Game::new(&setup, edition).or(Err(OpenError::Ruined))?, Dealer::new(&setup));
            push(checksum, to_json(&SetupLine { identity, edition, setup }));
            for (checksum, action, faces) in steps.take(2 * STEP_LIMIT) {
                let Ok(action) = Action::deserialize(&action) else { break };
                let Ok(event) = game.carry_out(&action, &mut Faces(&faces)) else { break };
                push(
                    checksum,
                    to_json(&StepLine {
                        found: None::<()>,
                        decided: dealer.after(&mut game, &action, event),
                        action,
                        faces,
                    }),
                );
            }
        }
    }
    Ok([&first_line(file.kind), file.lines().nth(1).unwrap_or_default(), "\n", lines.text()].concat())
}

#[derive(Deserialize)]
struct OldSetup {
    script: String,
    players: Vec<String>,
    #[serde(default)]
    heard: Vec<u32>,
    #[serde(default)]
    general: String,
}

fn evening_setup(setup: &Value, edition: Edition) -> Option<Setup> {
    let OldSetup { script, players, heard, general } = OldSetup::deserialize(setup).ok()?;
    let (script, _) = read_script(&script, edition).filter(|&(_, is_playable)| is_playable)?;
    let general = read_script(&general, Edition::Fourth).map(|(general, _)| general.into());
    Some(Setup {
        script: script.into(),
        players,
        heard,
        general,
        by_the_book: edition < Edition::Third,
        is_short: false,
    })
}
