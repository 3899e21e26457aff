//! The rows of the continuing table.

use super::line::after_word;
use super::text;
use super::vocabulary::Vocabulary;
use crate::one_by_one::odds::Outcome;

/// A row's outcome, its text, and what is read after a survival roll.
pub(super) fn parse(row: &str) -> Option<(Outcome, String, String)> {
    let (outcome, rest) = opening(row)?;
    let (text, then) = split_at_then(rest).filter(|_| outcome == Outcome::SurvivalRoll).unwrap_or((rest, ""));
    Some((outcome, text.trim().into(), then.trim().into()))
}

/// The outcome that is all of a text.
pub(super) fn is_only(text: &str) -> Option<Outcome> {
    opening(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(outcome, _)| outcome)
}

/// The outcome that a row's first words are a slip for.
pub(super) fn likely_outcome(row: &str, vocabulary: Vocabulary) -> Option<&'static str> {
    text::likely(row.split_once(':')?.0, Outcome::ALL.map(|outcome| vocabulary.word(outcome.words())))
}

/// The outcome that a row opens with, and the rest of it.
pub(super) fn opening(row: &str) -> Option<(Outcome, &str)> {
    let row = row.trim_start_matches(['(', '[', '*', '_']);
    let is_end = |&(at, c): &(usize, char)| ":.,;!)]–—*_".contains(c) || c == '-' && row[..at].ends_with(' ');
    let end = row.char_indices().find(is_end).map_or(row.len(), |(at, _)| at);
    let lower = row[..end].to_ascii_lowercase();
    let words = lower.split([' ', '-']).filter(|word| !["", "the", "character"].contains(word));
    let outcome = match words.collect::<Vec<_>>()[..] {
        ["lead", "dies"] => Outcome::LeadDies,
        ["survival"] | ["survival", "roll"] => Outcome::SurvivalRoll,
        ["supporting" | "support", "dies"] => Outcome::SupportingDies,
        _ => return None,
    };
    let rest = row[end..].trim_start_matches([')', ']', '*', '_', ' ']);
    let rest = rest.strip_prefix([':', '.', ',', ';', '!', '–', '—', '-']).unwrap_or(rest);
    Some((outcome, rest.strip_prefix(['*', '_']).filter(|rest| rest.starts_with(' ')).unwrap_or(rest)))
}

fn split_at_then(text: &str) -> Option<(&str, &str)> {
    text.char_indices().find_map(|(at, _)| {
        let after = after_word(&text[at..], "then")?.trim_start().strip_prefix(':')?;
        (!text[..at].ends_with(char::is_alphanumeric)).then_some((&text[..at], after))
    })
}
