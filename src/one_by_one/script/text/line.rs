//! One line of a script, and how it was set.

use crate::text;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// Whether it is set as a heading: by `#`, an underline, or bold from end to end.
    pub is_heading: bool,
    /// Whether that was by `#` or an underline, which nobody uses for mere emphasis.
    pub is_titled: bool,
    pub after_blank: bool,
    /// As it was typed, in characters.
    pub width: usize,
    pub indent: usize,
    /// Whether the break before it was meant.
    pub stands_alone: bool,
    /// If it is a row of a table.
    pub cells: Vec<String>,
}

/// Undoes what an editor or a PDF does to typed characters.
pub(super) fn plain_characters(raw: &str) -> String {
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

/// The text after a word that opens it in any letter case.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}
