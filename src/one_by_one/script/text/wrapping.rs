//! Telling a line that was wrapped from one that its writer began.

use super::line::Line;
use super::{line, marker, placeholders};
use std::ops::RangeInclusive;

/// No page is narrower, in characters.
const NARROWEST: usize = 20;

/// Marks each line that cannot be the rest of the one before it.
pub(super) fn mark_breaks(lines: &mut [Line]) {
    let full = full_widths(lines);
    for at in 1..lines.len() {
        let (before, line) = (&lines[at - 1], &lines[at]);
        let first_word = line.text.split(' ').next().unwrap_or_default().chars().count();
        let did_not_fit = |full: &RangeInclusive<usize>| {
            !line.after_blank && before.width + 1 + first_word >= *full.start() && before.width <= *full.end()
        };
        let goes_on = is_mid_sentence(before, line) || opens_with_then(&line.text) || opens_in_a_tag(&line.text);
        lines[at].stands_alone = !goes_on && !full.as_ref().is_some_and(did_not_fit);
    }
}

fn is_mid_sentence(before: &Line, line: &Line) -> bool {
    !is_finished(&before.text) && line.text.starts_with(char::is_lowercase)
}

/// How wide a full line is, going by those that break in mid-sentence. `None` if the text is not wrapped.
fn full_widths(lines: &[Line]) -> Option<RangeInclusive<usize>> {
    let is_broken = |[before, line]: &&[Line; 2]| {
        let is_prose = !before.is_heading && !before.text.starts_with(char::is_lowercase);
        is_prose && !line.after_blank && is_mid_sentence(before, line) && marker::marked(&line.text).is_none()
    };
    let widths = lines.array_windows().filter(is_broken).map(|[before, _]| before.width);
    let mut widths: Vec<usize> = widths.filter(|&width| width >= NARROWEST).collect();
    widths.sort();
    // Letters differ in width, so full lines differ in length.
    Some(widths.get(widths.len() / 2)? * 9 / 10..=widths.last()? * 5 / 4 + NARROWEST / 2)
}

pub(super) fn opens_with_then(line: &str) -> bool {
    line::after_word(line, "then:").is_some()
}

/// A row's tags may wrap on to a line of their own, even in the middle of one.
pub(super) fn opens_in_a_tag(line: &str) -> bool {
    let inside = line.split_once('}').map_or(line, |(inside, _)| inside);
    match inside.strip_prefix('{') {
        Some(inside) => !placeholders::is_placeholder(inside.trim_start_matches('{')),
        None => inside.len() < line.len() && !inside.contains('{'),
    }
}

/// Whether a line with no marker can only be the rest of the text before it.
pub(super) fn is_wrapped(before: &str, line: &str) -> bool {
    !is_finished(before) && line.starts_with(char::is_lowercase) && !before.starts_with(char::is_lowercase)
        || opens_with_then(line)
}

/// Whether text stops at the end of a sentence, so that the next line is less likely to be the rest of it.
pub(super) fn is_finished(text: &str) -> bool {
    without_last_tags(text).trim_end_matches(['"', '\'', ')', '*', '_']).ends_with(['.', '?', '!'])
}

/// Tags stand after a sentence's full stop. A placeholder there starts the next sentence.
fn without_last_tags(text: &str) -> &str {
    /// In characters. It keeps the cost of a line from growing with the text before it.
    const LOOKED_AT: usize = 300;
    let mut end = text.len();
    for (open, _) in text.char_indices().rev().take(LOOKED_AT).filter(|&(_, c)| c == '{') {
        match text.get(open + 1..end).and_then(|rest| rest.trim_end().strip_suffix('}')) {
            Some(inside) if !placeholders::is_placeholder(inside.trim_end_matches('}')) => end = open,
            _ => break,
        }
    }
    text[..end].trim_end()
}

/// Adds a wrapped line to the text before it.
pub(super) fn join(text: &mut String, wrapped: &str) {
    let breaks_a_word = text.strip_suffix('-').is_some_and(|before| before.ends_with(char::is_alphabetic));
    if text.ends_with('\u{ad}') {
        text.pop();
    } else if !text.is_empty() && !breaks_a_word {
        text.push(' ');
    }
    *text += wrapped;
}
