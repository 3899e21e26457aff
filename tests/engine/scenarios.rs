//! The scenario reader, and our four scenarios.

use crate::table::SCENARIOS;
use crate::typing::mutated;
use fastrand::Rng;
use one_sitting::skirmish::{Genre, scenario};
use serde_json::{Value, json};

fn problems(text: &str) -> Vec<String> {
    scenario::read(text)
        .map_or_else(|problems| problems, |scenario| scenario.problems())
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn edited(edit: impl Fn(&mut Value)) -> String {
    let mut value = serde_json::from_str(SCENARIOS[0]).unwrap();
    edit(&mut value);
    value.to_string()
}

#[test]
fn our_scenarios_are_ready_to_run() {
    for (source, genre) in SCENARIOS.into_iter().zip(Genre::ALL) {
        let scenario = scenario::read(source).unwrap();
        assert_eq!((scenario.problems(), scenario.genre, scenario.characters.len()), (vec![], genre, 6));
        assert!(
            scenario
                .characters
                .iter()
                .all(|sheet| !sheet.secret.is_empty() && !scenario.armoury().is_overloaded(sheet))
        );
        assert!(scenario.figure_count() <= 18 && scenario.events.len() >= 4 && scenario.ending.len() >= 4);
        assert!(scenario.credit.contains("Unofficial and model-written"));
        assert_eq!(scenario::read(&scenario.to_json()), Ok(scenario));
    }
}

#[test]
fn every_problem_comes_at_once_with_its_field() {
    let found = problems(&edited(|value| {
        value["characters"][1]["strength"] = json!(14);
        value["characters"][2]["skills"]["Shooting"] = json!(1);
        value["characters"][3]["secrets"] = json!("Misspelt.");
        value["enemies"][0]["sheet"]["kit"] = json!(["Ray gun"]);
    }));
    let expected = [
        "characters[1].strength: 14 is outside 2 to 12.",
        "characters[2].skills.Shooting: 1 is outside 2 to 12.",
        "characters[3].secrets: There is no such field",
        "enemies[0].sheet.kit: “Ray gun” is an unknown weapon",
    ];
    assert!(
        found.len() == 4 && found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected)),
        "{found:?}"
    );
}

#[test]
fn a_file_that_is_refused_whole_is_told_why() {
    let cases = [
        (SCENARIOS[0][..2000].to_owned(), "cut off"),
        (edited(|value| value["version"] = json!(2)), "newer version"),
        (edited(|value| value["enemies"][0]["count"] = json!(200)), "the limit is 200"),
        (edited(|value| value["characters"] = json!(vec![0; 201])), "the limit is 200"),
        (SCENARIOS[0].to_owned() + &" ".repeat(1 << 20), "1 MB"),
        ("[".repeat(100_000), "nested"),
        (SCENARIOS[0].replacen("\"title\"", "“title”", 1), "Line 4: This is not valid JSON"),
        (r#"{"name": "some package"}"#.into(), "not a scenario"),
    ];
    for (text, expected) in cases {
        let found = problems(&text);
        assert!(found.len() == 1 && found[0].contains(expected), "{expected}: {found:?}");
    }
}

#[test]
fn ordinary_ways_of_saving_and_typing_read_the_same() {
    let clean = SCENARIOS[0].replace("Greece", "Grèce");
    let habits = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace("\\n", "\\r\\n").replace('è', "e\u{300}"),
        clean.replace("\"strength\": 7", "\"Strength\": \"7\"").replace("\"agility\": 7", "\"agility\": 7.0"),
        clean.replace("\"Helmet\"", "\"helmet\"").replace("second-world-war", "Second World War"),
        clean.replace("\"Shooting\":", "\"SHOOTING\":"),
    ];
    for text in habits {
        assert_eq!(scenario::read(&text), scenario::read(&clean));
    }
}

#[test]
fn mutated_text_never_panics_the_reader_and_what_it_accepts_survives_saving() {
    let mut accepted = 0;
    for seed in 0..1500 {
        if let Ok(scenario) = scenario::read(&mutated(SCENARIOS[seed as usize % 4], &mut Rng::with_seed(seed))) {
            assert_eq!(scenario::read(&scenario.to_json()), Ok(scenario), "seed {seed}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} were accepted");
}
