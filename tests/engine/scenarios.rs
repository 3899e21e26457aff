//! The scenario reader, and our scenarios.

use crate::table::*;
use crate::typing::mutated;
use fastrand::Rng;
use one_sitting::dice::Chance;
use one_sitting::log::Log;
use one_sitting::skirmish::Point;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::*;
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
    let casts = Genre::ALL
        .map(|genre| (genre, 6))
        .into_iter()
        .chain([(Genre::Modern, 4)])
        .chain(Genre::ALL.map(|genre| (genre, 6)));
    for (source, (genre, players)) in SCENARIOS.into_iter().zip(casts) {
        let scenario = scenario::read(source).unwrap();
        assert_eq!((scenario.problems(), scenario.genre, scenario.characters.len()), (vec![], genre, players));
        assert!(
            scenario
                .characters
                .iter()
                .all(|sheet| !sheet.secret.is_empty() && !scenario.armoury().is_overloaded(sheet))
        );
        assert!(scenario.enemies.iter().all(|batch| !scenario.armoury().is_overloaded(&batch.sheet)));
        let rules = &scenario;
        assert!(rules.map.as_ref().is_some() && rules.minutes.is_some() && !rules.bring.is_empty());
        assert!(
            scenario.figure_count() <= 18
                && scenario.events.len() + scenario.triggers.len() >= 4
                && scenario.ending.len() >= 4
        );
        assert!(scenario.credit.contains("Unofficial and model-written"));
        assert_eq!(scenario::read(&scenario.to_json()), Ok(scenario));
    }
}

#[test]
fn our_maps_give_every_figure_a_place_and_somebody_has_the_skill_for_every_deed() {
    for source in SCENARIOS {
        let (scenario, value) = (scenario::read(source).unwrap(), serde_json::from_str::<Value>(source).unwrap());
        let characters = scenario.characters.iter().map(|sheet| (sheet, 1));
        let cast: Vec<_> = characters.chain(scenario.enemies.iter().map(|it| (&it.sheet, it.count.into()))).collect();
        for (sheet, count) in &cast {
            let start = value["map"]["starts"].as_array().unwrap().iter().find(|start| start["who"] == sheet.name);
            assert_eq!(start.map(|start| start["at"].as_array().unwrap().len()), Some(*count), "{}", sheet.name);
        }
        for deed in scenario.deeds {
            let is_known = |skill| cast.iter().any(|(sheet, _)| sheet.score(skill).is_some());
            assert!(deed.skill.split(" or ").all(is_known), "{}", deed.name);
        }
    }
}

#[test]
fn in_room_for_one_more_a_rifleman_at_long_range_hits_on_six_or_under() {
    let mut table = Table(Log::new(scenario::read(SCENARIOS[0]).unwrap().checked().unwrap()).unwrap());
    let game = table.play(Action::Next, &[]).play(Action::Next, &[]).game();
    let rifleman = game.figures().find(|figure| figure.sheet.name == "Rifleman").unwrap().id;
    let shot = Shot { targets: vec![FigureId(0)], range: Some(Range::Long), ..shot() };
    let check = game.preview(&Action::Act { figure: rifleman, deed: Deed::Shoot(shot) }).unwrap().remove(0);
    assert_eq!((check.needs(), check.chance()), (6, Chance::new(15, 36)));
}

#[test]
fn in_a_gift_horse_proof_comes_only_from_clues_which_the_first_three_characters_can_all_find() {
    let mut table = Table(Log::new(scenario::read(SCENARIOS[2]).unwrap().checked().unwrap()).unwrap());
    table.play(Action::Next, &[]).play(Action::Next, &[]);
    let best_chance = |clue: u8| {
        let tries =
            table.game().preview(&Action::Attempt { figures: (0..3).map(FigureId).collect(), deed: clue, umpire: 0 });
        tries.unwrap().iter().map(|check| check.chance().percent()).max().unwrap()
    };
    assert_eq!([0, 2, 4].map(best_chance), [42, 58, 42]);
    (0..10).for_each(|_| _ = table.end_turn(&[]));
    let counters = table.game().counters().map(|(_, counter, value)| counter.shown(value));
    assert_eq!(counters.take(2).collect::<Vec<_>>(), ["over", "0/3"]);
}

#[test]
fn a_scenario_is_written_in_the_first_version_that_holds_it() {
    let version = |scenario: &ScenarioDraft| {
        assert_eq!(scenario::read(&scenario.to_json()).as_ref(), Ok(scenario));
        serde_json::from_str::<Value>(&scenario.to_json()).unwrap()["version"].clone()
    };
    let mut old = scenario::read(include_str!("../fixtures/version-1/scenario.json")).unwrap();
    assert_eq!([version(&old), version(&ford())], [1, 2]);
    old.enemies[0].sheet.nature.set(Trait::NeverBleeds, true);
    assert_eq!(version(&old), 2);
}

#[test]
fn a_version_2_scenario_opens_whole() {
    let scenario = ford();
    let (rules, car) = (&scenario, &scenario.enemies[1].sheet);
    assert_eq!((scenario.problems(), rules.minutes, &*rules.bring), (vec![], Some(20), "Six figures and a ferry."));
    assert_eq!([rules.counters.len(), rules.tags.len(), rules.deeds.len()], [4, 1, 4]);
    assert_eq!((car.nature.traits(), car.hits()), (&Trait::ALL[1..], 20));
    let smoke = &rules.map.as_ref().unwrap().features[4];
    assert_eq!((smoke.kind, smoke.shape.outline(), smoke.moves), (Terrain::Mark, Outline::Oval, true));
    assert_eq!([(12.9, 30.0), (12.9, 31.9)].map(|(x, y)| smoke.holds(Point::new(x, y))), [true, false]);
}

#[test]
fn each_mistake_in_a_field_of_version_2_is_told_once_by_its_path() {
    let cases = [
        ("/minutes", json!(0), "minutes: 0 is outside 1 to 999."),
        ("/tags", json!("aboard"), "tags: This must be a list"),
        ("/counters/0/start", json!(4), "counters[0].start: 4 is outside 0 to 3."),
        ("/counters/2/name", json!("truce"), "counters[2].name: “truce” is used twice."),
        ("/deeds", json!(vec![0; 25]), "deeds: There are 25 here, and the limit is 24."),
        ("/deeds/0/counter", json!("Barge"), "deeds[0].counter: No counter is called “Barge”."),
        ("/deeds/1/skill", json!(""), "deeds[1].skill: The skill is blank."),
        ("/damage/0/dice", json!(7), "damage[0].dice: 7 is outside 0 to 6."),
        ("/damage/0/weapon", json!("Ray gun"), "damage[0].weapon: No weapon is called “Ray gun”."),
        ("/enemies/1/sheet/hits", json!(41), "enemies[1].sheet.hits: 41 is outside 1 to 40."),
        ("/enemies/1/sheet/bleeds", json!("no"), "enemies[1].sheet.bleeds: This must be true or false."),
        ("/map/width", json!(3), "map.width: This must be a number of inches from 4 to 144."),
        ("/map/features/0/x", json!(null), "map.features[0].x: This must be a number of inches"),
        ("/map/features/0/kind", json!("lava"), "map.features[0].kind: “lava” is not one of: road, water,"),
        (
            "/map/features/4/shape",
            json!("star"),
            "map.features[4].shape: “star” is not one of: box, oval, line, polygon.",
        ),
        ("/map/features/0/label", json!("a".repeat(31)), "map.features[0].label: This is too long."),
        ("/map/starts/0/at", json!([[10]]), "map.starts[0].at: Each place must be two numbers"),
    ];
    for (pointer, wrong, expected) in cases {
        let mut value: Value = serde_json::from_str(FORD).unwrap();
        *value.pointer_mut(pointer).unwrap() = wrong;
        let found = problems(&value.to_string());
        assert!(found.len() == 1 && found[0].starts_with(expected), "{expected}: {found:?}");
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
        (edited(|value| value["version"] = json!(4)), "newer version"),
        (edited(|value| value["enemies"][0]["count"] = json!(200)), "the limit is 200"),
        (edited(|value| value["characters"] = json!(vec![0; 201])), "the limit is 200"),
        (SCENARIOS[0].to_owned() + &" ".repeat(1 << 20), "1 MB"),
        ("[".repeat(100_000), "nested"),
        ("[1 [2]]".into(), "not valid JSON at column 4"),
        ("[1e999]".into(), "not valid JSON"),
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
    for (seed, source) in (0..1500).zip(SCENARIOS.into_iter().chain([FORD]).cycle()) {
        if let Ok(scenario) = scenario::read(&mutated(source, &mut Rng::with_seed(seed))) {
            assert_eq!(scenario::read(&scenario.to_json()), Ok(scenario), "seed {seed}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} were accepted");
}
