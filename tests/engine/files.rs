//! Saves, backups and links: whole, cut, changed and from other versions.

use crate::evening::random_game;
use crate::support::{reopened, saved};
use crate::table::{SCENARIOS, random_skirmish};
use crate::typing::{CLEAN, mutated};
use fastrand::Rng;
use one_sitting::log::{Log, Rules};
use one_sitting::save::backup::{self, Item};
use one_sitting::save::{Contents, SharedSheet, limits};
use one_sitting::save::{Kind, SaveFile, link};
use one_sitting::{one_by_one, skirmish};

fn evening(seed: u64) -> Log<one_by_one::Game> {
    random_game(CLEAN, 4, &mut Rng::with_seed(seed), |_| {})
}

fn refusal(text: &str) -> String {
    Contents::read(text).unwrap_err()[0].to_string()
}

fn cut_or_mutated(text: &str, rng: &mut Rng) -> String {
    if rng.bool() { mutated(text, rng) } else { text.chars().take(rng.usize(..text.len())).collect() }
}

/// What opens is the game itself, or else says that it is damaged and is a true beginning of it.
fn assert_never_wrong<G: Rules>(whole: &str, changed: &str) -> bool {
    let Ok(opened) = SaveFile::read(changed).and_then(|file| file.open::<G>()) else { return false };
    let body = |file: &str| file.splitn(3, '\n').nth(2).unwrap().to_owned();
    match opened.damage {
        None => assert_eq!(saved(&opened.log), whole),
        Some(_) => assert!(body(whole).starts_with(&body(&saved(&opened.log)))),
    }
    opened.damage.is_some()
}

#[test]
fn a_cut_or_changed_save_is_never_opened_as_whole() {
    let (evening, skirmish) = (saved(&evening(1)), saved(&random_skirmish(1, 300, |_, _, _| {})));
    let mut rescued = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        rescued += usize::from(assert_never_wrong::<one_by_one::Game>(&evening, &cut_or_mutated(&evening, rng)));
        rescued += usize::from(assert_never_wrong::<skirmish::Game>(&skirmish, &cut_or_mutated(&skirmish, rng)));
    }
    assert!(rescued > 200, "only {rescued} were rescued");
}

#[test]
fn a_save_that_lost_or_swapped_whole_lines_opens_up_to_them() {
    let file = saved(&evening(2));
    let edits: [fn(&mut Vec<&str>); 3] =
        [|lines| lines.truncate(13), |lines| _ = lines.remove(13), |lines| lines.swap(13, 14)];
    for edit in edits {
        let mut lines: Vec<&str> = file.lines().collect();
        edit(&mut lines);
        let Ok(Contents::Game { damage: Some(damage), .. }) = Contents::read(&lines.join("\n")) else {
            panic!("no damage was found")
        };
        assert_eq!((damage.line, damage.steps_kept), (14, 10));
    }
}

#[test]
fn a_save_survives_other_line_ends_a_byte_order_mark_and_blank_lines() {
    let file = saved(&evening(3));
    assert_eq!(saved(&reopened::<one_by_one::Game>(&format!("\u{feff}{}", file.replace('\n', " \r\n\r\n")))), file);
}

#[test]
fn a_cut_or_changed_link_gives_its_own_text_or_nothing() {
    let text = saved(&evening(4));
    let code = link::encode(&text);
    assert!(code.split('/').all(|run| run.len() <= 200));
    assert_eq!(link::decode(&format!("{code}).")).as_ref(), Ok(&text));
    for seed in 0..3000 {
        assert!(
            link::decode(&cut_or_mutated(&code, &mut Rng::with_seed(seed))).ok().is_none_or(|decoded| decoded == text),
            "seed {seed}"
        );
    }
    assert!(link::decode(&code[..code.len() - 3]).unwrap_err().message.contains("cut short"));
}

#[test]
fn a_cut_or_changed_backup_never_gives_a_wrong_game() {
    let game = saved(&evening(5));
    let items = [(Kind::Game, &game[..]), (Kind::Script, CLEAN)].map(|(kind, text)| Item {
        kind,
        text: text.into(),
        saved_at: None,
    });
    let file = backup::write(&items);
    assert_eq!(Contents::read(&file), Ok(Contents::Backup(items.into())));
    let mut damaged_games = 0;
    for seed in 0..600 {
        if let Ok(Contents::Backup(items)) = Contents::read(&cut_or_mutated(&file, &mut Rng::with_seed(seed))) {
            damaged_games +=
                items.iter().filter(|item| assert_never_wrong::<one_by_one::Game>(&game, &item.text)).count();
        }
    }
    assert!(damaged_games > 5, "only {damaged_games} backups opened with a damaged game");
}

#[test]
fn anything_from_a_newer_version_is_told_so() {
    let game = saved(&evening(7)).replacen(" 5 ", " 6 ", 1);
    let scenario = SCENARIOS[0].replacen("\"version\": 3", "\"version\": 4", 1);
    for text in [&game, &scenario, r#"{"format":"one-sitting-backup","version":4}"#, "one-sitting-story 2\n{}"] {
        assert!(refusal(text).contains("newer version"), "{text}");
    }
    assert!(link::decode("2/abc").unwrap_err().message.contains("newer version"));
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let huge = "a".repeat(limits::SIZE_LIMIT + 1);
    assert!(refusal(&huge).contains("5 MB"));
    assert!(link::decode(&link::encode(&huge)).unwrap_err().message.contains("5 MB"));
    assert!(refusal(&"{\"a\":".repeat(100_000)).contains("nested"));
}

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../fixtures/version-1/", $name))
    };
}

#[test]
fn version_1_games_open_whole() {
    let evening = reopened::<one_by_one::Game>(fixture!("one-by-one.game.txt"));
    assert_eq!(evening.state().story(one_by_one::Order::AsPlayed).to_markdown(), fixture!("one-by-one.story.md"));
    let skirmish = reopened::<skirmish::Game>(fixture!("skirmish.game.txt"));
    let hits: Vec<String> =
        skirmish.state().figures().map(|figure| format!("{} {}\n", figure.name(), figure.hits_left())).collect();
    assert_eq!(
        (skirmish.state().phase(), &hits.concat()[..]),
        (skirmish::Phase::Report, fixture!("skirmish.hits.txt"))
    );
}

#[test]
fn version_1_scenarios_backups_and_links_open_whole() {
    assert_eq!(
        Contents::read(fixture!("scenario.json")),
        Ok(Contents::Scenario { title: "Room for One More".into(), problems: vec![] })
    );
    let Ok(Contents::Backup(items)) = Contents::read(fixture!("backup.json")) else { panic!("not a backup") };
    assert_eq!(
        items.iter().map(|item| &item.text[..]).collect::<Vec<_>>(),
        [fixture!("one-by-one.game.txt"), CLEAN, fixture!("scenario.json")]
    );

    let linked = |code: &str| Contents::read(&link::decode(code).unwrap()).unwrap();
    assert_eq!(linked(fixture!("script.link.txt")), Contents::Script { title: "Low Tide".into(), problems: vec![] });
    let Contents::Story(story) = linked(fixture!("story.link.txt")) else { panic!("not a story") };
    assert_eq!(story.to_markdown(), fixture!("one-by-one.story.md"));
    let Contents::Sheet(SharedSheet::Told(sheet)) = linked(fixture!("sheet.link.txt")) else { panic!("not a sheet") };
    assert_eq!(sheet.chapters[0].paragraphs, ["Keep the gold."]);
}
