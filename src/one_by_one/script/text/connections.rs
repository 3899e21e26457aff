//! The two levels of the Connections table.

use super::cells::is_column_heads;
use super::line::Line;
use super::marker::Marker;
use super::{marker, wrapping};
use crate::problem::{Problem, quoted};
use crate::tr;

const PLACE: &str = "Connections";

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
    let markers: Vec<Option<Marker>> =
        lines.iter().map(|line| marker::marked(&line.text).map(|found| found.0)).collect();
    let is_lazy = markers.iter().flatten().filter(|marker| marker.range() == Some((1, 1))).count() > 16;
    let after = |at: usize| (at + 1..lines.len()).take(4).find(|&next| !is_column_heads(&lines[next].text));
    let is_first_row = |at: usize| markers[at].and_then(Marker::range).is_some_and(|(from, _)| from == 1) && !is_lazy;
    let level = |at: usize| (lines[at].text.chars().next(), lines[at].indent);

    let (mut starts, mut rows_seen) = (Vec::new(), 4);
    for (at, line) in lines.iter().enumerate() {
        let next = after(at);
        // After four rows a group is due, whatever its name looks like.
        let is_due = rows_seen >= 4 && (markers[at].is_some() || line.stands_alone);
        let is_of_a_row =
            line.text.contains(['?', '/']) || line.text.starts_with('{') || wrapping::opens_in_a_tag(&line.text);
        let is_label = (!is_of_a_row || is_due) && !is_column_heads(&line.text);
        let follows_group = starts.last().is_some_and(|start| start + 1 == at);
        let opens_rows = next.is_some_and(|next| match (markers[at], markers[next]) {
            (Some(Marker::Bullet), Some(Marker::Bullet)) => {
                let is_a_level_up = level(at) != level(next) && starts.first().is_none_or(|&it| level(it) == level(at));
                is_a_level_up || is_due && !is_of_a_row
            }
            (Some(Marker::Nested(..)), _) => false,
            (_, Some(Marker::Bullet)) => true,
            (_, Some(Marker::Number { is_bare: true, .. })) if is_lower_case(&lines[next]) => false,
            // A note above the first group is no group itself.
            (None, _) if at == 0 && after(next).is_some_and(is_first_row) => false,
            _ => is_first_row(next),
        });
        let is_set_apart = line.is_titled || line.is_heading && !has_row_headings && is_label;
        if is_set_apart || is_label && !follows_group && opens_rows {
            starts.push(at);
            rows_seen = 0;
        } else if let Some(marker) = markers[at] {
            rows_seen += marker.range().map_or(1, |(from, to)| usize::from(to.saturating_sub(from)) + 1);
        }
    }
    starts
}

fn is_lower_case(line: &Line) -> bool {
    marker::marked(&line.text).is_some_and(|(_, text)| text.starts_with(char::is_lowercase))
}

/// "3.1" must stand under group 3.
fn check_nesting(group: &Line, rows: &[Line], problems: &mut Vec<Problem>) {
    let Some((number, _)) = marker::marked(&group.text).and_then(|found| found.0.range()) else { return };
    for row in rows {
        if let Some((Marker::Nested(named, _), _)) = marker::marked(&row.text)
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
