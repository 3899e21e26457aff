//! Plays a scenario with no umpire, and the planner on the players' side too, and prints how it went as JSON.
//!
//! `cargo run --release --example simulate -- FILE --players 3 --games 1000 --seed 1`
//!
//! `--quick SEED` deals a quick battle in place of the file, or on it if it is a map. `--print` prints the scenario and
//! plays nothing. `--idle` has the players do nothing, `--level easy` or `hard` changes the opposition, and `--tell`
//! prints every action.

mod input;

use fastrand::Rng;
use input::Input;
use one_sitting::skirmish::battle::{Battle, Deck, Site};
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::views::{reason, sentence};
use one_sitting::skirmish::{Company, Game, Level, Report, Simulation, Tally, Units, scenario};
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

const USAGE: &str = "usage: simulate [FILE] [--quick SEED] [--players 1-6] [--games N] [--seed N] \
                     [--level easy|normal|hard] [--idle] [--tell] [--print]";

fn lines(problems: Vec<impl ToString>) -> String {
    problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// The one in a file, or else a battle that is dealt.
fn find_scenario(path: Option<String>, battle: Battle, is_quick: bool) -> Result<ScenarioDraft, String> {
    let input = path.map(|path| input::open(path.as_ref()).map_err(|why| format!("{path}: {why}"))).transpose()?;
    let site = match input {
        None if is_quick => battle.site.clone(),
        None => return Err(USAGE.into()),
        Some(Input::Map(map, warnings)) => {
            warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
            Site::Given(map)
        }
        Some(Input::Text(source)) => match scenario::read(&source).map_err(lines)? {
            scenario if is_quick => Site::Given(scenario.map.ok_or("This scenario has no map.")?),
            scenario => return Ok(scenario),
        },
    };
    let deck = Deck::read(include_str!("../scripts/quick-battles.json")).ok_or("The deck cannot be read.")?;
    Ok(Battle { site, ..battle }.deal(&deck)?.scenario)
}

fn tell(game: &Game, report: &Report) {
    let ends =
        report.moves.iter().filter_map(|it| it.way.last()).map(|at| format!(" To {}, {}.", at.x().get(), at.y().get()));
    let why = reason(game, report).map(|reason| format!(" ({reason})")).unwrap_or_default();
    eprintln!("{} {}{}{why}", report.turn, sentence(game, report, Units::Inches), ends.collect::<String>());
}

fn run() -> Result<(), Box<dyn Error>> {
    let (mut words, mut table) = (std::env::args().skip(1), Company::without_umpire(Company::FEWEST_CHARACTERS));
    let (mut path, mut games, mut seed, mut is_idle, mut tells) = (None, 100, 1, false, false);
    let (mut quick, mut prints) = (None, false);
    while let Some(word) = words.next() {
        let mut number =
            || words.next().and_then(|it| it.parse::<u64>().ok()).ok_or(format!("{word} needs a whole number."));
        match &*word {
            "--players" => {
                table.players = Some(
                    number()?
                        .try_into()
                        .ok()
                        .filter(|it| Company::PLAYERS.contains(it))
                        .ok_or("--players is 1 to 6.")?,
                )
            }
            "--games" => games = number()?,
            "--seed" => seed = number()?,
            "--quick" => quick = Some(number()?),
            "--print" => prints = true,
            "--level" => {
                let named = words
                    .next()
                    .and_then(|word| ["easy", "normal", "hard"].iter().position(|it| word.eq_ignore_ascii_case(it)));
                table.level = Level::ALL[named.ok_or(USAGE)?];
            }
            "--idle" => is_idle = true,
            "--tell" => tells = true,
            _ if path.is_none() && !word.starts_with("--") => path = Some(word),
            _ => return Err(USAGE.into()),
        }
    }
    let dealt_from = quick.unwrap_or(seed);
    let battle = Battle::of_seed((dealt_from ^ dealt_from >> 32) as u32, table.players.unwrap_or_default());
    let scenario = find_scenario(path, battle, quick.is_some())?.checked().map_err(lines)?;
    if prints {
        return Ok(writeln!(std::io::stdout(), "{}", scenario.to_json())?);
    }
    let start = Game::for_simulation(&scenario, table)
        .map_err(|_| "This scenario needs an umpire, or has no map or no characters.")?;

    let (mut simulation, mut rng) = (Simulation::of(start, is_idle), Rng::with_seed(seed));
    while u64::from(simulation.tally.games) < games {
        simulation.step(&mut || rng.u8(1..=6)).filter(|_| tells).inspect(|report| tell(simulation.game(), report));
    }
    let Tally { games, won, stalled, refused, turns, quiet_turns } = simulation.tally;
    let share = |part: u32, whole: u32| (1000.0 * f64::from(part) / f64::from(whole.max(1))).round() / 1000.0;
    let (quiet, turns) = (share(quiet_turns, turns), share(turns, games));
    println!(
        r#"{{"games":{games},"won":{won},"stalled":{stalled},"refused":{refused},"quiet":{quiet},"turns":{turns}}}"#
    );
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |why| {
            eprintln!("{why}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
