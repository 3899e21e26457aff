//! Figures from a spreadsheet.

use crate::typing::mutated;
use fastrand::Rng;
use one_sitting::save::Contents;
use one_sitting::skirmish::scenario::Roster;
use one_sitting::skirmish::scenario::{self, Batch, Part, ScenarioDraft};
use one_sitting::skirmish::*;

const CLUB: &str = include_str!("../fixtures/pasted/roster.csv");
const CLEAN: &str =
    "Name,Strength,Agility,Medic,Kit\nAda,6,8,9,\"Rifle, Magazine, Magazine\"\nBo,7,5,,First-aid pack\n";

fn blank() -> ScenarioDraft {
    ScenarioDraft::blank("Test", Genre::Modern)
}

fn figures(text: &str) -> Vec<Batch> {
    Roster::read(text, &blank()).unwrap().figures().cloned().collect()
}

fn problems(text: &str) -> Vec<String> {
    let roster = Roster::read(text, &blank()).unwrap();
    roster.cells().iter().flatten().flat_map(|cell| cell.problems.clone()).collect()
}

fn added(text: &str, part: Part) -> Result<ScenarioDraft, String> {
    let roster = Roster::read(text, &blank()).map_err(|problem| problem.message)?;
    blank().edited(|scenario| {
        roster.add_to(scenario, part);
        Ok(())
    })
}

#[test]
fn the_club_roster_gives_three_characters_and_one_problem_on_its_cell() {
    assert_eq!(Contents::read(CLUB), Ok(Contents::Roster));
    let roster = Roster::read(CLUB, &blank()).unwrap();
    let medic = roster.figures().map(|it| it.sheet.score("Medic").map(Score::get));
    assert_eq!(medic.collect::<Vec<_>>(), [None, Some(9), None]);
    assert_eq!(problems(CLUB), ["Agility 13 is outside 2 to 12, so it will be 12."]);
    assert_eq!(roster.cells()[3][3].problems.len(), 1);

    let scenario = added(CLUB, Part::Characters).unwrap();
    let [_, doctor, odile] = &scenario.characters[..] else { panic!("not three") };
    assert_eq!((&doctor.name[..], &doctor.role[..], &doctor.kit[0][..]), ("Dr Weiß", "Doctor; reluctant", "Pistol"));
    assert_eq!((odile.kit.join(", "), scenario.problems()), ("Rifle, Magazine, Magazine".into(), vec![]));
}

#[test]
fn a_roster_as_people_save_and_type_it_reads_like_the_clean_one() {
    let tabs =
        "Name\tStrength\tAgility\tMedic\tKit\nAda\t6\t8\t9\tRifle, Magazine, Magazine\nBo\t7\t5\t\tFirst-aid pack";
    let mut habits = vec![
        tabs.into(),
        format!("sep=;\r\nOur club\r\n;;;\r\n{}", tabs.replace('\t', ";").replace('\n', ";;\r\n\r\n")),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r")),
        tabs.replace("Name\tStrength\tAgility", " NAME: \tStr.\tAgilty (2-12)").replace("\t6\t8", "\t6.0\t 8,00 "),
        tabs.replace("\nBo", "\nName\tStrength\tAgility\tMedic\tKit\nBo").replace("5\t\t", "5\t-\t"),
        tabs.replace("First-aid pack", "first aid pack").replace("Medic", "Skills").replace("\t9\t", "\tMedic: 9\t"),
        "Name\tAda\tBo\nSTR\t6\t7\nAGI\t8\t5\nMedic\t9\nGear\t\"Rifle\nMagazine x2\"\tFirst-aid pack".into(),
    ];
    let twice =
        ["Magazine x2", "Magazine × 2", "2 magazines", "2x Magazine", "2 x Magazine", "Magazine (2)", "Magazine 2x"];
    habits.extend(twice.map(|twice| tabs.replace("Magazine, Magazine", twice)));
    for text in habits {
        assert_eq!((figures(&text), problems(&text)), (figures(CLEAN), vec![]), "{text}");
    }
}

#[test]
fn each_problem_says_what_will_be_done() {
    let cases = [
        ("Ada,6", "Ada,six", "Strength “six” is not a whole number"),
        ("Ada,6", "Ada,", "Strength is blank, so it will be 7."),
        ("Bo,", "ada,", "“ada” is taken"),
        ("Bo,", ",", "There is no name"),
        ("Bo,", "Bartholomew Fortescue-Smythe the Third,", "over 30 characters"),
        ("Rifle", "Rifel", "“Rifel” will be read as “Rifle”."),
        ("Rifle", "AK 47", "“AK 47” is new"),
        ("Medic", "STR", "“STR” comes twice"),
        ("Kit", "Hair", "“Hair” is not on a sheet"),
        ("pack", "pack,stray", "has no head"),
    ];
    for (from, to, expected) in cases {
        let found = problems(&CLEAN.replacen(from, to, 1));
        assert!(found.len() == 1 && found[0].contains(expected), "{to}: {found:?}");
    }
}

#[test]
fn enemies_come_in_batches_and_new_items_become_gear() {
    let scenario =
        added("Enemy,How many,Hidden,Hits,Weapon\nWolf,4,yes,9,Teeth\nWolf,,no,,teeth", Part::Enemies).unwrap();
    let batches = scenario.enemies.iter().map(|it| (&it.sheet.name[..], it.count, it.hidden, it.sheet.hits()));
    assert_eq!(batches.collect::<Vec<_>>(), [("Wolf", 4, true, 9), ("Wolf 2", 1, false, 7)]);
    assert_eq!((scenario.names(Part::Equipment), scenario.problems()), (vec!["Teeth"], vec![]));
}

#[test]
fn a_grade_gives_every_value_and_a_head_is_known_by_one_of_its_words() {
    let text =
        "Name,Qty,Quality,STR,Secret goal,Skills\nThug,2,poor,9,Run.,First aid 8\nBoss,1,9,9,,First Aid 9; Cards +2";
    assert_eq!(problems(text), ["“Cards +2” is not a skill and a value from 2 to 12, and will be left out."]);
    let scenario = added(text, Part::Enemies).unwrap();
    let sheets = scenario
        .sheets()
        .map(|it| (it.agility.get(), it.strength.get(), &it.secret[..], &it.skills.last().unwrap().0[..]));
    assert_eq!(sheets.collect::<Vec<_>>(), [(6, 9, "Run.", "First aid"), (9, 9, "", "First aid")]);
}

#[test]
fn what_is_refused_whole_is_told_why() {
    let cases = [
        ("Ada,6,8".to_owned(), "a column headed “Name”"),
        ("Name,STR,AGI,FIT\n\n".into(), "no rows under the heads"),
        (format!("Name,STR\n{}", "Ada,6\n".repeat(201)), "200 figures"),
        ("Name,STR,Count\nAda,6,150\nBo,6,150".into(), "200 figures"),
        (format!("Name,STR\nAda{}", ",6".repeat(300)), "256 columns"),
        (CLEAN.repeat(20_000), "1 MB"),
        (format!("{{\\rtf1 {CLEAN}"), "RTF"),
    ];
    for (text, expected) in cases {
        assert!(added(&text, Part::Enemies).unwrap_err().contains(expected), "{expected}");
    }
}

#[test]
fn the_preview_says_when_the_scenario_has_no_room_for_so_many() {
    let full = added("Name,STR,Count\nAda,6,150", Part::Enemies).unwrap();
    let excess = |count: u8| Roster::read(&format!("Name,STR,Count\nBo,6,{count}"), &full).unwrap().excess();
    assert_eq!(excess(50), None);
    assert_eq!(excess(51).unwrap(), "There are 201 figures, and the limit is 200.");
}

#[test]
fn mutated_rows_never_panic_and_what_is_added_can_be_saved() {
    let added = (0..1000).filter_map(|seed| added(&mutated(CLUB, &mut Rng::with_seed(seed)), Part::Enemies).ok());
    let saved = added.inspect(|scenario| assert!(scenario::read(&scenario.to_json()).is_ok(), "{scenario:?}"));
    assert!(saved.count() > 300);
}

fn kit(cell: &str) -> String {
    let roster = Roster::read(&format!("Name\tKit\nAda\t{cell}"), &blank()).unwrap();
    roster.cells()[1][1].added.clone()
}

#[test]
fn a_number_or_a_comma_in_an_items_name_is_part_of_the_name() {
    let cases = [
        ("Glock 17, Magazine x30", "Glock 17 · Magazine × 30"),
        ("12 gauge shotgun; 20 ft rope; Clue", "12 gauge shotgun · 20 ft rope · Clue"),
        ("Rifle, bolt-action; Knife, Club", "Rifle, bolt-action · Knife · Club"),
        ("1,000 dollars, Map (old, torn), Glock 17 x2", "1,000 dollars · Map (old, torn) · Glock 17 × 2"),
        ("2 x 4 plank, Box 9, Diary (1923), 3 x Flare", "2 x 4 plank · Box 9 · Diary (1923) · Flare × 3"),
    ];
    assert_eq!(cases.map(|(cell, _)| kit(cell)), cases.map(|(_, expected)| expected));
}

#[test]
fn a_guess_never_changes_a_real_word() {
    assert_eq!(kit("Clue, Space, Riffle, Ratio, Pistols"), "Clue · Space · Riffle · Ratio · Pistol");
    let sheet = figures("Name,Rope,Ability,Witness,Inventor\nAda,5,6,8,9").remove(0).sheet;
    let scores = ["Rope", "Ability", "Witness", "Inventor", "Agility"].map(|name| sheet.score(name).map(Score::get));
    assert_eq!((scores, &sheet.role[..]), ([5, 6, 8, 9, 7].map(Some), ""));
}

#[test]
fn a_quotation_mark_that_closes_no_cell_swallows_no_row() {
    for secret in ["\"Never again, she said.", "\"Never again,\" she said.", "\"Six foot\"\" two"] {
        for later in ["Find the key.", "\"Find the key.\"", "She is 5'6\""] {
            let read = figures(&format!("Name\tSecret\nBryn\t{secret}\nCora\t{later}\n"));
            assert_eq!((read.len(), &read[0].sheet.secret[..]), (2, secret), "{later}");
        }
    }
}

#[test]
fn the_preview_is_what_is_added_as_either_part() {
    let text = "Name,Count,Grade,Strength,Agility,Hits,Kit\nAbel,3,Weak,9,,,Magazine x30\nAbel 2,,Good,13,8,4,Rifel";
    let roster = Roster::read(text, &blank()).unwrap();
    let shown = |row: usize| roster.cells()[row].iter().map(|cell| &cell.added[..]).collect::<Vec<_>>();
    assert_eq!(shown(1), ["Abel", "3", "Weak", "9", "5", "7", "Magazine × 30"]);
    assert_eq!(shown(2), ["Abel 2", "1", "Good", "12", "8", "4", "Rifle"]);
    assert!(problems(text).contains(&"Agility is blank, so it will be 5.".into()));
    for part in [Part::Characters, Part::Enemies] {
        let scenario = added(text, part).unwrap();
        assert_eq!((scenario.figure_count(), roster.figure_count()), (4, 4));
        assert!(scenario.sheets().take(2).eq(roster.figures().map(|batch| &batch.sheet)));
    }
}

#[test]
fn a_cell_is_corrected_in_place_and_no_other_changes() {
    let roster = Roster::read(CLUB, &blank()).unwrap();
    let corrected = roster.corrected(3, 3, "11");
    let mut expected = figures(CLUB);
    expected[2].sheet.set_score("Agility", Score::nearest(11));
    assert_eq!((figures(&corrected), problems(&corrected)), (expected, vec![]));
}

#[test]
fn a_table_that_cannot_be_read_is_told_so_as_a_roster() {
    let cases = [
        "Type,Strength,Agility\nCaptain,8,7".to_owned(),
        "Who;Power\nCaptain;8\nScout;6".into(),
        "Name,Strength\n".into(),
        format!("Name,STR\n{}", "Ada,6\n".repeat(201)),
        CLEAN.repeat(20_000),
        CLEAN.repeat(80_000),
    ];
    for text in cases {
        let message = Contents::read(&text).unwrap_err().remove(0).message;
        assert!(message.contains("roster"), "{message}");
    }
    assert_eq!(Contents::read("Name,Kit,Background\nAda,Rifle,A nurse"), Ok(Contents::Roster));
    assert_eq!(Contents::read("Name\nAbel\nBryn"), Ok(Contents::Roster));
}

#[test]
fn a_roster_that_would_make_a_scenario_too_large_to_read_is_refused() {
    let text = format!("Name,STR,Secret\n{}", format!("Ada,6,{}\n", "x".repeat(5200)).repeat(200));
    assert!(text.len() < scenario::SIZE_LIMIT);
    assert!(added(&text, Part::Characters).unwrap().to_readable_json(0).unwrap_err().contains("1 MB"));
}

#[test]
fn a_closing_fence_and_a_row_of_totals_are_no_figures() {
    let pasted = "```\nName,Strength\nAbel,7\nTotal,7\n```\n";
    assert_eq!(Roster::read(pasted, &ScenarioDraft::blank("Test", Genre::Modern)).unwrap().figure_count(), 1);
}
