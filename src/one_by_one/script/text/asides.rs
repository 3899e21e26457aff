//! Lines that were read as text, and look like a note or a heading that scripts do not have.

use super::heading::Heading;
use super::line::Line;
use super::outline::Body;
use super::{cells, marker, resolutions, wrapping};
use crate::one_by_one::script::section::Section;
use crate::problem::{Problem, quoted};
use crate::tr;

const REMINDERS: [&str; 5] = ["TODO", "FIXME", "TBD", "XXX", "NB"];
/// A longer line with no full stop is more likely to be prose.
const MOST_WORDS: usize = 4;

pub(super) fn warnings(body: &Body) -> Vec<Problem> {
    // Names and groups look like headings by their nature.
    let has_labels = matches!(body.heading, Heading::Section(Section::Names | Section::Connections));
    let is_aside = |(at, line): &(usize, &Line)| {
        let goes_on = body.lines.get(at + 1).is_some_and(|next| wrapping::is_wrapped(&line.text, &next.text));
        is_a_reminder(line) || !has_labels && *at > 0 && !goes_on && is_a_label(&body.lines[at - 1], line)
    };
    let warning = |(_, line): (_, &Line)| {
        let text = quoted(&line.text);
        let message =
            tr!("{text} will be read out with the text round it. If it is a note or a heading, remove it.", text);
        Problem::on_line(line.number, &body.heading.words(), message).warning()
    };
    body.lines.iter().enumerate().filter(is_aside).map(warning).collect()
}

fn is_a_reminder(line: &Line) -> bool {
    let first = line.text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default();
    // In Spanish, "todo" is an everyday word.
    let is_a_key = line.text.split_once(first).is_some_and(|(_, after)| after.trim_start().starts_with(':'));
    REMINDERS.contains(&first) || first.eq_ignore_ascii_case("todo") && is_a_key
}

fn is_a_label(before: &Line, line: &Line) -> bool {
    let is_a_rows_own = |line: &Line| marker::marked(&line.text).is_some_and(|(_, words)| words.is_empty());
    let is_short = line.text.split(' ').count() <= MOST_WORDS && line.text.starts_with(char::is_uppercase);
    let is_part_of_a_table = !line.cells.is_empty()
        || marker::marked(&line.text).is_some()
        || is_a_rows_own(before)
        || cells::is_column_heads(&line.text)
        || resolutions::is_only(&line.text).is_some();
    let has_no_ending = line.text.ends_with(|c: char| c.is_alphanumeric() || c == ':');
    is_short && has_no_ending && line.stands_alone && wrapping::is_finished(&before.text) && !is_part_of_a_table
}
