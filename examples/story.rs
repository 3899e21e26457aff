//! Plays a random game of One by One on a script and prints its story, to hear how the rows read with names in them.
//!
//! `cargo run --example story -- scripts/arkham-county.md 7`

use fastrand::Rng;
use one_sitting::one_by_one::{Setup, sample_evening, script};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let source = std::fs::read_to_string(arguments.next().ok_or("give a script, and then a seed if you like")?)?;
    let mut rng = Rng::with_seed(arguments.next().map_or(Ok(0), |seed| seed.parse())?);
    let setup = Setup::new(
        script::read(&source).into_script().map_err(|_| "the script has problems: see the check example")?,
        &["Ana", "Ben", "Chidi", "Dee", "Elif"],
    );
    let story = sample_evening(setup, |end| rng.usize(..end)).ok_or("the game could not start")?;
    print!("{}", story.to_markdown());
    Ok(())
}
