//! A table's limits hold: however they are typed, off screen too, through Undo, and over what has been played.

use crate::evening::*;
use crate::support::{play_rolling, reopened, saved, setup};
use crate::tellings::RETOLD;
use crate::typing::CLEAN;
use fastrand::Rng;
use one_sitting::dice::Die::*;
use one_sitting::log::Log;
use one_sitting::one_by_one::SceneKind::*;
use one_sitting::one_by_one::script::{PassageKind, Subject};
use one_sitting::one_by_one::*;
use std::fs;

fn limit(topic: &str, limit: Limit) -> Action {
    Action::AddLimits { limits: vec![(topic.into(), limit)] }
}

fn leave_out(topic: &str) -> Action {
    limit(topic, Limit::LeaveOut)
}

fn ours() -> Vec<String> {
    let folders = ["scripts", "languages/de", "languages/es", "languages/fr"].map(|it| fs::read_dir(it).unwrap());
    let paths = folders.into_iter().flatten().flatten().map(|file| file.path().display().to_string());
    paths.filter(|path| path.ends_with(".md")).map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Whether a game on this script could show a line that has these words, once the limits are in.
fn could_show(source: &str, limits: &[Action], words: &str) -> bool {
    let with_limits = |script: String| {
        let mut log = Log::<Game>::new(setup(&script, &NAMES[..3])).unwrap();
        limits.iter().for_each(|action| log.play(action.clone(), &[]).unwrap());
        log.state().passage(PassageKind::Background).contains("Marker")
    };
    // The line goes, with its tags, where it is certain to be shown.
    let script = script::read(source).script;
    let line = script.all().into_iter().find(|line| line.written(Default::default()).contains(words)).expect(words);
    let text = [&line.text, line.then()].join(" ").replace(['{', '}', '.', '!', '?', '"'], "");
    let tags: String = line.subjects.iter().map(|tag| format!(" {{{tag}}}")).collect();
    with_limits(source.replacen("## Background\n", &format!("## Background\n\nMarker {text}.{tags}\n"), 1))
}

#[test]
fn a_typed_subject_bars_our_lines_about_it_whatever_words_they_use() {
    let cases = [
        ("teeth", "A tooth comes loose"),
        ("bleeding", "neither bleeds nor heals"),
        ("knives", "Held the knife"),
        ("alcohol", "five well-shaken cans"),
        ("mental illness", "asylum"),
        ("kids dying", "That night, Cabin Nine died"),
        ("suicide", "runs gladly to die"),
        ("Zähne", "A tooth comes loose"),
        ("pas d'alcool", "five well-shaken cans"),
        ("cuchillos", "Held the knife"),
    ];
    for (typed, words) in cases {
        let source = ours().into_iter().find(|source| source.contains(words)).expect(words);
        assert!(could_show(&source, &[], words), "{words}");
        assert!(!could_show(&source, &[leave_out(typed)], words), "{typed}: {words}");
    }
}

#[test]
fn a_script_with_no_tags_is_searched_for_every_name_of_the_subject_and_every_form_of_the_word() {
    let cases = [
        ("alcohol", "The beer is warm", false),
        ("teeth", "A tooth falls", false),
        ("knives", "The knife shines", false),
        ("mice", "A mouse runs", false),
        ("Please, nothing about drowning or Spiders", "He drowns", false),
        ("Please, nothing about drowning or Spiders", "Nothing about the stable will please him", true),
        ("kids dying", "The lamp is dying", true),
        ("kids dying", "The boy died", false),
        ("suicide", "He took his own life", false),
        ("suicide", "He hanged himself", false),
        ("suicide", "He shot himself", false),
        ("self-harm", "She slit her wrists", false),
    ];
    for (typed, words, is_shown) in cases {
        let source = CLEAN.replacen("## Monster\n", &format!("## Monster\n\n{words}.\n"), 1);
        assert_eq!(could_show(&source, &[leave_out(typed)], words), is_shown, "{typed}: {words}");
    }
}

#[test]
fn what_is_off_screen_is_never_described_by_the_tablet() {
    let camp = fs::read_to_string("scripts/camp-chippapuok.md").unwrap();
    assert!(!could_show(&camp, &[limit("gore", Limit::OffScreen)], "His head used a different window"));
    assert!(could_show(&camp, &[limit("gore", Limit::Fine)], "His head used a different window"));
}

#[test]
fn every_subject_has_names_in_each_language_and_each_name_finds_it() {
    let evening = Evening::of(setup(CLEAN, &NAMES[..3]));
    assert!(Subject::all().count() >= 30);
    for subject in Subject::all() {
        assert!(["en", "de", "fr", "es"].iter().all(|code| subject.names().any(|name| name.0 == *code)));
        for (_, name) in subject.names() {
            assert!(evening.game().reach_of(name).0.contains(&subject), "{name}");
        }
    }
}

#[test]
fn a_limit_says_which_subjects_it_means_and_how_many_lines_go() {
    let evening =
        Evening::of(setup(&CLEAN.replacen("## Monster\n", "## Monster\n\nA tooth. A dentist.\n", 1), &NAMES[..3]));
    let (subjects, lines) = evening.game().reach_of("no teeth, please");
    assert_eq!((subjects.iter().map(|it| it.name("de")).collect::<Vec<_>>(), lines), (vec!["Zähne"], 2));
    assert_eq!(evening.game().reach_of("zeppelins"), (vec![], 0));
}

/// Just after seat 0 has rolled "The sea takes {lead}".
fn drowning() -> Evening {
    let mut evening = Evening::of(setup(RETOLD, &NAMES[..3]));
    for _ in 0..3 {
        evening.play(Action::Connect { assignment: dice([D4, D6, D8]) }, &[1, 1]).next();
    }
    (0..3).for_each(|_| _ = evening.play(Action::RollCharacter, &[2, 1]).next());
    evening.play(Action::RollOff, &[8, 1, 1]).next().next();
    evening.scene(Continuing, 1).play(Action::Resolve { die: D4 }, &[1]);
    assert_eq!(result(&evening), "The sea takes Adam.");
    evening
}

fn result(evening: &Evening) -> String {
    EveningView::of(evening.game()).scene.result
}

#[test]
fn a_limit_outlasts_undo_and_holds_over_a_redo_and_a_new_roll() {
    let mut evening = drowning();
    evening.play(leave_out("the sea"), &[]);
    (0..2).for_each(|_| evening.0.undo());
    assert!(matches!(evening.game().phase(), Phase::Scene(_)));
    assert_eq!(reopened::<Game>(&saved(&evening.0)).state(), evening.game());
    (0..2).for_each(|_| evening.0.redo());
    assert!(matches!(evening.game().phase(), Phase::HandBack { .. }) && !result(&evening).contains("sea takes"));
    evening.0.undo();
    assert!(!result(evening.play(Action::Resolve { die: D4 }, &[1])).contains("sea takes"));
}

#[test]
fn undo_reaches_the_start_from_any_game_and_leaves_every_limit_in_force() {
    for seed in 0..8 {
        let rng = &mut Rng::with_seed(seed);
        let mut log = Log::<Game>::new(setup(RETOLD, &NAMES[..3])).unwrap();
        for step in 0..40 {
            let mut onward = onward_actions(log.state(), rng);
            onward.retain(|action| log.check(action).is_ok());
            rng.choice(onward).map(|action| play_rolling(&mut log, action, rng));
            if rng.u8(..8) == 0 {
                log.play(leave_out(&format!("sea{step}")), &[]).unwrap();
            }
        }
        let (limits, phase) = (log.state().limits().to_vec(), log.state().phase().clone());
        while log.undoable().is_some() {
            log.undo();
        }
        assert_eq!((log.state().phase(), log.state().limits()), (&Phase::Limits, &limits[..]), "seed {seed}");
        (0..40).for_each(|_| log.redo());
        assert_eq!(*log.state().phase(), phase, "seed {seed}");
    }
}

#[test]
fn a_played_death_that_a_later_limit_covers_becomes_a_plain_true_one() {
    let mut evening = drowning();
    evening.play(Action::HandBack { die: D4 }, &[]).next().play(leave_out("the sea"), &[]);
    assert_eq!(evening.game().outcome(0), "Adam dies.");
    assert!(evening.game().story(Order::AsPlayed).to_markdown().contains("\nAdam dies.\n"));
}

#[test]
fn at_the_credits_a_limit_takes_words_out_of_the_story_and_puts_no_other_line_in() {
    for seed in 0..6 {
        let mut log = random_game(ARKHAM, 4, &mut Rng::with_seed(seed), |_| {});
        let sentences = |log: &Log<Game>| {
            let chapters = log.state().story(Order::AsPlayed).chapters;
            let all = chapters.into_iter().flat_map(|chapter| chapter.paragraphs).collect::<Vec<_>>().join(" ");
            all.split(['.', '!', '?']).map(|it| it.trim_matches(['"', '“', '”', ' ']).to_owned()).collect::<Vec<_>>()
        };
        let before = sentences(&log).join(" ");
        let limits = Subject::all().take(30).map(|it| (it.tag().into(), Limit::LeaveOut)).collect();
        log.play(Action::AddLimits { limits }, &[]).unwrap();
        assert_ne!(sentences(&log).join(" "), before, "seed {seed}");
        let is_plain = |words: &str| {
            [" dies", "used an ability"].iter().any(|it| words.ends_with(it))
                || words.contains("death of")
                || words.contains("'s last words")
        };
        for sentence in sentences(&log).iter().filter(|it| !is_plain(it)) {
            // A connection that loses its words is left as two names.
            assert!(sentence.split(" and ").all(|part| before.contains(part)), "seed {seed}: {sentence}");
        }
    }
}

#[test]
fn a_roll_with_no_line_left_gets_its_plain_outcome() {
    let mut evening = drowning();
    for _ in 0..40 {
        let replace = evening.game().replacing(&[Cue::Ending(0)], &[], &[]);
        _ = evening.0.play(replace, &[]);
    }
    assert_eq!(result(&evening), "Adam dies.");
}

#[test]
fn the_line_on_screen_is_replaced_and_never_comes_back() {
    let mut evening = drowning();
    let replace = evening.game().replacing(&[Cue::Ending(0)], &[], &[]);
    let replaced = result(evening.play(replace, &[]));
    assert!(replaced.contains("Adam") && !replaced.contains("sea takes"));
    evening.0.undo();
    assert_eq!(result(evening.play(Action::Resolve { die: D4 }, &[1])), replaced);
}
