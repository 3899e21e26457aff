//! What the tests of both games share.

use fastrand::Rng;
use one_sitting::log::{Halt, Log, Rules};
use one_sitting::one_by_one::{Setup, script};
use one_sitting::save::formats::upgraded;
use one_sitting::save::{Label, SaveFile};
use std::fmt::Debug;

pub fn setup(source: &str, players: &[&str]) -> Setup {
    Setup::new(script::read(source).into_script().unwrap(), players)
}

/// Plays an action with random dice. False if it was refused.
pub fn play_rolling<G: Rules>(log: &mut Log<G>, action: G::Action, rng: &mut Rng) -> bool {
    let mut faces = Vec::new();
    loop {
        match log.play(action.clone(), &faces) {
            Err(Halt::NeedsDice(request)) => faces.extend(request.dice.iter().map(|die| rng.u8(1..=die.sides()))),
            played => return played.is_ok(),
        }
    }
}

pub fn saved<G: Rules>(log: &Log<G>) -> String {
    SaveFile::write(log, Label::default())
}

pub fn reopened<G: Rules>(file: &str) -> Log<G> {
    let file = upgraded(file).unwrap();
    let opened = SaveFile::read(&file).unwrap().open::<G>().unwrap();
    assert_eq!(opened.damage, None);
    opened.log
}

/// Save-then-load and going back and forth change nothing, and going back reaches the start.
pub fn assert_history_holds<G: Rules + PartialEq + Debug>(log: &mut Log<G>, start: &G, rng: &mut Rng) {
    let (state, file, steps) = (log.state().clone(), saved(log), log.events().len());
    assert_eq!(*reopened::<G>(&file).state(), state);

    let some = rng.usize(..=steps);
    log.seek(steps - some);
    assert_eq!(reopened::<G>(&saved(log)).state(), log.state());
    log.seek(0);
    assert_eq!(log.state(), start);

    *log = reopened(&saved(log));
    (0..steps).for_each(|_| log.redo());
    assert_eq!((log.state(), saved(log)), (&state, file));
}
