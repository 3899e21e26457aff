//! Our game text in other languages, and scripts that are typed in their own language's words.

use crate::evening::{NAMES, random_game};
use crate::support::setup;
use crate::support::{reopened, saved};
use crate::table::SCENARIOS;
use crate::tactics::tally;
use fastrand::Rng;
use one_sitting::log::Log;
use one_sitting::one_by_one::Outcome;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::script::{self};
use one_sitting::one_by_one::*;
use one_sitting::skirmish::Company;
use one_sitting::skirmish::scenario;
use one_sitting::translate::{self, Grammar};
use one_sitting::vocabulary::Vocabulary;
use std::fs;

const CLEAN: &str = include_str!("../fixtures/pasted/clean.md");

fn languages() -> Vec<String> {
    let folders = fs::read_dir("languages").unwrap().flatten().filter(|entry| entry.path().is_dir());
    let codes: Vec<String> = folders.map(|folder| folder.file_name().into_string().unwrap()).collect();
    assert!(codes.len() >= 3);
    codes
}

fn file(code: &str, name: &str) -> String {
    fs::read_to_string(format!("languages/{code}/{name}")).unwrap()
}

/// The clean script, with every word of the format in a language.
fn in_language(code: &str) -> String {
    let swapped = |text: String, english: String| {
        let own = Vocabulary::of(code).word(&english);
        text.replace(&format!("## {english}\n"), &format!("## {own}\n"))
            .replace(&format!("{english}:"), &format!("{own}:"))
    };
    script::format_words().into_iter().fold(CLEAN.into(), swapped)
}

fn on_mars_if_ours(source: &str) -> String {
    if source.contains("{our place}") { crate::plot::mars().script(source) } else { source.into() }
}

#[test]
fn each_language_has_two_whole_scripts_and_general_lines_that_declare_it() {
    for code in languages() {
        let names = fs::read_dir(format!("languages/{code}"))
            .unwrap()
            .flatten()
            .map(|it| it.file_name().into_string().unwrap());
        let scripts: Vec<String> = names.filter(|name| name.ends_with(".md")).collect();
        assert!(
            scripts.len() >= 3
                && scripts.contains(&"any-dark-place.md".into())
                && scripts.contains(&"general.md".into())
        );
        for source in scripts.iter().map(|name| on_mars_if_ours(&file(&code, name))) {
            let reading = script::read(&source);
            assert_eq!((reading.problems, reading.script.language), (vec![], code.clone()));
            let story = random_game(&source, 4, &mut Rng::with_seed(1), |_| {}).state().story(Order::AsPlayed);
            assert!(!story.to_markdown().contains(['{', '}']));
        }
    }
}

#[test]
fn each_language_has_the_lesson_and_it_plays_as_the_english_does() {
    let english = tally(SCENARIOS[4], Company::without_umpire(1), false, 3);
    for code in languages() {
        let source = file(&code, "teaching.json");
        let scenario = scenario::read(&source).unwrap();
        assert_eq!((scenario.problems(), &*scenario.language), (vec![], &*code));
        assert_eq!(tally(&source, Company::without_umpire(1), false, 3), english, "{code}");
    }
}

#[test]
fn a_script_in_its_own_languages_words_reads_like_the_english_without_declaring_it() {
    for code in languages() {
        let typed = in_language(&code);
        assert!(!typed.contains("Lead dies") && !typed.contains("## Special"));
        let loud = |line: &str| line.strip_prefix("## ").map_or(line.into(), str::to_uppercase);
        let french_spacing = typed.replace(": The", " : The").replace(": {victim}", "\u{a0}: {victim}");
        for text in [typed.clone(), typed.lines().map(loud).collect::<Vec<_>>().join("\n"), french_spacing] {
            let reading = script::read(&text);
            assert_eq!((reading.problems, &*reading.script.language), (vec![], &*code));
            assert_eq!(script::Script { language: String::new(), ..reading.script }, script::read(CLEAN).script);
        }
    }
}

#[test]
fn a_slip_in_another_language_is_put_right_in_that_language() {
    for code in languages() {
        let vocabulary = Vocabulary::of(&code);
        for word in ["Special abilities", Outcome::LeadDies.words()].map(|english| vocabulary.word(english)) {
            let problems = script::read(&in_language(&code).replacen(word, &format!("{word}x"), 1)).problems;
            assert!(problems[0].message.contains(&format!("Did you mean “{word}")), "{problems:?}");
        }
    }
}

#[test]
fn a_typed_limit_finds_its_subject_in_the_scripts_language() {
    let cases = [
        ("de", "Bitte keine Spinnen", "Eine Spinne, und keine Tür."),
        ("fr", "Pas les araignées", "Une araignée, pas une porte."),
        ("es", "Nada con arañas", "Una araña, y nada más."),
    ];
    for (code, limit, sentence) in cases {
        let (_, harmless) = sentence.split_once(", ").unwrap();
        let source = in_language(code).replace("Something rings the bell.", &format!("{sentence}\n\nX {harmless}"));
        let mut log = Log::<Game>::new(setup(&source, &NAMES[..3])).unwrap();
        log.play(Action::SetLimit { topic: limit.into(), limit: Limit::LeaveOut }, &[]).unwrap();
        assert_eq!(log.state().passage(PassageKind::Monster), format!("X {harmless}"));
    }
}

#[test]
fn a_game_carries_its_languages_general_lines() {
    let general = file("de", "general.md");
    let log = Log::<Game>::new(
        setup(&in_language("de"), &NAMES[..3]).with_general_lines(Some(script::read(&general).script)),
    )
    .unwrap();
    let mut log: Log<Game> = reopened(&saved(&log));
    crate::plot::play_until(&mut log, &mut Rng::with_seed(1), |game| *game.phase() == Phase::Crisis);
    assert!(general.contains(log.state().line(Cue::CrisisPrompt(Seat(0))).unwrap()));
}

#[test]
fn a_game_draws_the_same_lines_when_it_is_opened_in_another_language() {
    let mut log = random_game(&file("fr", "any-dark-place.md"), 5, &mut Rng::with_seed(2), |_| {});
    while !matches!(log.state().phase(), Phase::Framing(_)) || log.state().turns().living().count() < 5 {
        log.undo();
    }
    let pairing = log.state().turns().pairings()[0];
    let built = log.state().questions(pairing).into_iter().rfind(|question| !question.about().is_empty()).unwrap();
    log.play(Action::Frame { pairing, extras: Vec::new(), question: built.to_string() }, &[]).unwrap();

    let catalogue = ["{name}'s aim: “{words}”", "{pair}: {tie}"];
    translate::set(
        catalogue.map(|key| format!("{key}\0Anders\u{1}")).concat(),
        Grammar::new(|_| 0, |_| "Anders".into()),
    );
    let other: Log<Game> = reopened(&saved(&log));
    assert_eq!(
        (other.state().lines_heard(), other.state().question().unwrap().about().trim_end_matches('.')),
        (log.state().lines_heard(), "Anders")
    );
}

/// They fail if a language's words for a script's headings are changed, which would strand games like them.
#[test]
fn a_game_of_version_4_in_each_language_comes_out_as_it_was_played() {
    for code in ["de", "fr", "es"] {
        let [game, story] = ["game.txt", "story.md"].map(|name| format!("tests/fixtures/version-4/{code}.{name}"));
        let log: Log<Game> = reopened(&fs::read_to_string(game).unwrap());
        assert_eq!(log.state().story(Order::AsPlayed).to_markdown(), fs::read_to_string(story).unwrap());
    }
}
