//! Measures sight, cover and the shortest way on a scenario's map or a Universal VTT file, with no door opened.
//! It reads lines of `x1 y1 x2 y2`, in inches, and prints a line of JSON for each. The cover is the second place's.
//!
//! `echo 2 26 20 16 | cargo run --example measure -- tests/fixtures/version-3/scenario.json`

mod input;

use input::Input;
use one_sitting::skirmish::{Cover, Door, Map, Pace, Point, Survey, scenario};
use std::error::Error;
use std::io::{BufRead, Write};
use std::process::ExitCode;

fn read_map(path: &str) -> Result<Map, Box<dyn Error>> {
    let lines = |problems: Vec<_>| problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
    let mut map = match input::open(path.as_ref())? {
        Input::Map(map, warnings) => {
            warnings.iter().for_each(|warning| eprintln!("{path}: warning: {warning}"));
            map
        }
        Input::Text(source) => scenario::read(&source).map_err(lines)?.map.ok_or("This scenario has no map.")?,
    };
    let doors = map.features.iter_mut().filter_map(|feature| feature.properties.door.as_mut());
    doors.filter(|door| **door == Door::Shut).for_each(|door| *door = Door::Locked);
    Ok(map)
}

fn places(line: &str, map: &Map) -> Result<[Point; 2], &'static str> {
    let words = line.split(|c: char| c.is_whitespace() || c == '\u{feff}').filter(|word| !word.is_empty());
    let numbers: Option<Vec<f64>> = words.map(|word| word.parse().ok().filter(|it: &f64| it.is_finite())).collect();
    let Some(&[x1, y1, x2, y2]) = numbers.as_deref() else { return Err("give four numbers, x1 y1 x2 y2") };
    let places = [Point::new(x1, y1), Point::new(x2, y2)];
    Some(places).filter(|places| places.iter().all(|&at| map.within(at) == at)).ok_or("a place is off the map")
}

fn measured(survey: &Survey, [from, to]: [Point; 2]) -> String {
    let sight = survey.sees(from, to);
    let cover = survey.cover(from, to).filter(|_| sight).map_or(0, Cover::amount);
    let has_room = [from, to].iter().all(|&at| survey.has_room_at(at, Pace::Walk));
    let path = survey.route(from, to, Pace::Walk).filter(|_| has_room).map(|route| route.length().get());
    format!(r#"{{"sight":{sight},"cover":{cover},"path":{}}}"#, serde_json::json!(path))
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Name a scenario's file, or a map's.")?;
    let (survey, mut out) = (Survey::of(read_map(&path).map_err(|why| format!("{path}: {why}"))?), std::io::stdout());
    for (number, line) in (1..).zip(std::io::stdin().lock().lines()) {
        let line = line?;
        if !line.trim().is_empty() {
            let places = places(&line, survey.map()).map_err(|why| format!("Line {number}: {why}."))?;
            writeln!(out, "{}", measured(&survey, places))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run().inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
