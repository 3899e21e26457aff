//! Scripts as a word processor gives them, and the slips that people make in them.

use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::script::{self, Script};
use one_sitting::save::Contents;
use one_sitting::skirmish::scenario;

const CLEAN: &str = include_str!("../fixtures/pasted/clean.md");
const CELLS: &str = include_str!("../fixtures/pasted/table-cells.txt");
const RTF: &str = include_str!("../fixtures/pasted/textedit.rtf");
const LAST_ROW: &str = "8. Find the book before anyone else does.";

/// With no marks on its headings.
fn plain() -> String {
    CLEAN.replace("### ", "").replace("## ", "").replace("# ", "")
}

fn each_line(text: &str, change: impl FnMut(&str) -> String) -> String {
    text.lines().map(change).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn read(text: &str) -> Script {
    let reading = script::read(text);
    assert_eq!(reading.problems, [], "{text}");
    reading.script
}

/// The text of the line that the one problem is on, and its message.
#[track_caller]
fn only_problem(text: &str) -> (String, String) {
    let problems = script::read(text).problems;
    assert_eq!(problems.len(), 1, "{problems:?}");
    (text.lines().nth(problems[0].line.unwrap() - 1).unwrap().into(), problems[0].message.clone())
}

/// The connections written another way. `row` is given its group, its own number and its words.
fn with_connections(group: impl Fn(&str, &str) -> String, row: impl Fn((&str, &str), &str, &str) -> String) -> String {
    let mut under = None;
    let lines = CLEAN.lines().map(|line| {
        under =
            line.strip_prefix("### ").and_then(|it| it.split_once(". ")).or(under.filter(|_| !line.starts_with("## ")));
        match (under, line.split_once(". ")) {
            (Some((number, name)), _) if line.starts_with('#') => group(number, name),
            (Some(under), Some((number, words))) => row(under, number, words),
            _ => line.into(),
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn cells_parted_by_tabs_read_like_the_clean_file_under_any_column_heads() {
    for heads in ["Roll\tMotivation", "d8\tMotivation", "#\tMotivations", "No.\tWhat they want", "**Roll**\t**Aim**"] {
        assert_eq!(read(&CELLS.replace("Roll\tMotivation", heads)), read(CLEAN), "{heads}");
    }
    let headed =
        CELLS.replace("\n1\tMill", "\nd4\tQuestion\n1\tMill").replace("\n5\tFind", "\nRoll\tMotivation\n5\tFind");
    let columns = CELLS.replace(" / ", "\t").replace(" Then: ", "\t").replace("Ada Marsh\n- Tom", "Ada Marsh\tTom");
    for text in [headed, columns.replace("- Ada", "Ada"), CELLS.replace('\n', "\t\r\n"), CELLS.replace('\t', "\n")] {
        assert_eq!(read(&text), read(CLEAN));
    }
}

#[test]
fn a_group_may_be_a_column_of_its_table() {
    for is_repeated in [true, false] {
        let row = |(group, name): (&str, &str), number: &str, words: &str| match is_repeated || number == "1" {
            true => format!("{group}\t{name}\t{number}\t{}", words.replace(": ", "\t")),
            false => format!("\t\t{number}\t{}", words.replace(": ", "\t")),
        };
        assert_eq!(read(&with_connections(|_, _| String::new(), row)), read(CLEAN));
    }
}

#[test]
fn a_tab_in_a_passage_is_a_space() {
    assert_eq!(read(&CLEAN.replace("flooded in 1923", "flooded\tin\t1923")), read(CLEAN));
}

#[test]
fn bullets_of_the_second_level_read_like_the_clean_file() {
    let levels = [
        ("1.", "o\t"),
        ("•\t", "o\t"),
        ("●", "○ "),
        ("- ", "  - "),
        ("\u{f0b7}\t", "\u{f0a7}\t"),
        ("1.", "§\t"),
        ("* ", "o "),
    ];
    for (first, second) in levels {
        let group = |number: &str, name: &str| {
            if first == "1." { format!("{number}.\t{name}") } else { format!("{first}{name}") }
        };
        let text = with_connections(group, |_, _, words| format!("{second}{words}"));
        assert_eq!(read(&text.replace("\n- W", &format!("\n{second}W"))), read(CLEAN), "{first} {second}");
    }
    assert_eq!(read(&CLEAN.replace("dies: ", "dies\no\t").replace(" Then:", "\no\tThen:")), read(CLEAN));
}

#[test]
fn a_misspelt_heading_gets_one_message_on_its_line_with_the_likely_word() {
    let sample = script::read(include_str!("../fixtures/pasted/misspelt-heading.txt")).problems;
    assert!(sample.len() == 1 && sample[0].line == Some(79) && sample[0].message.contains("“Motivations”"));

    for heading in CLEAN.lines().filter_map(|line| line.strip_prefix("## ")) {
        let slips = [format!("{}{}", &heading[..2], &heading[3..]), format!("{}{}", &heading[..3], &heading[2..])];
        for (slip, text) in
            slips.iter().flat_map(|slip| [CLEAN.into(), plain(), plain().replace("\n\n", "\n")].map(|it| (slip, it)))
        {
            let text = text.replace(&format!("{heading}\n"), &format!("{slip}\n"));
            let (line, message) = only_problem(&text);
            assert!(line.ends_with(slip) && message.contains(&format!("“{heading}”")), "{slip}: {message}");
            assert_eq!(script::read(&text).script, read(CLEAN));
        }
    }
}

#[test]
fn a_group_or_a_name_that_is_like_a_heading_is_left_alone() {
    let script = read(&plain().replace("2. Mill\n", "2. Palace\n").replace("- Ada Marsh\n- Tom Reed", "Twiss\nPlacer"));
    assert_eq!((&script.connections[1].name[..], script.names.len()), ("Palace", 2));
}

#[test]
fn a_group_may_have_a_slash_or_a_question_in_its_name() {
    for name in ["Debts/favours", "Who sank the wreck?"] {
        for (group, old) in [(0, "1. Harbour\n"), (1, "2. Mill\n"), (4, "5. Orchard\n")] {
            for (text, mark) in [(plain(), ""), (plain().replace("\n\n", "\n"), ""), (plain(), "**")] {
                let script = read(&text.replace(old, &format!("{mark}{}{name}{mark}\n", &old[..3])));
                assert_eq!(script.connections[group].name, name);
            }
        }
    }
}

#[test]
fn other_slips_get_one_message_with_the_likely_word() {
    let cases = [
        ("{lead} takes the key", "[leed] takes the key", "{lead}"),
        ("key from {supporting}", "key from {suporting}", "{supporting}"),
        ("{victim} drowns", "<Victum> drowns", "{victim}"),
        ("Content notes:", "Contnet notes:", "“Content notes”"),
        ("2-4. Survival", "1. Lead dise: Gone.\n2-4. Survival", "“Lead dies:”"),
    ];
    for (from, to, likely) in cases {
        let (line, message) = only_problem(&CLEAN.replacen(from, to, 1));
        assert!(line.contains(to.lines().next().unwrap()) && message.contains(likely), "{to}: {message}");
    }
    read(&CLEAN.replace("takes the key", "takes the [dead] key"));
}

#[test]
fn text_after_the_last_row_gets_one_message_and_is_never_joined_to_it() {
    let sample = script::read(include_str!("../fixtures/pasted/unknown-heading.txt"));
    assert_eq!(sample.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(117)]);
    assert_eq!(sample.script.continuing, read(CLEAN).continuing);

    let strays = [
        "Have fun!",
        "thanks for playing",
        "Props\n- A key\n- A lamp",
        "Props\n1. A key",
        "9 Find the net.",
        "- Find the net.",
    ];
    let rows = [LAST_ROW, "5-8. Supporting dies: The water takes {supporting}.", "manor: Who stopped writing?"];
    for (row, stray, gap) in
        rows.iter().flat_map(|row| strays.iter().flat_map(move |it| ["\n", "\n\n"].map(|gap| (row, it, gap))))
    {
        let text = CLEAN.replace(row, &format!("{row}{gap}{stray}"));
        if !(row.starts_with("manor") && stray.starts_with("Props")) {
            assert_eq!(only_problem(&text).0, stray.lines().next().unwrap());
        }
        assert!(!script::read(&text).is_playable());
        let tables = |it: script::Script| [it.motivations, it.abilities, it.flashbacks, it.continuing];
        assert_eq!(tables(script::read(&text).script), tables(read(CLEAN)));
    }
    assert_eq!(only_problem(&CLEAN.replace(LAST_ROW, "8. Find the book\n\nHave fun!")).0, "Have fun!");
    assert_eq!(only_problem(&CLEAN.replace(LAST_ROW, "8. Find the book\nAny questions?")).0, "Any questions?");
    assert_eq!(only_problem(&CLEAN.replace("the bell?", "the bell?\nHave fun!")).0, "Have fun!");
    assert_eq!(only_problem(&format!("{CLEAN}\nWritten in 2024")).0, "Written in 2024");
}

#[test]
fn a_last_row_may_go_on_if_it_is_indented_or_the_others_do() {
    for text in
        [CLEAN.replace(LAST_ROW, &format!("{LAST_ROW}\n   Hurry.")), CLEAN.replace("else does.", "else does.\nHurry.")]
    {
        assert!(read(&text).motivations[7][0].text.ends_with("does. Hurry."));
    }
}

#[test]
fn paragraphs_parted_by_one_line_break_stay_apart_and_wrapped_lines_are_joined() {
    assert_eq!(read(&plain().replace("\n\n", "\n")), read(CLEAN));
    let wrapped = "The valley was flooded in 1923 and the old\ncafé went with it, roof, chairs and all.\n\
                   Nobody minded.\nIt is dry.";
    let script = read(&CLEAN.replace("Something rings the bell.", wrapped));
    assert_eq!(script.passage(PassageKind::Monster), wrapped.replacen('\n', " ", 2).replace('\n', "\n\n"));
}

#[test]
fn colours_from_a_terminal_are_dropped() {
    assert_eq!(read(&each_line(CLEAN, |line| format!("\u{1b}[1;32m{line}\u{1b}[0m"))), read(CLEAN));
}

#[test]
fn rich_text_is_named_whatever_else_it_holds() {
    for text in [RTF.into(), format!("\u{feff}\n{{\\rtf1\n{CLEAN}}}"), RTF.repeat(2000)] {
        let told =
            [script::read(&text).problems, Contents::read(&text).unwrap_err(), scenario::read(&text).unwrap_err()];
        assert!(told.iter().all(|problems| problems.len() == 1 && problems[0].message.contains("RTF")));
    }
    assert!(one_sitting::text::decode(b"{\\rtf1 caf\xe9\0").unwrap_err().message.contains("RTF"));
}

#[test]
fn a_text_too_long_for_the_screen_gets_a_warning_and_still_plays() {
    for (part, limit) in [
        ("Sample Valley", 60),
        ("A file that shows the format.", 500),
        ("Where is the bell?", 500),
        ("Something rings the bell.", 5000),
    ] {
        let of_length = |length: usize| CLEAN.replace(part, &"É".repeat(length));
        read(&of_length(limit));
        assert!(only_problem(&of_length(limit + 1)).1.contains(&format!("More than {limit} may not fit")));
        assert!(script::read(&of_length(limit + 1)).is_playable());
    }
}

#[test]
fn a_reminder_or_an_unknown_heading_in_the_text_gets_a_message_on_its_line() {
    let clean = crate::typing::CLEAN;
    let cases = [
        ("\n## Crisis", "TODO: make it scarier"),
        ("\n## Crisis", "TODO"),
        ("\n## Crisis", "Notes for me"),
        ("\n## Crisis", "**Epilogue**"),
        ("\n## Special abilities", "TODO"),
        ("\n## Names", "Props"),
    ];
    for (before, aside) in cases {
        let source = clean.replacen(before, &format!("\n{aside}\n{before}"), 1);
        let line = source.lines().position(|line| line == aside).unwrap() + 1;
        assert!(script::read(&source).problems.iter().any(|problem| problem.line == Some(line)), "{aside}{before}");
    }
}
