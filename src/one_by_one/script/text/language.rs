//! A script in another language: finding which, and putting its keys and outcomes into the words that the reader knows.

use super::heading::Heading;
use super::line::Line;
use super::{marker, wrapping};
use crate::one_by_one::odds::Outcome;
use crate::text;
use crate::vocabulary::Vocabulary;

pub(super) const KEYS: [&str; 8] =
    ["Title", "Author", "Credit", "Hook", "Content notes", "Poster", "Language", "Monster name"];

/// A language is declared near the top.
const LINES_LOOKED_AT: usize = 40;

/// Every word of the format that a language may have its own for.
pub fn format_words() -> Vec<String> {
    let others = KEYS.into_iter().chain(Outcome::ALL.map(Outcome::words)).chain(["Then", "Place"]).map(String::from);
    Heading::all().map(Heading::words).chain(others).collect()
}

fn declared(lines: &[Line]) -> Option<String> {
    let is_key = |key: &str| {
        key.trim().eq_ignore_ascii_case("Language")
            || Vocabulary::all().any(|(_, it)| it.english(key) == Some("Language"))
    };
    let (_, value) =
        lines.iter().take(LINES_LOOKED_AT).filter_map(|it| it.text.split_once(':')).find(|it| is_key(it.0))?;
    code(value)
}

/// From a code, or a language's own name.
pub(super) fn code(value: &str) -> Option<String> {
    let named = Vocabulary::all()
        .chain([("en", Vocabulary::default())])
        .find(|(_, it)| text::same_name(it.word("English"), value));
    named.map(|(code, _)| code.into()).or_else(|| text::language_code(value))
}

/// The declared language, or else the one that has most of the headings. Empty if that is English.
pub(super) fn of(lines: &[Line]) -> String {
    let headings = |named: &dyn Fn(&str) -> Option<Heading>| {
        let words = lines.iter().map(|line| marker::marked(&line.text).map_or(&*line.text, |(_, words)| words));
        words.filter(|words| named(words).is_some_and(Heading::is_required)).count()
    };
    declared(lines).unwrap_or_else(|| {
        let in_english = headings(&Heading::named);
        let others = Vocabulary::all().map(|(code, it)| (headings(&|words| Heading::named(it.english(words)?)), code));
        others.filter(|(count, _)| *count > in_english).max().map(|(_, code)| code.into()).unwrap_or_default()
    })
}

/// "Autor: Ada" as "Author: Ada".
pub(super) fn with_english_key(line: &mut Line, vocabulary: Vocabulary) {
    let keyed = line.text.split_once(':').and_then(|(key, value)| Some((vocabulary.english(key)?, value)));
    if let Some((key, value)) = keyed.filter(|(key, _)| KEYS.contains(key)) {
        line.text = format!("{key}:{value}");
    }
}

pub(super) fn with_english_outcomes(line: &mut Line, vocabulary: Vocabulary) {
    line.text = in_english(&line.text, vocabulary);
    line.cells.iter_mut().for_each(|cell| *cell = in_english(cell, vocabulary));
    line.stands_alone &= !wrapping::opens_with_then(&line.text);
}

/// A row with its outcome, and its word for "Then", in English.
pub(super) fn in_english(row: &str, vocabulary: Vocabulary) -> String {
    let words = marker::marked(row).map_or(row, |(_, words)| words);
    let end = words.find([':', '.', '–', '—']).or(words.find(" - ")).unwrap_or(words.len());
    let outcome = vocabulary.english(&words[..end]).filter(|it| Outcome::ALL.map(Outcome::words).contains(it));
    let row = outcome.map_or_else(|| row.into(), |it| [&row[..row.len() - words.len()], it, &words[end..]].concat());
    let then = |piece: &str| {
        let before = piece.strip_suffix(':')?.trim_end();
        let (at, _) = before.char_indices().rev().nth(vocabulary.word("Then").chars().count() - 1)?;
        let is_a_word = !before[..at].ends_with(char::is_alphanumeric);
        (is_a_word && vocabulary.english(&before[at..]) == Some("Then")).then(|| format!("{}Then:", &before[..at]))
    };
    row.split_inclusive(':').map(|piece| then(piece).unwrap_or_else(|| piece.into())).collect()
}

/// French sets a space before some marks, which must not let one begin a line.
pub(super) fn unbreakable(words: String) -> String {
    [" ?", " !", " :", " ;", " »", "« "].into_iter().fold(words, |words, spaced| match words.contains(spaced) {
        true => words.replace(spaced, &spaced.replace(' ', "\u{a0}")),
        false => words,
    })
}
