//! Turning the lines of a table into rows, each under its right number.

use super::line::{self, Line, Marker};
use crate::problem::{Problem, quoted};
use crate::text::listed;
use crate::tr;
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    range: Option<(u8, u8)>,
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
        let mut markers: Vec<_> = lines.iter().map(|line| line::marked(&line.text)).collect();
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
        let mut rows: Vec<Row> = Vec::new();
        for (line, marker) in lines.iter().zip(markers) {
            match (marker, rows.last_mut()) {
                (Some((marker, text)), _) => {
                    rows.push(Row { line: line.number, text: (*text).into(), range: marker.range() });
                }
                (None, Some(row)) if carries_on(row, line) => line::join(&mut row.text, &line.text),
                (None, _) => self.fault(
                    line.number,
                    tr!(
                        "{text} is in no row. Number it, join it to the row above, or remove it.",
                        text = quoted(&line.text)
                    ),
                ),
            }
        }
        rows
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
                    tr!("There are no rows {list}. Add a line for each, starting with its number.", list = listed(gaps))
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
                line::join(&mut row.text, &line.text)
            }
            _ => rows.push(Row { line: line.number, text: line.text.clone(), range: None }),
        }
    }
    rows
}

/// Whether a line with no marker can only be the rest of the text before it.
pub(super) fn is_wrapped(before: &str, line: &str) -> bool {
    !line::is_finished(before) && line.starts_with(char::is_lowercase) && !before.starts_with(char::is_lowercase)
        || line::after_word(line, "then:").is_some()
}

/// After a blank line, a whole sentence may be a note or a misspelt heading, and is not taken for part of a row.
fn carries_on(row: &Row, line: &Line) -> bool {
    let is_unfinished = !line::is_finished(&row.text) || line.text.starts_with(char::is_lowercase);
    !line.after_blank || is_unfinished || line::after_word(&line.text, "then:").is_some()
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
