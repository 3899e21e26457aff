//! The script reader, and our five scripts.

use crate::evening::random_game;
use crate::tellings::RETOLD;
use crate::typing::{CLEAN, mutated, retyped};
use fastrand::Rng;
use one_sitting::one_by_one::Order;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::script::Tie;
use one_sitting::one_by_one::script::{self, Script, Section};
use std::time::{Duration, Instant};

pub const OURS: [&str; 5] = [
    include_str!("../../scripts/arkham-county.md"),
    include_str!("../../scripts/camp-chippapuok.md"),
    include_str!("../../scripts/cold-dark-space.md"),
    include_str!("../../scripts/whitechapel-vigilance-committee.md"),
    include_str!("../../scripts/any-dark-place.md"),
];

/// A script that has not even a warning.
#[track_caller]
fn read(text: &str) -> Script {
    let reading = script::read(text);
    if let Some(problem) = reading.problems.first() {
        let near: Vec<&str> =
            text.split(['\n', '\u{2028}']).skip(problem.line.unwrap_or(0).saturating_sub(3)).take(6).collect();
        panic!("{problem} Near: {near:?}");
    }
    reading.script
}

#[track_caller]
fn changed(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    CLEAN.replacen(from, to, 1)
}

fn problems(text: &str) -> Vec<String> {
    script::read(text).problems.iter().map(ToString::to_string).collect()
}

#[test]
fn our_scripts_are_whole_and_share_no_row() {
    let scripts = OURS.map(read);
    let tables = scripts.iter().flat_map(|it| [&it.motivations, &it.abilities, &it.flashbacks, &it.continuing]);
    let mut rows: Vec<String> = tables.flatten().map(|row| row[0].written(Default::default())).collect();
    rows.sort();
    rows.dedup();
    assert_eq!(rows.len(), 5 * 4 * 8);
    for script in &scripts {
        assert!(script.questions().len() >= 12 && script.names.len() >= 12 && !script.content_notes.is_empty());
        assert!(script.credit.contains("unofficial and model-written"));
        let twins =
            scripts.iter().filter(|other| other.poster == script.poster || other.outcomes() == script.outcomes());
        assert_eq!(twins.count(), 1, "{} has its own poster and odds", script.title);
    }
}

#[test]
fn games_on_our_scripts_leave_no_placeholder_unfilled() {
    for (seed, source) in (0..100).zip(OURS.into_iter().cycle()) {
        let story = random_game(source, 3 + seed as usize % 4, &mut Rng::with_seed(seed), |_| {})
            .state()
            .story(Order::AsPlayed);
        for paragraph in story.chapters.iter().flat_map(|chapter| &chapter.paragraphs) {
            assert!(
                !paragraph.contains(['{', '}']) && !paragraph.contains("survivor ") && !paragraph.contains("victim "),
                "{paragraph}"
            );
        }
    }
}

#[test]
fn the_clean_fixture_reads_as_written() {
    let script = read(CLEAN);
    assert_eq!((&script.title[..], &script.author[..]), ("Low Tide", "Renée D'Arcy"));
    assert_eq!(
        script.passage(PassageKind::Background),
        "The causeway flooded in 1923, and the café's first owner went with it.\n\nTonight the sea has not come back."
    );
    assert_eq!(
        script::Connection::parse(&script.connections[1].rows[0][0].text).tie,
        Tie::Roles(["Pier keeper".into(), "Pier hand".into()])
    );
    assert_eq!(script.continuing[3][0].then(), "{victim} sinks, and {survivor} wades ashore.");
    assert_eq!(script.names, ["Ada Marsh", "H. West", "Tom Reed"]);
}

#[test]
fn the_typed_fixture_is_the_same_script() {
    assert_eq!(read(include_str!("../fixtures/scripts/typed.txt")), read(CLEAN));
}

#[test]
fn the_broken_fixture_gets_all_its_problems_at_once() {
    let reading = script::read(include_str!("../fixtures/scripts/broken.md"));
    let found: Vec<_> = reading.problems.iter().map(|problem| (problem.line.unwrap(), &problem.place[..])).collect();
    assert_eq!(found, [(85, "Motivations"), (104, "Flashback resolutions"), (113, "Continuing resolutions")]);
    assert!(reading.progress.contains(&(Section::Motivations, 7, 8)));
}

#[test]
fn any_mix_of_typing_habits_reads_the_same() {
    let sources = OURS.into_iter().chain([CLEAN; 4]).chain([RETOLD; 2]);
    let readings: Vec<_> = sources.map(|source| (source, read(source))).collect();
    for (seed, (source, clean)) in (0..1200).zip(readings.iter().cycle()) {
        let text = retyped(source, &mut Rng::with_seed(seed));
        let typed = read(&text);
        assert_eq!(typed.all().iter().zip(clean.all()).find(|(typed, clean)| *typed != clean), None, "seed {seed}");
        assert!(typed == *clean, "seed {seed}");
    }
}

#[test]
fn other_ways_of_numbering_read_the_same() {
    let motivations = &CLEAN[CLEAN.find("1. Find the key").unwrap()..CLEAN.find("\n\n## Special").unwrap()];
    let renumbered = |number: fn(usize) -> String| {
        let rows: Vec<String> = motivations.lines().enumerate().map(|(at, row)| number(at) + &row[3..]).collect();
        changed(motivations, &rows.join("\n"))
    };
    let numberings: [fn(usize) -> String; 5] = [
        |_| "1. ".into(),
        |_| "- ".into(),
        |_| String::new(),
        |at| format!("0{}. ", at + 1),
        |at| format!("{}) ", char::from(b'A' + at as u8)),
    ];
    for number in numberings {
        assert_eq!(read(&renumbered(number)), read(CLEAN));
    }
    let from_zero = script::read(&renumbered(|at| format!("{at}. ")));
    assert!(from_zero.problems[0].message.contains("numbered from 0"));
    assert_eq!(from_zero.into_script(), Ok(read(CLEAN)));
    let reversed: Vec<&str> = motivations.lines().rev().collect();
    assert_eq!(read(&changed(motivations, &reversed.join("\n"))), read(CLEAN));
}

#[test]
fn a_wrapped_line_that_opens_with_a_number_is_not_a_row() {
    let script = read(&changed("2. Find the lamp", "2. Find the\n3 lamps and\n1923 matches"));
    assert_eq!(script.motivations[1][0].text, "Find the 3 lamps and 1923 matches before the tide turns.");
}

#[test]
fn what_is_ambiguous_or_would_be_lost_gets_a_message() {
    let cases = [
        ("3. Find the rope", "2. Find the rope", "Row 2 is already on line"),
        ("8. Find the book", "9. Find the book", "needs a number from 1 to 8"),
        ("2-4.", "4-2.", "runs backwards"),
        ("## Motivations\n", "## Motivations\nRoll on this quietly.\n", "“Roll on this quietly.” is in no row"),
        ("## Questions", "## Designer's notes", "is not one of a script's headings"),
        ("\n## Special", "\nMy own notes go here.\n\n## Special", "is in no row"),
        ("## Names", "## Motivations", "second Motivations heading"),
        ("Author:", "Players: 3 to 6\nAuthor:", "is left out of the script"),
        ("The foghorn sounds once.", "{victim} hears it.", "{victim} is not known yet"),
        ("Find the key", "Find {lead}", "works only in the resolution tables"),
        ("{lead} takes the key", "{lead takes the key", "has no partner"),
        ("1. Lead dies: The sea", "1. The lead dies as the sea", "Row 1 has no outcome"),
        (": Who kept the tips?", "", "asks nothing"),
        ("2-4. Survival roll:", "2-4. Lead dies:", "d4 can never survive"),
        ("5-8. Supporting dies:", "5-8. Lead dies:", "d6 can be worse for the lead than a d4"),
    ];
    for (from, to, expected) in cases {
        let found = problems(&changed(from, to));
        assert!(
            found.iter().any(|problem| problem.contains(expected) && problem.starts_with("Line ")),
            "{to}: {found:?}"
        );
    }
}

#[test]
fn a_line_above_the_title_is_reported_and_not_taken_for_it() {
    for title in ["# Low Tide", "Low Tide"] {
        let reading = script::read(&changed("# Low Tide", &format!("Exported on Tuesday\n\n{title}")));
        assert!(reading.problems[0].message.contains("Exported on Tuesday"));
        assert_eq!(reading.into_script(), Ok(read(CLEAN)));
    }
}

#[test]
fn what_is_not_a_script_is_told_so() {
    assert!(problems("Dear Ana,\nthe rent is due.")[0].contains("not a script"));
    assert!(problems(" \n")[0].contains("empty"));
    assert_eq!(problems(&CLEAN.repeat(99)).len(), 1);
    assert!(problems(&CLEAN.repeat(99))[0].contains("256 KB"));
}

#[test]
fn renaming_changes_only_the_title() {
    for title in ["High Tide", "Author: Unknown", "The Monster", "1. <b>Tide</b>"] {
        assert_eq!(read(&script::retitled(CLEAN, title)), Script { title: title.into(), ..read(CLEAN) });
    }
}

/// Arbitrary text one time in eight, and otherwise a script retyped and mutated.
fn read_nonsense(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let text = match seed % 8 {
        0 => (0..30).fold(String::from("## Connections\n"), |text, _| mutated(&text, rng)),
        1 | 2 => mutated(&retyped(RETOLD, rng), rng),
        _ => mutated(&retyped(CLEAN, rng), rng),
    };
    let reading = script::read(&text);
    assert!(reading.problems.iter().all(|problem| !problem.message.is_empty()), "seed {seed}");
    let is_whole = reading.progress.len() == 8 && reading.progress.iter().all(|(_, written, needed)| written == needed);
    assert!(is_whole || !reading.is_playable(), "seed {seed}: something is missing, and no error says so");
    script::retitled(&text, "Another");
}

#[test]
fn arbitrary_and_mutated_text_never_panics_the_reader() {
    (0..3000).for_each(read_nonsense);
}

#[test]
#[ignore = "runs for ten minutes"]
fn soak_the_reader() {
    let start = Instant::now();
    let count = (0..).take_while(|_| start.elapsed() < Duration::from_secs(600)).map(read_nonsense).count();
    println!("{count} texts read");
}
