//! One line of a script, without the marks that Markdown, word processors and PDFs put on it.

use crate::text;

const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
const BULLETS: [char; 12] = ['-', '*', '+', '•', '◦', '▪', '■', '●', '○', '·', '–', '\u{f0b7}'];
const ROMAN: [&str; 8] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"];

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// Whether it is set as a heading: by `#`, an underline, or bold from end to end.
    pub is_heading: bool,
    /// Whether that was by `#` or an underline, which nobody uses for mere emphasis.
    pub is_titled: bool,
    pub after_blank: bool,
}

/// The lines that say something.
pub(super) fn clean_lines(source: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut after_blank = true;
    for (number, raw) in (1..).zip(text::lines(source)) {
        let plain = plain_characters(raw);
        if is_decoration(&plain) {
            let underlines = !after_blank && plain.starts_with("==");
            if let Some(last) = lines.last_mut().filter(|_| underlines) {
                (last.is_heading, last.is_titled) = (true, true);
            }
            after_blank = true;
            continue;
        }
        let line = without_markdown(number, &plain, after_blank);
        after_blank = line.text.is_empty();
        if !after_blank {
            lines.push(line);
        }
    }
    lines
}

/// Undoes what an editor or a PDF does to typed characters.
fn plain_characters(raw: &str) -> String {
    let mut plain = String::with_capacity(raw.len());
    let mut characters = raw.trim_end_matches('\\').chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '\\' if characters.peek().is_some_and(char::is_ascii_punctuation) => {}
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => {}
            // A soft hyphen matters only where a line was broken at it.
            '\u{ad}' if characters.peek().is_some() => {}
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '…' => plain += "...",
            'ﬀ' => plain += "ff",
            'ﬁ' => plain += "fi",
            'ﬂ' => plain += "fl",
            'ﬃ' => plain += "ffi",
            'ﬄ' => plain += "ffl",
            c if c.is_control() => plain.push(' '),
            c => plain.push(c),
        }
    }
    text::composed(&text::single_spaced(&plain))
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

fn without_markdown(number: usize, line: &str, after_blank: bool) -> Line {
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
    Line { number, text, is_heading: is_titled || is_bold, is_titled, after_blank }
}

/// "| 1 | Lead dies | Text |" as "1: Lead dies: Text".
fn table_row(row: &str) -> String {
    let cells = row.split('|').map(|cell| cell.trim().trim_end_matches(':')).filter(|cell| !cell.is_empty());
    cells.collect::<Vec<_>>().join(": ")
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
            Some(inside) if !super::placeholders::is_placeholder(inside.trim_end_matches('}')) => end = open,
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

/// The text before and after the first dash that stands between spaces, or the first long dash.
pub(super) fn split_at_dash(text: &str) -> Option<(&str, &str)> {
    let is_break = |&(at, c): &(usize, char)| c == '—' || DASHES.contains(&c) && text[..at].ends_with(' ');
    let (at, _) = text.char_indices().find(is_break)?;
    Some((text[..at].trim_end(), text[at..].trim_start_matches(DASHES).trim_start()))
}

/// The text after a word that opens it in any letter case.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}
