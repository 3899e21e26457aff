//! The log records what was decided, and replay decides nothing.

use crate::evening::{ARKHAM, NAMES, random_game};
use crate::support::{reopened, saved, setup};
use crate::table::random_skirmish;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::one_by_one::{Action, Cue, Game, Seat};
use one_sitting::save::{Damage, OpenError, SaveFile};
use one_sitting::skirmish;

const CLEAN: &str = include_str!("../fixtures/scripts/clean.md");

/// The same file with each line changed, and its checksums made again.
fn resealed(file: &str, change: impl Fn(&str) -> String) -> String {
    let (crc, mut seal) = (crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC), 0u32);
    let sealed = file.lines().skip(2).map(|line| {
        let json = change(&line[9..]);
        seal = crc.checksum(&[&seal.to_be_bytes(), json.as_bytes()].concat());
        format!("{seal:08x} {json}")
    });
    file.lines().take(2).map(String::from).chain(sealed).map(|line| line + "\n").collect()
}

/// A game saved by a release whose general lines were others holds those others, which is what is made here.
#[test]
fn a_general_line_is_replayed_as_it_was_drawn_whatever_the_general_lines_now_say() {
    let log = random_game(CLEAN, 4, &mut Rng::with_seed(1), |_| {});
    let drawn = log.state().line(Cue::CrisisPrompt(Seat(0))).unwrap();
    assert!(include_str!("../../src/one_by_one/host/general.md").contains(drawn));
    let other = reopened::<Game>(&resealed(&saved(&log), |line| line.replace(drawn, "A line of its own?")));
    assert_eq!(other.state().line(Cue::CrisisPrompt(Seat(0))), Some("A line of its own?"));
}

#[test]
fn a_line_keeps_the_form_and_the_checksum_that_it_was_stored_with() {
    let file = resealed(&saved(&random_skirmish(1, 40, |_, _, _| {})), |line| line.replacen(':', " : ", 1));
    let mut log = reopened::<skirmish::Game>(&file);
    log.play(skirmish::Action::Note { text: "More".into() }, &[]).unwrap();
    assert!(file.lines().zip(saved(&log).lines()).skip(2).all(|(before, after)| before == after));
    reopened::<skirmish::Game>(&saved(&log));
}

#[test]
fn a_decision_about_a_seat_that_is_not_there_is_damage() {
    let mut log = Log::<Game>::new(setup(ARKHAM, &NAMES[..3])).unwrap();
    log.play(Action::Next, &[]).unwrap();
    log.play(Action::Connect { assignment: one_sitting::one_by_one::Assignment::ALL[0] }, &[1, 1]).unwrap();
    let file = resealed(&saved(&log), |line| line.replace(r#""Connection":0"#, r#""Connection":9"#));
    let opened = SaveFile::read(&file).unwrap().open::<Game>().unwrap();
    assert_eq!(opened.damage, Some(Damage { line: 5, steps_kept: 1 }));
    assert_eq!(opened.log.state().player(Seat(0)).assignment, None);
}

#[test]
fn a_second_window_follows_play_undo_and_another_branch_to_the_same_state() {
    let (mut rng, mut played) = (Rng::with_seed(2), random_skirmish(2, 400, |_, _, _| {}));
    let mut following = reopened::<skirmish::Game>(&saved(&played));
    for _ in 0..60 {
        (0..rng.u8(..9)).for_each(|_| played.undo());
        (0..rng.u8(..3)).for_each(|_| played.redo());
        for _ in 0..rng.u8(..12) {
            let action = crate::table::any_action(&played, &mut rng);
            crate::support::play_rolling(&mut played, action, &mut rng);
        }
        assert_eq!(SaveFile::read(&saved(&played)).unwrap().update(&mut following), Ok(None));
        assert_eq!((following.state(), saved(&following)), (played.state(), saved(&played)));
    }
    let another = saved(&random_skirmish(3, 5, |_, _, _| {}));
    assert_eq!(SaveFile::read(&another).unwrap().update(&mut following), Err(OpenError::NotAGame));
}

#[test]
fn a_second_window_replays_only_what_is_new_to_it() {
    let mut played = random_skirmish(4, 100, |_, _, _| {});
    let mut following = reopened::<skirmish::Game>(&saved(&played));
    // A figure is shared between states until an action changes it, and a replay would make it anew.
    let first = |log: &Log<skirmish::Game>| std::ptr::from_ref(log.state().figures().next().unwrap());
    let (before, _kept_alive) = (first(&following), following.shared_state());
    played.play(skirmish::Action::Note { text: "More".into() }, &[]).unwrap();
    SaveFile::read(&saved(&played)).unwrap().update(&mut following).unwrap();
    assert_eq!((first(&following), following.events().len()), (before, played.events().len()));
}
