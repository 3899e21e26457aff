//! Turning the lines of a table into rows, each under its right number.

use super::cells::is_column_heads;
use super::line::Line;
use super::marker::Marker;
use super::wrapping::is_wrapped;
use super::{marker, resolutions, wrapping};
use crate::problem::{Problem, quoted};
use crate::tr;
use crate::words::list;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    range: Option<(u8, u8)>,
    indent: usize,
    doubtful_lines: usize,
    is_connection: bool,
}

impl Row {
    /// The places in its table that it fills, counted from 0.
    pub fn span(&self) -> Range<usize> {
        self.range.map_or(0..0, |(from, to)| usize::from(from) - 1..usize::from(to))
    }
}

/// A table being read: where it is, and how many rows it must have.
pub(super) struct Table<'a> {
    pub place: &'a str,
    pub heading_line: usize,
    pub size: u8,
    /// Whether a number may come again straight away, for another telling of its row.
    pub has_tellings: bool,
    pub problems: &'a mut Vec<Problem>,
}

impl Table<'_> {
    /// The rows that have text and a place of their own in the table.
    pub fn read(mut self, lines: &[Line]) -> Vec<Row> {
        let lines = &lines[lines.iter().take_while(|line| is_column_heads(&line.text)).count()..];
        let markers = self.row_markers(lines);
        let rows = if markers.iter().all(Option::is_none) { unmarked(lines) } else { self.gather(lines, &markers) };
        let rows = self.renumbered(rows);
        self.place_rows(rows)
    }

    fn fault(&mut self, line: usize, message: String) {
        self.problems.push(Problem::on_line(line, self.place, message));
    }

    /// Each line's marker, where it really starts a row. A wrapped line may open with a number or a dash too.
    fn row_markers<'l>(&self, lines: &'l [Line]) -> Vec<Option<(Marker, &'l str)>> {
        let mut markers: Vec<_> = lines.iter().map(|line| marker::marked(&line.text)).collect();
        let punctuated = |marker: &Marker| matches!(marker, Marker::Number { is_bare: false, .. } | Marker::Nested(..));
        let has_punctuated = markers.iter().flatten().any(|(marker, _)| punctuated(marker));
        let first = markers.iter().flatten().map(|(marker, _)| *marker).next();
        let is_doubtful = |&(marker, text): &(Marker, &str)| match (marker, first) {
            (Marker::Number { is_bare: true, .. }, Some(Marker::Number { .. })) => {
                has_punctuated || text.starts_with(char::is_lowercase)
            }
            (Marker::Number { is_bare, .. }, _) => is_bare,
            (Marker::Bullet, first) => first != Some(Marker::Bullet),
            (Marker::Letter(_), first) => !matches!(first, Some(Marker::Letter(_))),
            (Marker::Nested(..), first) => !matches!(first, Some(Marker::Nested(..))),
        };
        let mut claimed = [false; 256];
        for (from, to) in
            markers.iter().flatten().filter(|found| !is_doubtful(found)).filter_map(|found| found.0.range())
        {
            (from..=to).for_each(|number| claimed[usize::from(number)] = true);
        }

        let mut last = 0;
        for marker in &mut markers {
            let Some(found) = marker else { continue };
            // A doubtful number is a row only where that row is wanted. Twice is then reported, not guessed at.
            let is_wanted = matches!(found.0, Marker::Number { from, .. }
                if (last..=last + 1).contains(&from) && (1..=self.size).contains(&from) && !claimed[usize::from(from)]);
            if is_doubtful(found) && !is_wanted {
                *marker = None;
            } else if let Some((_, to)) = found.0.range() {
                last = to;
            }
        }
        markers
    }

    fn gather(&mut self, lines: &[Line], markers: &[Option<(Marker, &str)>]) -> Vec<Row> {
        let last_marker = markers.iter().rposition(Option::is_some);
        let (mut rows, mut is_lost) = (Vec::<Row>::new(), false);
        for (at, (line, marker)) in lines.iter().zip(markers).enumerate() {
            if let Some((marker, text)) = marker {
                let (text, range, is_connection) = ((*text).into(), marker.range(), self.size == 4);
                rows.push(Row {
                    line: line.number,
                    text,
                    range,
                    indent: line.indent,
                    doubtful_lines: 0,
                    is_connection,
                });
                is_lost = false;
                continue;
            }
            let is_at_the_end = Some(at) > last_marker || self.is_whole(&rows);
            if !is_lost
                && belongs(&rows, line, is_at_the_end)
                && let Some(row) = rows.last_mut()
            {
                row.take(line);
            } else if !is_lost {
                // One message serves for the lines that follow, too.
                let text = quoted(&line.text);
                self.fault(
                    line.number,
                    tr!("{text} is in no row. Number it, join it to the row above, or remove it.", text),
                );
                is_lost = true;
                if is_at_the_end && !rows.is_empty() {
                    break;
                }
            }
        }
        rows
    }

    /// Whether the rows have run from the table's first number to its last.
    fn is_whole(&self, rows: &[Row]) -> bool {
        let [first, last] = [rows.first(), rows.last()].map(|row| row?.range);
        first.zip(last).is_some_and(|((from, _), (_, to))| (from, to) == (1, self.size))
    }

    /// Numbers the rows in order, where there are just enough and their own numbers say nothing else.
    fn renumbered(&mut self, mut rows: Vec<Row>) -> Vec<Row> {
        let Some(&Row { line, range: first, .. }) = rows.first() else { return rows };
        let is_full = rows.len() == usize::from(self.size);
        let is_uncounted = rows.iter().all(|row| row.range.is_none());
        let is_all_ones = is_full && rows.iter().all(|row| row.range == Some((1, 1)));
        // A word processor carries its count on from the list before, and programmers count from 0.
        let start = first.map(|(from, _)| from).filter(|&start| is_full && start != 1);
        let is_shifted = start.is_some_and(|start| (start..).zip(&rows).all(|(n, row)| row.range == Some((n, n))));

        if is_uncounted && !is_full {
            let (count, size) = (rows.len(), self.size);
            self.fault(
                line,
                tr!(
                    "These rows have no numbers, and there are {count}, not {size}. Number them 1 to {size}.",
                    count,
                    size
                ),
            );
            rows.truncate(size.into());
        }
        if let Some(start) = start.filter(|_| is_shifted) {
            let message =
                tr!("These rows are numbered from {start}, and are read as 1 to {size}.", start, size = self.size);
            self.problems.push(Problem::on_line(line, self.place, message).warning());
        }
        if is_uncounted || is_all_ones || is_shifted {
            (1..).zip(&mut rows).for_each(|(number, row)| row.range = Some((number, number)));
        }
        rows
    }

    fn place_rows(&mut self, mut rows: Vec<Row>) -> Vec<Row> {
        let size = self.size;
        let mut line_of: Vec<Option<usize>> = vec![None; size.into()];
        // Beside a gap, a number that comes twice is far more likely to be a slip.
        let is_covered =
            |number: u8| rows.iter().any(|row| row.range.is_some_and(|(from, to)| (from..=to).contains(&number)));
        let has_tellings = self.has_tellings && (1..=size).all(is_covered);
        let mut last = None;
        rows.retain(|row| {
            let is_retold = has_tellings && last == row.range;
            let (from, to) = row.range.unwrap_or((0, 0));
            let fault = if from > to {
                tr!("The range {from}-{to} runs backwards. Write {to}-{from}.", from, to)
            } else if from == 0 || to > size {
                tr!("{text} needs a number from 1 to {size}.", size, text = quoted(&row.text))
            } else if let Some((at, line)) = row.span().find_map(|at| Some((at, line_of[at]?))).filter(|_| !is_retold) {
                tr!("Row {row} is already on line {line}. Renumber or remove one of them.", line, row = at + 1)
            } else {
                line_of[row.span()].fill(Some(row.line));
                last = row.range;
                if !row.text.is_empty() {
                    return true;
                }
                tr!("Row {from} is empty. Write its text after the number.", from)
            };
            self.fault(row.line, fault);
            false
        });
        self.report_gaps(&line_of);
        rows
    }

    fn report_gaps(&mut self, line_of: &[Option<usize>]) {
        let Some(first_gap) = line_of.iter().position(Option::is_none) else { return };
        let gaps: Vec<String> =
            (1..=line_of.len()).filter(|n| line_of[n - 1].is_none()).map(|n| n.to_string()).collect();
        let next_row = line_of[first_gap..].iter().flatten().next();
        let line = *next_row.or(line_of.iter().flatten().next_back()).unwrap_or(&self.heading_line);
        self.fault(
            line,
            match &gaps[..] {
                [gap] => tr!("There is no row {gap}. Add a line that starts “{gap}.”", gap),
                gaps => {
                    tr!(
                        "There are no rows {list}. Add a line for each, starting with its number.",
                        list = list(gaps.to_vec())
                    )
                }
            },
        );
    }
}

/// Rows whose numbers were lost in pasting: a line each, or a paragraph each where lines wrap.
fn unmarked(lines: &[Line]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for line in lines {
        match rows.last_mut() {
            Some(row) if !line.after_blank && is_wrapped(&row.text, &line.text) => {
                wrapping::join(&mut row.text, &line.text)
            }
            _ => rows.push(Row { line: line.number, text: line.text.clone(), ..Row::default() }),
        }
    }
    rows
}

/// Between two rows a line can hardly be anything but the rest of the first. After the last it may be a sign-off.
fn belongs(rows: &[Row], line: &Line, is_at_the_end: bool) -> bool {
    let Some((row, others)) = rows.split_last().filter(|(row, _)| carries_on(row, line)) else { return false };
    let is_like_the_others = || row.doubtful_lines < usual_doubtful_lines(&others[..others.len().min(8)]);
    !row.has_doubt_of(line) || !line.after_blank && (!is_at_the_end || is_like_the_others())
}

/// After a blank line, a whole sentence may be a note or a misspelt heading, and is not taken for part of a row.
fn carries_on(row: &Row, line: &Line) -> bool {
    let is_unfinished = !wrapping::is_finished(&row.text) || line.text.starts_with(char::is_lowercase);
    !line.after_blank || is_unfinished || wrapping::opens_with_then(&line.text)
}

impl Row {
    /// Whether a line is what the row still lacks, as when each of a table's cells is on a line of its own.
    fn waits_for(&self, line: &Line) -> bool {
        let is_label = self.text.len() < 200 && !self.text.contains([':', '?']) && !wrapping::is_finished(&self.text);
        is_label && (self.is_connection && line.text.ends_with('?') || resolutions::is_only(&self.text).is_some())
    }

    /// Whether a line may as well be something else as the rest of this row.
    fn has_doubt_of(&self, line: &Line) -> bool {
        let is_open = self.text.is_empty() || self.text.ends_with(':') || self.waits_for(line);
        line.stands_alone && !is_open && line.indent <= self.indent && sub_bullet(line).is_none()
    }

    fn take(&mut self, line: &Line) {
        self.doubtful_lines += usize::from(self.has_doubt_of(line));
        if line.stands_alone && !self.text.is_empty() && self.waits_for(line) {
            self.text.push(':');
        }
        wrapping::join(&mut self.text, sub_bullet(line).unwrap_or(&line.text));
    }
}

/// The words after a bullet of the second level.
fn sub_bullet(line: &Line) -> Option<&str> {
    line.text.strip_prefix(['◦', '○']).filter(|_| line.stands_alone).map(str::trim_start)
}

/// How many lines of their own the rows mostly have after their first.
fn usual_doubtful_lines(rows: &[Row]) -> usize {
    let mut counts: Vec<usize> = rows.iter().map(|row| row.doubtful_lines).collect();
    counts.sort();
    counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
