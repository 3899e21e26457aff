//! The two levels of the Connections table.

use super::line::{self, Line, Marker};
use super::rows::is_column_heads;
use super::{Connection, Tie};
use crate::problem::{Problem, quoted};
use crate::tr;

const PLACE: &str = "Connections";

/// A colon between two digits is part of a time, as in "9:30".
fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut splits = text.match_indices(':').map(|(at, _)| (&text[..at], &text[at + 1..]));
    splits.find(|(before, after)| !(before.ends_with(is_digit) && after.starts_with(is_digit)))
}

impl Connection {
    /// "Heir / Executor: What was taken?" The label ends at the colon, and a slash parts two roles.
    pub(crate) fn parse(text: &str) -> Self {
        let at_dash = || line::split_at_dash(text).filter(|(_, question)| question.contains('?'));
        let split = split_at_colon(text).or_else(at_dash).filter(|(label, _)| !label.trim().is_empty());
        let (label, question) = split.unwrap_or((text, ""));
        let tie = match label.split('/').map(str::trim).collect::<Vec<_>>()[..] {
            [one, other] if !one.is_empty() && !other.is_empty() && !label.contains('?') => {
                Tie::Roles([one.into(), other.into()])
            }
            _ => Tie::Shared(label.trim().into()),
        };
        Connection { tie, question: question.trim().into() }
    }
}

/// The lines that name the groups, as rows of their own table, and the lines under each.
pub(super) fn groups<'a>(lines: &'a [Line], problems: &mut Vec<Problem>) -> Vec<(Line, &'a [Line])> {
    let starts = group_starts(lines);
    let stray =
        lines[..starts.first().copied().unwrap_or(lines.len())].iter().find(|line| !is_column_heads(&line.text));
    if let Some(line) = stray {
        let message = tr!(
            "{text} is in no group. Put a line like “### 1. Family” above each four rows.",
            text = quoted(&line.text)
        );
        problems.push(Problem::on_line(line.number, PLACE, message));
    }
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let group = |(&start, end): (&usize, usize)| {
        let mut name = lines[start].clone();
        name.text.truncate(name.text.trim_end_matches(':').len());
        name.after_blank = true;
        check_nesting(&name, &lines[start + 1..end], problems);
        (name, &lines[start + 1..end])
    };
    starts.iter().zip(ends).map(group).collect()
}

/// A group's name is set as a heading, or else is a label that stands just above a first row.
fn group_starts(lines: &[Line]) -> Vec<usize> {
    let has_row_headings = lines.iter().filter(|line| line.is_heading).count() > 16;
    let markers: Vec<Option<Marker>> = lines.iter().map(|line| line::marked(&line.text).map(|found| found.0)).collect();
    let is_lazy = markers.iter().flatten().filter(|marker| marker.range() == Some((1, 1))).count() > 16;

    let mut starts = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let next = lines[at + 1..].iter().take(4).position(|line| !is_column_heads(&line.text)).map(|gap| at + 1 + gap);
        let is_of_a_row = line.text.contains(['?', '/']) || opens_in_a_tag(&line.text);
        let is_label = !is_of_a_row && !is_column_heads(&line.text);
        let follows_group = starts.last().is_some_and(|start| start + 1 == at);
        let opens_rows = match (markers[at], next.and_then(|next| markers[next])) {
            (Some(Marker::Bullet), Some(Marker::Bullet)) | (Some(Marker::Nested(..)), _) => false,
            (_, Some(Marker::Bullet)) => true,
            (_, Some(Marker::Number { is_bare: true, .. })) if is_lower_case(next.map(|next| &lines[next])) => false,
            (_, Some(next)) => next.range().is_some_and(|(from, _)| from == 1) && !is_lazy,
            (_, None) => false,
        };
        let is_set_apart = line.is_titled || line.is_heading && !has_row_headings && is_label;
        if is_set_apart || is_label && !follows_group && opens_rows {
            starts.push(at);
        }
    }
    starts
}

/// A row's tags may wrap on to a line of their own, even in the middle of one.
fn opens_in_a_tag(line: &str) -> bool {
    line.starts_with('{') || line.matches(['{', '}']).next() == Some("}")
}

fn is_lower_case(line: Option<&Line>) -> bool {
    line.and_then(|line| line::marked(&line.text)).is_some_and(|(_, text)| text.starts_with(char::is_lowercase))
}

/// "3.1" must stand under group 3.
fn check_nesting(group: &Line, rows: &[Line], problems: &mut Vec<Problem>) {
    let Some((number, _)) = line::marked(&group.text).and_then(|found| found.0.range()) else { return };
    for row in rows {
        if let Some((Marker::Nested(named, _), _)) = line::marked(&row.text)
            && named != number
        {
            let message = tr!(
                "This row is numbered for group {named}, but stands in group {number}. Move or renumber it.",
                named,
                number
            );
            problems.push(Problem::on_line(row.number, PLACE, message));
        }
    }
}
