//! Telling whether two names or words are the same, however they were typed.

use crate::text::{composed, lower_case, single_spaced};
use std::borrow::Cow;

/// Whether two names would be taken for the same one at the table.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    // Every condition holds names against every label and figure, so the usual case makes no copy.
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.split_whitespace().flat_map(|word| word.bytes().chain(*b" ")).map(|letter| letter.to_ascii_lowercase())
    }
    match one.is_ascii() && other.is_ascii() {
        true => letters(one).eq(letters(other)),
        false => folded_name(one) == folded_name(other),
    }
}

pub(crate) fn folded_name(name: &str) -> String {
    lower_case(&composed(&single_spaced(name)))
}

/// The known word that a typed one is, or is a slip for. Letter case does not count.
pub(crate) fn likely<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = folded_name(typed);
    let typed_length = typed.chars().count();
    // Every short line of a script is held against every word of a heading, so the common cases are kept cheap.
    let near = |word: &'a str| {
        let is_folded = word.bytes().all(|letter| letter.is_ascii_lowercase());
        let folded = if is_folded { Cow::from(word) } else { folded_name(word).into() };
        let length = folded.chars().count();
        // A short word is too like others to forgive it much.
        let allowed = match length {
            8.. => 2,
            4.. if folded.chars().next() == typed.chars().next() => 1,
            _ => return (typed == folded).then_some((0, word)),
        };
        let slips = (typed_length.abs_diff(length) <= allowed).then(|| strsim::osa_distance(&typed, &folded))?;
        (slips <= allowed).then_some((slips, word))
    };
    known.into_iter().filter_map(near).min_by_key(|near| near.0).map(|near| near.1)
}

/// Whether a typed word is a known one with two neighbouring letters swapped, or a long one with an inner letter
/// missing. Unlike a wrong letter, which makes "rope" of "role", neither makes another word of any of ours.
pub(crate) fn is_mistyped(typed: &str, known: &str) -> bool {
    let [typed, known] = [typed, known].map(|word| folded_name(word).chars().collect::<Vec<_>>());
    let changed = |change: &dyn Fn(&mut Vec<char>)| {
        let mut word = known.clone();
        change(&mut word);
        word == typed
    };
    let is_swapped = known.len() >= 5 && (1..known.len()).any(|at| changed(&|word| word.swap(at - 1, at)));
    is_swapped || known.len() >= 7 && (1..known.len() - 1).any(|at| changed(&|word| _ = word.remove(at)))
}

/// "de" or "pt-BR", if that is what was typed.
pub(crate) fn language_code(typed: &str) -> Option<String> {
    let (language, region) = typed.trim().split_once(['-', '_']).unwrap_or((typed.trim(), ""));
    let is_part =
        |part: &str, most: usize| (2..=most).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic());
    let code = [language.to_ascii_lowercase(), region.to_ascii_uppercase()].join("-");
    (is_part(language, 3) && (region.is_empty() || is_part(region, 2))).then(|| code.trim_end_matches('-').into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_differ_by_more_than_case_spacing_or_how_an_accent_is_stored() {
        assert!(same_name(" ZOË  Ann", "zoe\u{308} ann"));
        assert!(!same_name("Zoe", "Zoë"));
    }
}
