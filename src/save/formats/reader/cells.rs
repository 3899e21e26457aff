//! Tables as a word processor or Markdown gives them: cells parted by tabs or bars, under column heads.

use super::heading::Heading;
use super::line::Line;
use super::marker::Marker;
use super::{line, marker, resolutions, wrapping};
use crate::one_by_one::odds::Outcome;
use crate::one_by_one::script::Section;

/// With more, a line is prose from a PDF that put a tab between its words.
const MOST_CELLS: usize = 6;

/// Empty unless the line has several.
pub(super) fn of(raw: &str) -> Vec<String> {
    let parting = if raw.trim_start().starts_with('|') { '|' } else { '\t' };
    if !raw.contains(parting) {
        return Vec::new();
    }
    let cells: Vec<String> = raw.split(parting).map(line::plain_characters).filter(|cell| !cell.is_empty()).collect();
    if (2..=MOST_CELLS).contains(&cells.len()) { cells } else { Vec::new() }
}

/// The marker that is all of a cell.
fn marker_in(cell: &str) -> Option<Marker> {
    let followed = format!("{} X", cell.replace("**", ""));
    marker::marked(&followed).filter(|(_, rest)| *rest == "X").map(|(marker, _)| marker)
}

/// "1", "Lead dies" and "Text" as "1: Lead dies: Text".
pub(super) fn joined(cells: &[String]) -> String {
    let parting = |before: &str| match marker_in(before) {
        Some(Marker::Number { is_bare: true, .. }) => ": ",
        None if !wrapping::is_finished(before) && !before.trim_end_matches('*').ends_with([':', ',', '#', '>']) => ": ",
        _ => " ",
    };
    let rest = cells.array_windows().flat_map(|[before, cell]| [parting(before), cell]);
    cells.first().map(String::as_str).into_iter().chain(rest).collect()
}

/// Whether a line heads the columns of the numbered row under it.
pub(super) fn heads_a_table(line: &Line, next: Option<&Line>) -> bool {
    let is_head = |cell: &String| marker_in(cell).is_none() && cell.split(' ').count() <= 4 && !cell.starts_with("##");
    let is_known = line.cells.iter().any(|cell| is_column_heads(&cell.replace("**", "")));
    let is_like = |next: &Line| next.cells.len() == line.cells.len() && !wrapping::is_finished(&line.text);
    let is_headed =
        |next: &Line| next.cells.iter().any(|cell| marker_in(cell).is_some()) && (is_known || is_like(next));
    line.cells.iter().all(is_head) && next.is_some_and(is_headed)
}

/// The lines under a heading, with their cells read as that section's columns.
pub(super) fn arranged(heading: Heading, lines: Vec<Line>) -> Vec<Line> {
    let (mut arranged, mut last_group) = (Vec::new(), Vec::new());
    for line in lines {
        let with_text = |text: String| Line { text: text.replace("**", ""), ..line.clone() };
        let numbers = line.cells.iter().rposition(|cell| marker_in(cell).is_some()).map_or(0, |at| at + 1);
        let (before, columns) = line.cells.split_at(numbers);
        match (heading, columns) {
            (_, []) => arranged.push(line),
            _ if heading.is_passage() => arranged.push(with_text(line.cells.join(" "))),
            (Heading::Section(Section::Names), _) if before.is_empty() => {
                arranged.extend(columns.iter().cloned().map(with_text))
            }
            (Heading::Section(Section::Connections), _) => {
                // A group may have columns of its own, filled on its first row or on every one.
                let (group, number) = before.split_at(numbers.saturating_sub(1));
                if group.iter().any(|cell| marker_in(cell).is_none()) && group != last_group {
                    arranged.push(Line { is_titled: true, ..with_text(joined(group)) });
                    last_group = group.to_vec();
                }
                arranged.push(with_text(joined(&[number, &connection(columns)].concat())));
            }
            (Heading::Section(Section::Continuing), [outcome, text, then])
                if resolutions::is_only(outcome) == Some(Outcome::SurvivalRoll) && !wrapping::opens_with_then(then) =>
            {
                let row = joined(&[before, &[outcome.clone(), text.clone()]].concat());
                arranged.push(with_text(format!("{row} Then: {then}")));
            }
            _ => arranged.push(line),
        }
    }
    arranged
}

/// Each role may have a column.
fn connection(columns: &[String]) -> Vec<String> {
    match columns {
        [one, other, question] if !other.contains(['/', '?']) => vec![format!("{one} / {other}"), question.clone()],
        _ => columns.to_vec(),
    }
}

/// "Roll: Result" and the like, over a table's columns.
pub(super) fn is_column_heads(line: &str) -> bool {
    const WORDS: [&str; 15] = [
        "roll",
        "die",
        "d4",
        "d6",
        "d8",
        "no",
        "number",
        "result",
        "outcome",
        "text",
        "question",
        "connection",
        "motivation",
        "ability",
        "resolution",
    ];
    let mut words = line.split([' ', ':', '.', '#', '/']).filter(|word| !word.is_empty());
    words.all(|word| WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}
