//! The changes that the editor's buttons make to one line of a script.

use super::{marker, resolutions};
use crate::one_by_one::odds::Outcome;
use crate::text;
use crate::vocabulary::Vocabulary;

/// A line's indent and number, and its words.
fn parted(line: &str) -> (&str, &str) {
    let words = line.trim_start_matches([' ', '\t', '|']);
    let spaced = words.replace(['\t', '|'], " ");
    let words = marker::marked(&spaced).map_or(words, |(_, rest)| &words[words.len() - rest.len()..]);
    line.split_at(line.len() - words.len())
}

/// The line with an outcome at the start of its words, in place of any that it has or that is misspelt there.
pub fn with_outcome(line: &str, outcome: Outcome, vocabulary: Vocabulary) -> String {
    let (number, words) = parted(line);
    let is_meant_for_one = |first: &str| {
        let whole = Outcome::ALL.map(|outcome| vocabulary.word(outcome.words()));
        text::likely(first, whole.into_iter().flat_map(|it| [it, it.split(' ').next().unwrap_or(it)])).is_some()
    };
    let after_attempt =
        || words.split_once([':', '\t']).filter(|(first, _)| is_meant_for_one(first)).map(|(_, rest)| rest);
    let words = after_attempt().or_else(|| resolutions::opening(words).map(|(_, rest)| rest)).unwrap_or(words);
    let gap = if number.is_empty() || number.ends_with(char::is_whitespace) { "" } else { " " };
    format!("{number}{gap}{}: {}", vocabulary.word(outcome.words()), words.trim_start())
}

/// What another telling of this line's row opens with. `None` if the line has no number.
pub fn another_telling(line: &str) -> Option<&str> {
    Some(parted(line).0).filter(|number| number.contains(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outcome_goes_after_the_number_and_takes_the_place_of_another() {
        let lines =
            ["1. The sea.", "1. Supporting\tThe sea.", "1. Lead dise: The sea.", "2-4\tThe sea.", "The sea.", "1."];
        let expected = ["1. Lead dies: The sea."; 3].into_iter().chain([
            "2-4\tLead dies: The sea.",
            "Lead dies: The sea.",
            "1. Lead dies: ",
        ]);
        assert!(
            lines.map(|line| with_outcome(line, Outcome::LeadDies, Vocabulary::default())).into_iter().eq(expected)
        );
    }

    #[test]
    fn another_telling_has_its_rows_number() {
        assert_eq!(["2-4. The sea.", "- The sea."].map(another_telling), [Some("2-4. "), None]);
    }
}
