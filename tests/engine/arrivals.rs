//! What arrives in a link or a file: what it is, and how it stands to what the device has.

use crate::evening::random_game;
use crate::support::saved;
use crate::table::SCENARIOS;
use crate::typing::CLEAN;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::one_by_one::Order;
use one_sitting::save::backup::{self, Item};
use one_sitting::save::{Contents, limits};
use one_sitting::save::{Copies, Kind, Label, Likeness, SaveFile, link};
use one_sitting::skirmish::{Action, Game, scenario};

/// A game with a note for each letter, of which the last few are undone.
fn game(identity: &str, notes: &str, undone: usize, saved_at: u64) -> Item {
    let mut log =
        Log::<Game>::with_identity(scenario::read(SCENARIOS[0]).unwrap().checked().unwrap(), identity).unwrap();
    for note in notes.chars() {
        log.play(Action::Note { text: note.into() }, &[]).unwrap();
    }
    (0..undone).for_each(|_| log.undo());
    Item { kind: Kind::Game, text: SaveFile::write(&log, Label { saved_at, ..Label::default() }), saved_at: None }
}

fn evening_file() -> String {
    saved(&random_game(CLEAN, 4, &mut Rng::with_seed(1), |_| {}))
}

#[test]
fn a_game_is_compared_only_with_copies_of_itself() {
    let held = [game("other", "abcdef", 0, 5), game("ours", "abcd", 1, 5)];
    let diverged = |is_newer| Likeness::Diverged { its_own: 1, devices_own: 2, is_newer };
    let cases = [
        (game("a third", "a", 0, 9), None),
        (game("a third", "", 0, 9), None),
        (game("ours", "abc", 0, 9), Some(Likeness::Same)),
        (game("ours", "abc", 2, 9), Some(Likeness::Behind(2))),
        (game("ours", "abcd", 0, 1), Some(Likeness::Ahead(1))),
        (game("ours", "ax", 0, 9), Some(diverged(true))),
        (game("ours", "ax", 0, 1), Some(diverged(false))),
    ];
    for (arriving, likeness) in cases {
        assert_eq!(Copies::of(&held).nearest(&arriving), likeness.map(|likeness| (1, likeness)));
    }
}

#[test]
fn an_exact_copy_is_found_even_beside_one_that_went_further() {
    let held = [game("ours", "abcd", 0, 5), game("ours", "ab", 0, 5)];
    assert_eq!(Copies::of(&held).nearest(&game("ours", "ab", 0, 1)), Some((1, Likeness::Same)));
}

#[test]
fn a_script_is_the_same_whatever_its_line_ends() {
    let script = |text: String| Item { kind: Kind::Script, text, saved_at: None };
    let held = [script(CLEAN.into())];
    assert_eq!(Copies::of(&held).nearest(&script(CLEAN.replace('\n', "\r\n"))), Some((0, Likeness::Same)));
    assert_eq!(Copies::of(&held).nearest(&script(CLEAN.replace("Low", "High"))), None);
}

#[test]
fn a_link_opens_with_any_words_or_punctuation_after_it() {
    // Texts of several lengths, so that the base64 ends at each place in its group of four.
    for length in 300..312 {
        let text: String = CLEAN.chars().take(length).collect();
        let code = link::encode(&text);
        for after in [">", "\"", ", see you Friday", ".", "?!", "”", "%3E", "。", " x", "_", "-- Ana"] {
            assert_eq!(link::decode(&format!("{code}{after}")).as_ref(), Ok(&text), "{after}");
        }
        let quoted = format!("{}\n> {}", &code[..70], &code[70..]);
        assert_eq!(link::decode(&quoted).as_ref(), Ok(&text));
    }
}

#[test]
fn a_game_opens_whole_from_an_email() {
    let file = evening_file();
    let quoted: String = file.lines().map(|line| format!("> {line}\r\n")).collect();
    for mailed in [format!("{file}\n-- \nAna\nSent from my tablet\n"), quoted] {
        assert!(matches!(Contents::read(&mailed), Ok(Contents::Game { damage: None, .. })));
        assert_eq!(SaveFile::read(&mailed).unwrap().tidy_text(), file);
    }
}

#[test]
fn a_link_to_a_script_with_only_a_title_opens_as_a_draft() {
    let Ok(Contents::Script { title, problems }) = Contents::read_linked("# Half an idea\n") else {
        panic!("not a script")
    };
    assert_eq!(title, "Half an idea");
    assert!(problems.iter().any(|problem| problem.is_error()));
}

#[test]
fn our_own_story_file_is_read_as_a_story() {
    for seed in 0..20 {
        let story = random_game(CLEAN, 4, &mut Rng::with_seed(seed), |_| {}).state().story(Order::AsPlayed);
        let Ok(Contents::Story(read)) = Contents::read(&story.to_markdown()) else { panic!("seed {seed}") };
        assert_eq!(read.to_markdown(), story.to_markdown(), "seed {seed}");
    }
}

#[test]
fn a_backup_of_a_full_browser_opens_in_any_alphabet() {
    // A browser stores about five million characters.
    for letter in ["a", "語", "\"", "\u{1}"] {
        let items = vec![Item { kind: Kind::Script, text: letter.repeat(1_050_000), saved_at: None }; 5];
        assert!(Contents::read(&backup::write(&items)) == Ok(Contents::Backup(items)), "{letter:?}");
    }
    let too_large = backup::write(&[]) + &" ".repeat(limits::FILE_LIMIT);
    assert!(Contents::read(&too_large).unwrap_err()[0].message.contains("40 MB"));
}
