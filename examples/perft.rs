//! Counts the complete games of One by One for a number of players, asking the engine for its legal moves.
//!
//! `cargo run --release --example perft -- 4`

use one_sitting::one_by_one::Turns;
use std::collections::HashMap;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(start) = std::env::args().nth(1).and_then(|players| Turns::new(players.parse().ok()?)) else {
        eprintln!("Give the number of players, from 3 to 6.");
        return ExitCode::FAILURE;
    };
    // Each position of one depth, with the number of move lists that reach it.
    let mut positions: HashMap<Turns, u64> = HashMap::from([(start, 1)]);
    let mut complete: u64 = 0;
    for depth in 1.. {
        let mut next: HashMap<Turns, u64> = HashMap::new();
        for (turns, lists) in positions {
            if turns.lead().is_none() {
                complete += lists;
            }
            for played in turns.moves() {
                *next.entry(turns.after(played)).or_default() += lists;
            }
        }
        if next.is_empty() {
            break;
        }
        println!("move lists of length {depth}: {}", next.values().sum::<u64>());
        positions = next;
    }
    println!("{complete}");
    ExitCode::SUCCESS
}
