//! The second format of a script: tellings, tags and prompts.

use crate::scripts::OURS;
use crate::typing::CLEAN;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::script::{self, Hour, Prompt, Section};

pub const RETOLD: &str = include_str!("../fixtures/version-2/script.md");

fn problems(text: &str) -> Vec<String> {
    script::read(text).problems.iter().map(ToString::to_string).collect()
}

#[test]
fn the_fixture_reads_as_written() {
    let reading = script::read(RETOLD);
    assert_eq!(reading.problems, []);
    assert!(
        reading
            .script
            .passage(PassageKind::Background)
            .ends_with("\n\nTwo children drowned last spring. Tonight the sea has not come back.")
    );
    assert_eq!(reading.script.motivations[1][0].text, "Find the lamp before the tide turns.");
    let row: Vec<_> = reading.script.table(Section::Continuing).unwrap()[2]
        .iter()
        .map(|it| (it.written(Default::default()), &it.subjects[..]))
        .collect();
    assert_eq!(row[0].1, ["drowning"]);
    assert_eq!(
        row[1],
        ("Survival roll: The sand shifts. Then: {victim} is buried, and {survivor} crawls free.".into(), &[][..])
    );
    assert_eq!(reading.script.passage(PassageKind::Setting), "Which coast is this?");
    assert_eq!(reading.script.lists.len(), 8);
    let tagged: Vec<String> = reading
        .script
        .all()
        .iter()
        .filter(|it| it.subjects == ["drowning"])
        .map(|it| it.written(Default::default()))
        .collect();
    assert_eq!(tagged[0], "Two children drowned last spring.");
}

#[test]
fn a_slip_in_a_telling_or_a_tag_gets_one_message_on_its_line() {
    let cases = [
        ("2-4. The sand", "2-4. Lead dies: The sand shifts.\n2-4. The sand", "same outcome"),
        ("2-4. The sand", "3-4. The sand", "Row 3 is already on line"),
        ("8. Find the book", "2. Find the oil.\n8. Find the book", "Row 2 is already on line"),
        ("tips? {the dark}", "tips? {the drak}", "“{the drak}” is not a placeholder or a tag"),
        ("- Under the pier.", "- Under the pier. {roll again}", "only under Special abilities"),
        ("- Under the pier.", "- {tie} Under the pier.", "only in a list of questions"),
        ("and {survivor} is alone", "and {lead} is alone", "nobody in the climax"),
        ("2. Find the bell before the tide turns.", "2. {the dark}", "only tags"),
    ];
    for (from, to, expected) in cases {
        let line =
            RETOLD[..RETOLD.find(from).unwrap()].lines().count() + usize::from(RETOLD.contains(&format!("\n{from}")));
        let found = problems(&RETOLD.replacen(from, to, 1));
        assert!(found.len() == 1 && found[0].contains(expected), "{to}: {found:?}");
        assert!(found[0].starts_with(&format!("Line {line},")), "{to}: {found:?}");
    }
}

#[test]
fn a_script_in_the_first_format_reads_as_it_did_whatever_its_lines_say() {
    let unnumbered = (2..=8).fold(CLEAN.into(), |text: String, group| text.replace(&format!("### {group}. "), "### "));
    let group = script::read(&unnumbered.replace("### 1. Inn", "### Places"));
    assert_eq!((&group.script.connections[0].name[..], group.problems.len()), ("Places", 0));

    let passage = script::read(&CLEAN.replace("going out.", "going out.\n\nClimax: the pier falls."));
    assert!(passage.script.passage(PassageKind::Crisis).ends_with("going out.\n\nClimax: the pier falls."));
    let name = script::read(&format!("{CLEAN}\nTwists\n"));
    assert_eq!(name.script.names.last().unwrap(), "Twists");
    assert!(name.is_playable() && name.problems[0].message.contains("If it is a heading, put ## before it"));

    let row = script::read(&CLEAN.replace("1. Find the key", "1. Find the key [drowning]\nOr: 1b. find it"));
    assert_eq!(row.script.motivations[0][0].text, "Find the key [drowning] Or: 1b. find it before the tide turns.");
}

#[test]
fn our_scripts_have_every_telling_and_section_and_still_play_with_every_subject_left_out() {
    for reading in OURS.map(script::read) {
        let title = &reading.script.title;
        let tables = [Section::Motivations, Section::Abilities, Section::Flashbacks, Section::Continuing];
        for (section, count) in tables.into_iter().zip([2, 2, 3, 3]) {
            for row in reading.script.table(section).unwrap() {
                let is_noted = |subject| reading.script.content_notes.contains(subject);
                assert!(
                    row.len() == count && row.iter().any(|it| !it.subjects.iter().any(is_noted)),
                    "{title}: {row:?}"
                );
            }
        }
        let has = |list: (Prompt, Hour)| {
            reading.script.lists.iter().any(|it| (it.prompt, it.hour) == list && it.lines.len() >= 7)
        };
        for prompt in [Prompt::Question, Prompt::Twist] {
            assert!(has((prompt, Hour::Flashback)) && has((prompt, Hour::Continuing)), "{title}: {prompt:?}");
        }
        assert!(reading.script.list(Prompt::Question, Hour::Late).len() >= 6, "{title}");
        assert!(reading.script.passage(PassageKind::Climax).contains("{survivor}"), "{title}");
        for note in &reading.script.content_notes {
            assert!(reading.script.all().iter().any(|it| it.subjects.contains(note)), "{title}: {note}");
        }
    }
}
