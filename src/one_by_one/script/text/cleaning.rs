//! Taking off a script's lines the marks that Markdown, word processors and PDFs put on them.

use super::line::{Line, plain_characters};
use super::{cells, marker, wrapping};
use crate::text;

/// The lines that say something.
pub(super) fn clean_lines(source: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut after_blank = true;
    for (number, raw) in (1..).zip(text::lines(source)) {
        let raw = &marker::with_plain_bullet(&without_colours(raw));
        let cells = cells::of(raw);
        let plain = plain_characters(raw);
        if is_decoration(&plain) {
            let underlines = !after_blank && plain.starts_with("==");
            if let Some(last) = lines.last_mut().filter(|_| underlines) {
                (last.is_heading, last.is_titled) = (true, true);
            }
            after_blank = true;
            continue;
        }
        let said = without_markdown(&if cells.is_empty() { plain } else { cells::joined(&cells) });
        let (width, indent) = (raw.trim_end().chars().count(), raw.len() - raw.trim_start().len());
        let line = Line { number, after_blank, width, indent, cells, ..said };
        after_blank = line.text.is_empty();
        if !after_blank {
            lines.push(line);
        }
    }
    wrapping::mark_breaks(&mut lines);
    lines
}

/// Text that is copied from a terminal has codes such as "ESC[1;32m" in it.
fn without_colours(raw: &str) -> String {
    let mut pieces = raw.split("\u{1b}[");
    let start = pieces.next();
    let after_code = pieces.map(|piece| piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or(piece, |it| it.1));
    start.into_iter().chain(after_code).collect()
}

/// Blank lines, rules, code fences, table borders and "Page 3 of 4".
fn is_decoration(line: &str) -> bool {
    let is_page_number = |line: &str| {
        let mut words = line.split(' ');
        words.next().is_some_and(|first| first.eq_ignore_ascii_case("page"))
            && line.len() > 5
            && words.all(|word| word == "of" || word.parse::<u16>().is_ok())
    };
    line.chars().all(|c| "-=_*|:+ ".contains(c)) || line.starts_with("```") || is_page_number(line)
}

fn without_markdown(line: &str) -> Line {
    let mut text = line.trim_start_matches(['>', ' ']);
    let unhashed = text.trim_start_matches('#');
    // "#1" is a row's number.
    let is_titled = unhashed.len() < text.len() && !unhashed.starts_with(|c: char| c.is_ascii_digit());
    text = if is_titled { unhashed.trim_end_matches('#').trim() } else { unhashed };

    let is_bold = ["**", "__"].iter().any(|mark| {
        let inner = text.trim_end_matches(':').strip_prefix(mark).and_then(|text| text.strip_suffix(mark));
        inner.is_some_and(|inner| !inner.contains(mark))
    });
    // A run of underscores is a blank to fill in, not bold.
    let mut text = if text.contains("___") { text.replace("**", "") } else { text.replace("**", "").replace("__", "") };
    if text.starts_with('|') {
        text = table_row(&text);
    }
    let italic = |mark: char| text.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.contains(mark));
    let text = text::single_spaced(italic('*').or(italic('_')).unwrap_or(&text));
    Line { text, is_heading: is_titled || is_bold, is_titled, ..Line::default() }
}

/// "| 1 | Lead dies | Text |" as "1: Lead dies: Text".
fn table_row(row: &str) -> String {
    let cells = row.split('|').map(|cell| cell.trim().trim_end_matches(':')).filter(|cell| !cell.is_empty());
    cells.collect::<Vec<_>>().join(": ")
}
