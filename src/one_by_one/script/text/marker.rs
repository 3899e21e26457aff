//! What opens a row or an item of a list: a number, a range, a letter or a bullet.

use crate::one_by_one::script::dashes::DASHES;

const BULLETS: [char; 12] = ['-', '*', '+', '•', '◦', '▪', '■', '●', '○', '·', '–', '\u{f0b7}'];
const ROMAN: [&str; 8] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"];

/// What a line opens with, to make it a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    /// A number or a range. A bare one has no punctuation after it, and so may only be part of a sentence.
    Number {
        from: u8,
        to: u8,
        is_bare: bool,
    },
    /// A letter or a Roman numeral, by its value.
    Letter(u8),
    /// "2.3": a group, and a row in it.
    Nested(u8, u8),
    Bullet,
}

impl Marker {
    pub fn range(self) -> Option<(u8, u8)> {
        match self {
            Marker::Number { from, to, .. } => Some((from, to)),
            Marker::Letter(row) | Marker::Nested(_, row) => Some((row, row)),
            Marker::Bullet => None,
        }
    }
}

/// A line's marker, and the text after it.
pub(super) fn marked(line: &str) -> Option<(Marker, &str)> {
    if let Some(rest) = line.strip_prefix(BULLETS).filter(|rest| rest.starts_with(' ') || !line.is_char_boundary(1)) {
        let rest = rest.trim_start();
        let numbered = numbered(rest).filter(|(marker, _)| !matches!(marker, Marker::Number { is_bare: true, .. }));
        return Some(numbered.unwrap_or((Marker::Bullet, rest)));
    }
    numbered(line).or_else(|| lettered(line))
}

/// The same line, with a word processor's bullet for a deeper level as a plain one. Some arrive as letters.
pub(super) fn with_plain_bullet(raw: &str) -> String {
    let line = raw.trim_start();
    let mut characters = line.chars();
    let (first, rest) = (characters.next(), characters.as_str());
    let is_set_off = rest.starts_with(char::is_whitespace)
        && (rest.starts_with(['\t', '\u{a0}']) || !rest.chars().nth(1).is_some_and(char::is_lowercase));
    let bullet = match first {
        Some('o') if is_set_off => '◦',
        Some('§' | 'Ø') if is_set_off => '▪',
        Some('‣' | '⁃' | '▫' | '□' | '◆' | '❖' | '➢' | '\u{f020}'..='\u{f0b6}' | '\u{f0b8}'..='\u{f0ff}') => {
            '▪'
        }
        _ => return raw.into(),
    };
    format!("{}{bullet}{rest}", &raw[..raw.len() - line.len()])
}

/// One or two digits: a year is never a row.
fn number(text: &str) -> Option<(u8, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    Some((text[..digits].parse().ok().filter(|_| digits <= 2)?, &text[digits..]))
}

fn numbered(line: &str) -> Option<(Marker, &str)> {
    let (from, rest) = number(line.strip_prefix(['(', '[']).unwrap_or(line))?;
    if let Some((row, rest)) = nested(rest) {
        return Some((Marker::Nested(from, row), after_punctuation(rest)?.0));
    }
    let (to, rest) = range_end(from, rest).unwrap_or((from, rest));
    let (rest, is_bare) = after_punctuation(rest)?;
    Some((Marker::Number { from, to, is_bare }, rest))
}

/// The ".3" of "2.3", or the "c" of "2c".
fn nested(text: &str) -> Option<(u8, &str)> {
    let letter = text.bytes().next().filter(|letter| (b'a'..=b'd').contains(letter));
    let found = letter.map(|letter| (letter - b'a' + 1, &text[1..])).or_else(|| number(text.strip_prefix('.')?));
    found.filter(|(row, _)| (1..=4).contains(row))
}

/// The "-4" of "2-4", also "2 to 4", "2, 3, 4" and "2 or 3".
fn range_end(from: u8, text: &str) -> Option<(u8, &str)> {
    let spaced = text.trim_start();
    let span = spaced.trim_start_matches(DASHES);
    let span = Some(span).filter(|span| span.len() < spaced.len()).or_else(|| spaced.strip_prefix("to "));
    if let Some(span) = span.or_else(|| spaced.strip_prefix("..")) {
        return number(span.trim_start()).filter(|(_, rest)| after_punctuation(rest).is_some());
    }
    let listed = [",", "/", "&", "or ", "and "].iter().find_map(|word| spaced.strip_prefix(word))?;
    let (next, rest) = number(listed.trim_start()).filter(|(next, _)| *next == from + 1)?;
    Some(range_end(next, rest).unwrap_or((next, rest)))
}

/// The text after a marker's punctuation, and whether there was none.
fn after_punctuation(text: &str) -> Option<(&str, bool)> {
    let spaced = text.trim_start();
    let after_dash = spaced.strip_prefix(DASHES).filter(|rest| rest.starts_with(' '));
    let after_stop =
        spaced.strip_prefix(['.', ')', ']', ':']).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    match after_dash.or(after_stop) {
        Some(rest) => Some((rest.strip_prefix([')', ':']).unwrap_or(rest).trim_start(), false)),
        None => (text.is_empty() || text.starts_with(' ')).then_some((spaced, true)),
    }
}

fn lettered(line: &str) -> Option<(Marker, &str)> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let word = word.strip_suffix(['.', ')'])?.trim_start_matches('(').to_ascii_lowercase();
    let value = match word.as_bytes() {
        [letter @ b'a'..=b'h'] => letter - b'a',
        _ => ROMAN.iter().position(|roman| *roman == word)? as u8,
    };
    Some((Marker::Letter(value + 1), rest))
}
