//! The ways that people type, save and paste a script. Each must read just as the clean text does.

use fastrand::Rng;

pub const CLEAN: &str = include_str!("../fixtures/scripts/clean.md");

fn each_line(text: &str, mut change: impl FnMut(&str) -> String) -> String {
    text.split('\n').map(&mut change).collect::<Vec<_>>().join("\n")
}

/// A row's number or range, and its text.
fn row(line: &str) -> Option<(&str, &str)> {
    line.split_once(". ").filter(|(number, _)| number.starts_with(|c: char| c.is_ascii_digit()) && number.len() <= 3)
}

fn headings(text: &str, rng: &mut Rng) -> String {
    let (style, wording) = (rng.u8(..8), rng.u8(..4));
    each_line(text, |line| {
        let Some(words) = line.strip_prefix("## ") else { return line.into() };
        let words = match (wording, words) {
            (1, "Flashback resolutions") => "Flashback Resolution Table",
            (1, "Continuing resolutions") => "Continuing Resolution Table",
            (1, "Monster") => "The Monster",
            (2, "Special abilities") => "Special Ability",
            (2, "Motivations" | "Connections") => words.trim_end_matches('s'),
            (3, "Special abilities") => "Abilities (d4, d6, d8)",
            _ => words,
        };
        match style {
            0 => words.to_uppercase(),
            1 => format!("**{words}**"),
            2 => format!("{words}:"),
            3 => format!("##{}", words.to_lowercase()),
            4 => format!("{words}\n{}", "-".repeat(words.len())),
            5 => format!("# __{words}:__ #"),
            6 => words.to_lowercase(),
            _ => format!("## {words}"),
        }
    })
}

fn groups(text: &str, rng: &mut Rng) -> String {
    let style = rng.u8(..6);
    each_line(text, |line| match (line.strip_prefix("### ").and_then(row), style) {
        (Some((number, name)), 0) => format!("{number}) {name}"),
        (Some((number, name)), 1) => format!("**{number}. {name}**"),
        (Some((_, name)), 2) => format!("### {name}"),
        (Some((number, name)), 3) => format!("{number}. {name}:"),
        (Some((_, name)), 4) => name.into(),
        _ => line.into(),
    })
}

fn rows(text: &str, rng: &mut Rng) -> String {
    let (style, dash) = (rng.u8(..13), rng.choice(["-", "–", "—", " - ", " to "]).unwrap());
    let (mut in_connections, mut group) = (false, 0);
    each_line(text, |line| {
        in_connections = line.starts_with("### ") || in_connections && !line.starts_with("## ");
        group += usize::from(line.starts_with("### "));
        let Some((number, words)) = row(line) else { return line.into() };
        let (at, number) = (number.parse::<usize>().unwrap_or(1) - 1, number.replace('-', dash));
        match style {
            0 => format!("{number}) {words}"),
            1 => format!("{number} {words}"),
            2 => format!("{number}\t{words}"),
            3 => format!("    ({number})  {words}"),
            4 => format!("{number}\\. {words}"),
            5 => format!("| {number} | {words} |"),
            6 => format!("**{number}.** {words}"),
            7 => format!("{number}.\n{words}"),
            8 if in_connections => format!("{}. {words}", ["a", "b", "c", "d"][at]),
            9 if in_connections => format!("{group}.{number} {words}"),
            10 if in_connections => format!("• {words}"),
            11 => format!("{number}: {words}"),
            _ => line.into(),
        }
    })
}

fn words(text: &str, rng: &mut Rng) -> String {
    let swaps = [
        ("{lead}", "{LEAD}"),
        ("{supporting}", "{ Supporting }"),
        ("{victim}", "[victim]"),
        ("Lead dies:", "LEAD DIES -"),
        ("Survival roll:", "**Survival Roll**:"),
        ("Supporting dies:", "The supporting character dies."),
        ("Then:", "THEN:"),
        ("'", "’"),
        ("é", "e\u{301}"),
        ("fi", "ﬁ"),
        (" / ", "/"),
        ("\n- ", "\n* "),
        ("Author:", "**author**:"),
        ("# Low", "Low"),
        (" the ", "\u{a0}the  "),
    ];
    let swapped = |text: String, (from, to): (&str, &str)| {
        if from == "# Low" && !text.starts_with(from) { text } else { text.replace(from, to) }
    };
    swaps.into_iter().filter(|_| rng.bool()).fold(text.into(), swapped)
}

/// Wraps the rows and passages, as a PDF does.
fn wrapped(text: &str, rng: &mut Rng) -> String {
    let width = rng.usize(30..70);
    each_line(text, |line| {
        let (mut wrapped, mut length) = (String::new(), 0);
        for word in line.split(' ') {
            let breaks = length + word.len() > width && line.len() > 40 && !line.starts_with('|');
            wrapped += if length == 0 {
                ""
            } else if breaks {
                "\n"
            } else {
                " "
            };
            length = if breaks { 0 } else { length } + word.len() + 1;
            wrapped += word;
        }
        wrapped
    })
}

fn saved(text: &str, rng: &mut Rng) -> String {
    let spaced = match rng.u8(..3) {
        0 => text.replace("\n\n", "\n \n\t\n\n"),
        1 => text.replace('\n', "  \n"),
        _ => text.into(),
    };
    let start = rng.choice(["", "\u{feff}", "\n\n"]).unwrap();
    format!("{start}{}", spaced.replace('\n', rng.choice(["\n", "\r\n", "\r", "\u{2028}"]).unwrap()))
}

/// A clean script's text under some mix of them all.
pub fn retyped(clean: &str, rng: &mut Rng) -> String {
    let habits: [fn(&str, &mut Rng) -> String; 6] = [rows, groups, headings, words, wrapped, saved];
    habits.into_iter().fold(clean.into(), |text, habit| if rng.u8(..4) > 0 { habit(&text, rng) } else { text })
}

/// A text with a few pieces cut, repeated, moved or replaced.
pub fn mutated(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 26] = [
        "\n",
        "\n\n",
        "{",
        "}",
        "{lead}",
        "1. ",
        "2-9 ",
        "0",
        "99.",
        "### ",
        "## Names\n",
        "|",
        "**",
        ":",
        "/",
        "é",
        "🎲",
        "\u{ad}",
        "\\",
        "\"",
        "[",
        "Then:",
        "—",
        "1.1 ",
        "-",
        "İ",
    ];
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..6) {
        let start = rng.usize(..=chars.len());
        let end = (start + rng.usize(..rng.clone().choice([2, 30, 900]).unwrap())).min(chars.len());
        let piece: Vec<char> = match rng.u8(..5) {
            0 => Vec::new(),
            1 => chars[start..end].repeat(2),
            2 => chars[rng.usize(..=start)..start].iter().take(200).copied().collect(),
            3 => vec![rng.char(..)],
            _ => rng.choice(PIECES).unwrap().chars().collect(),
        };
        chars.splice(start..end, piece);
    }
    chars.into_iter().collect()
}
