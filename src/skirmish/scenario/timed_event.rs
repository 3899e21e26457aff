//! Something that happens in a set turn: its story, and its directions for the umpire.

use crate::text::NAME_LIMIT;
use crate::vocabulary::Vocabulary;
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TimedEvent {
    pub turn: u8,
    pub text: String,
    /// The names of the hidden enemies that it brings on.
    pub reveals: Vec<String>,
}

impl TimedEvent {
    pub const TURNS: RangeInclusive<i32> = 1..=99;

    /// What happens, for the table and the report.
    pub fn story(&self) -> &str {
        self.text[..self.text.len() - self.directions().len()].trim_end()
    }

    /// The rest of the text, from a later line that opens with "Umpire:" in any of our languages.
    pub fn directions(&self) -> &str {
        let mut lines = self.text.match_indices('\n').map(|(at, _)| self.text[at + 1..].trim_start_matches(' '));
        let is_umpire = |word: &str| {
            word.eq_ignore_ascii_case("Umpire")
                || Vocabulary::all().any(|(_, it)| it.english(word.trim()) == Some("Umpire"))
        };
        let opens = |rest: &&str| {
            rest.char_indices().take(NAME_LIMIT).find(|(_, c)| *c == ':').is_some_and(|(at, _)| is_umpire(&rest[..at]))
        };
        lines.find(opens).unwrap_or_default()
    }
}
