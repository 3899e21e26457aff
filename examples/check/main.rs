//! Reads a saved game, a map, a scenario (`.json`) or a script (anything else) as the app does.
//! Prints what it read as JSON, or every problem on stderr and exits 1. Warnings go to stderr too, and do not fail.
//!
//! `cargo run --example check -- scripts/arkham-county.md`

mod game;
#[path = "../input/mod.rs"]
mod input;
mod script;

use input::Input;
use one_sitting::one_by_one;
use one_sitting::problem::Problem;
use one_sitting::save::{Contents, OpenError, SaveFile, limits};
use one_sitting::skirmish::scenario::{self, Roster, ScenarioDraft};
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The JSON, if the file can be played, and its problems.
type Checked = (Option<String>, Vec<Problem>);

fn check_scenario(source: &str) -> serde_json::Result<Checked> {
    Ok(match scenario::read(source).and_then(ScenarioDraft::checked) {
        Ok(scenario) => (Some(serde_json::to_string_pretty(&scenario)?), Vec::new()),
        Err(problems) => (None, problems),
    })
}

fn check_script(source: &str) -> Checked {
    let reading = one_by_one::script::read(source);
    (reading.is_playable().then(|| format!("{:#}", script::json(&reading.script))), reading.problems)
}

fn check(path: &Path) -> Result<Checked, Box<dyn Error>> {
    let source = &match input::open(path)? {
        Input::Map(map, warnings) => return Ok((Some(serde_json::to_string_pretty(&map)?), warnings)),
        Input::Text(text) => text,
    };
    let is_game = !matches!(SaveFile::read(source), Err(OpenError::NotAGame));
    let is_scenario = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if !is_game && !is_scenario && Roster::is_likely(source) {
        match Contents::read(source) {
            Ok(Contents::Roster) => {
                return Err("This is a roster. Open it in the app, which shows what it adds.".into());
            }
            Err(problems) => return Ok((None, problems)),
            Ok(_) => {}
        }
    }
    let (limit, too_large) = match is_scenario {
        _ if is_game => (limits::FILE_LIMIT, "This is over 40 MB, the limit for a game."),
        true => (scenario::SIZE_LIMIT, "This is over 1 MB, the limit for a scenario."),
        false => (one_by_one::script::SIZE_LIMIT, "This is over 256 KB, the limit for a script."),
    };
    Ok(match is_scenario {
        _ if source.len() > limit => return Err(too_large.into()),
        _ if is_game => (Some(format!("{:#}", game::json(source)?)), Vec::new()),
        true => check_scenario(source)?,
        false => check_script(source),
    })
}

fn main() -> ExitCode {
    let Some(path) = std::env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("Give the file to check: a saved game, a map, a scenario (.json) or a script.");
        return ExitCode::FAILURE;
    };
    let (json, problems) = check(&path).unwrap_or_else(|error| {
        eprintln!("{}: error: {error}", path.display());
        (None, Vec::new())
    });
    for problem in problems {
        eprintln!("{}: {}: {problem}", path.display(), if problem.is_error() { "error" } else { "warning" });
    }
    match json {
        Some(json) if writeln!(std::io::stdout(), "{json}").is_ok() => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
