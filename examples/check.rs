//! Reads a scenario (`.json`) or a script (anything else) as the app does.
//! Prints what it read as JSON, or every problem on stderr and exits 1. Warnings go to stderr too, and do not fail.
//!
//! `cargo run --example check -- scripts/arkham-county.md`

use one_sitting::one_by_one::script;
use one_sitting::problem::Problem;
use one_sitting::skirmish::scenario;
use one_sitting::text;
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The JSON, if the file can be played, and its problems.
type Checked = (Option<String>, Vec<Problem>);

fn check_scenario(source: &str) -> serde_json::Result<Checked> {
    let read = scenario::read(source).map(|scenario| (scenario.problems(), scenario));
    Ok(match read {
        Ok((problems, scenario)) if problems.is_empty() => (Some(serde_json::to_string_pretty(&scenario)?), problems),
        Ok((problems, _)) | Err(problems) => (None, problems),
    })
}

#[derive(serde::Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    script: &'a script::Script,
    repertoire: script::Repertoire,
}

fn check_script(source: &str) -> serde_json::Result<Checked> {
    let (reading, repertoire) = script::read_whole(source);
    let whole = Whole { script: &reading.draft, repertoire };
    let json = reading.is_playable().then(|| serde_json::to_string_pretty(&whole)).transpose()?;
    Ok((json, reading.problems))
}

fn check(path: &Path) -> Result<Checked, Box<dyn Error>> {
    let is_scenario = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let (limit, too_large) = match is_scenario {
        true => (scenario::SIZE_LIMIT, "This is over 1 MB, the limit for a scenario."),
        false => (script::SIZE_LIMIT, "This is over 256 KB, the limit for a script."),
    };
    let mut bytes = Vec::new();
    // The reader names RTF by its start, whatever its size.
    if File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit && !bytes.starts_with(b"{\\rtf") {
        return Err(too_large.into());
    }
    let source = text::decode(&bytes).map_err(|problem| problem.to_string())?;
    Ok(if is_scenario { check_scenario(source)? } else { check_script(source)? })
}

fn main() -> ExitCode {
    let Some(path) = std::env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("Give the file to check: a scenario (.json) or a script.");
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
