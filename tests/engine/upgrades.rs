//! Games and drafts of older versions open whole, and come out as they were played.

use crate::support::{reopened, saved};
use crate::table::HALE;
use one_sitting::log::GameKind;
use one_sitting::one_by_one::{self, Order, script};
use one_sitting::save::backup::Item;
use one_sitting::save::formats::{self, Page, upgraded, upgraded_drafts, upgraded_roll};
use one_sitting::save::{Contents, Copies, Damage, Kind, Likeness, OpenError, Progress, SaveFile};
use one_sitting::skirmish::views::after_action_report;
use one_sitting::skirmish::{self, Units};
use serde_json::{Value, json};
use std::fs;

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

/// Each one's path without its ending, and its text.
fn games() -> Vec<(String, String)> {
    let folders = fs::read_dir("tests/fixtures").unwrap().flatten().flat_map(|folder| fs::read_dir(folder.path()));
    let paths = folders.flatten().flatten().map(|file| file.path().display().to_string());
    paths.filter_map(|path| Some((path.strip_suffix(".game.txt")?.into(), fs::read_to_string(&path).ok()?))).collect()
}

/// Reports once showed the umpire's private notes.
fn without_notes(report: &str) -> String {
    let kept: Vec<&str> = report.trim_end().split("\n\n").filter(|it| !it.starts_with("Note: ")).collect();
    kept.join("\n\n") + "\n"
}

/// Each was written down by the release that saved the game, or by the last that had its format.
/// A skirmish that was not finished is ended where it stands.
#[test]
fn every_saved_game_tells_the_story_or_gives_the_report_that_it_did() {
    assert!(games().len() >= 19);
    for (path, file) in games() {
        let told = match SaveFile::read(&file).unwrap().kind {
            GameKind::OneByOne => reopened::<one_by_one::Game>(&file).state().story(Order::AsPlayed),
            GameKind::Skirmish => {
                let mut log = reopened(&file);
                while log.play(skirmish::Action::Next, &[]).is_ok() {}
                after_action_report(&log, Units::Inches)
            }
        };
        let written = fs::read_to_string(format!("{path}.story.md")).unwrap();
        assert_eq!(told.to_markdown(), without_notes(&written), "{path}");
    }
}

#[test]
fn an_older_game_opens_only_by_way_of_its_upgrade_and_is_then_saved_as_the_upgrade_wrote_it() {
    let old = fixture("version-3/one-by-one.game.txt");
    assert_eq!(SaveFile::read(&old).unwrap().open::<one_by_one::Game>().err(), Some(OpenError::Older));
    assert_eq!(Contents::read(&old), Ok(Contents::OlderGame));
    let new = upgraded(&old).unwrap();
    assert_eq!(upgraded(&new).as_ref(), Ok(&new));
    assert!(saved(&reopened::<one_by_one::Game>(&old)).lines().skip(2).eq(new.lines().skip(2)));
}

#[test]
fn damage_to_an_older_game_is_found_at_the_same_line() {
    for name in ["version-1/one-by-one.game.txt", "version-3/skirmish.game.txt"] {
        let mut lines: Vec<String> = fixture(name).lines().map(String::from).collect();
        lines[9].push('x');
        let Ok(Contents::Game { damage, .. }) = Contents::read(&upgraded(&lines.join("\n")).unwrap()) else { panic!() };
        assert_eq!(damage, Some(Damage { line: 10, steps_kept: 6 }));
        lines[2].pop();
        assert_eq!(upgraded(&lines.join("\n")), Err(OpenError::Ruined));
    }
}

#[test]
fn an_old_backup_is_known_for_a_game_that_has_since_been_upgraded_and_played_on() {
    for name in ["version-1/corrections.game.txt", "version-3/skirmish.game.txt"] {
        let old = Item { kind: Kind::Game, text: fixture(name), saved_at: None };
        let mut log = reopened::<skirmish::Game>(&old.text);
        log.play(skirmish::Action::Note { text: "Later".into() }, &[]).unwrap();
        let new = Item { kind: Kind::Game, text: saved(&log), saved_at: None };
        assert_eq!(Copies::of(std::slice::from_ref(&new)).nearest(&old), Some((0, Likeness::Behind(1))));
        assert_eq!(Copies::of(&[old]).nearest(&new), Some((0, Likeness::Ahead(1))));
    }
}

/// Its script has a sign-off after the last row, which today's reader refuses.
#[test]
fn a_game_from_an_earlier_edition_reads_its_script_as_it_did() {
    let log = reopened::<one_by_one::Game>(&fixture("version-3/sign-off.game.txt"));
    let script = log.state().script();
    assert!(script.motivations[7][0].text.ends_with("turns. Have fun!"));
}

#[test]
fn a_roll_that_was_waiting_has_its_action_renamed_once() {
    let old = json!({ "action": { "House": { "Harm": [[0], 2] } }, "faces": [3], "after": 7 });
    let new = upgraded_roll(GameKind::Skirmish, old);
    let action = skirmish::Action::Harm { figures: vec![HALE], dice: 2 };
    assert_eq!(new, json!({ "action": action, "faces": [3], "after": 7 }));
    assert_eq!(upgraded_roll(GameKind::Skirmish, new.clone()), new);
}

fn draft_of(game: &str, old: &[(&str, &str)], name: &str) -> Option<Value> {
    let old: Vec<(String, String)> = old.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    let drafts = upgraded_drafts(Page::Game(&upgraded(&fixture(game)).unwrap()), &old);
    drafts.into_iter().find(|draft| draft.name == name).map(|draft| draft.draft)
}

#[test]
fn every_kind_of_cover_stays_up() {
    let raised = |veil: &str| draft_of("saves/skirmish.game.txt", &[("veil", veil)], "cover");
    let expected = [None, Some(json!("Table")), Some(json!({ "Briefing": 2 })), Some(json!("HandBack"))];
    assert_eq!(["", "table", "2", "done"].map(raised), expected);
}

#[test]
fn a_partner_that_was_a_place_in_a_list_becomes_a_seat() {
    let game = "saves/framing.game.txt";
    let second = reopened::<one_by_one::Game>(&fixture(game)).state().turns().pairings()[1];
    let framing = draft_of(game, &[("pairing", "1"), ("extra 1", "on"), ("question", "Where is the ke")], "framing");
    assert_eq!(framing, Some(json!({ "pairing": second, "extras": [1], "page": 0, "question": "Where is the ke" })));
}

#[test]
fn a_script_that_the_first_release_played_still_plays_whatever_its_lengths() {
    let clean = crate::typing::CLEAN;
    let notes = (0..41).map(|note| format!("note {note}")).collect::<Vec<_>>().join(", ");
    let question = format!("Why, {{lead}}, {}?", "oh why ".repeat(90).trim());
    let scripts = [
        script::retitled(clean, &"T".repeat(65)),
        clean.replacen("Hook: ", &format!("Hook: {}", "h".repeat(600)), 1),
        clean.replacen("Content notes: ", &format!("Content notes: {notes}, "), 1),
        clean.replacen("## Monster\n", &format!("## Monster\n\n{}\n", "It waits. ".repeat(510)), 1),
        clean.replacen("## Questions\n\n", &format!("## Questions\n\n- {question}\n"), 1),
    ];
    for source in &scripts {
        let reading = script::read(source);
        assert!(reading.is_playable() && !reading.problems.is_empty(), "{:?}", reading.problems);
        let mut log = crate::evening::random_game(source, 3, &mut fastrand::Rng::with_seed(1), |_| {});
        let limits = vec![("spiders".into(), one_by_one::Limit::LeaveOut)];
        log.play(one_by_one::Action::AddLimits { limits }, &[]).unwrap();
    }
    let mut log = crate::evening::random_game(&scripts[4], 3, &mut fastrand::Rng::with_seed(1), |_| {});
    (0..).find(|&steps| (log.seek(steps), log.state().is_between_scenes()).1);
    let pairing = log.state().turns().pairings()[0];
    let question = log.state().questions(pairing).iter().map(|it| it.to_string()).max_by_key(String::len).unwrap();
    assert!(question.len() > 600);
    log.play(one_by_one::Action::Frame { pairing, extras: vec![], question }, &[]).unwrap();
}

#[test]
fn a_script_that_only_an_earlier_reader_accepts_is_read_by_that_one() {
    let source = crate::typing::CLEAN.replacen("\n\n## Special abilities", "\nHave fun!\n\n## Special abilities", 1);
    assert!(!script::read(&source).is_playable());
    assert!(formats::script_as_it_was_read(&source).unwrap().motivations[7][0].text.ends_with("Have fun!"));
    assert_eq!(formats::script_as_it_was_read(&source.replace("## Crisis", "")), None);
}

#[test]
fn a_label_holds_no_finished_words() {
    let label = |name: &str| SaveFile::read(&fixture(name)).unwrap().label.unwrap();
    let framing = label("saves/framing.game.txt");
    assert_eq!(framing.players, ["Ana", "Ben", "Cy"]);
    assert_eq!(framing.progress, Some(Progress::Scene { number: 1, planned: 6 }));
    assert_eq!(label("saves/skirmish.game.txt").progress, Some(Progress::Turn(1)));
}

#[test]
fn a_version_2_backup_opens_with_its_sheet() {
    let Ok(Contents::Backup(items)) = Contents::read(&fixture("version-2/backup.json")) else { panic!() };
    assert_eq!(items.iter().map(|item| item.kind).collect::<Vec<_>>(), [Kind::Game, Kind::Scenario, Kind::Sheet]);
}
