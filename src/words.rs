//! Putting words together, as the language does.

use crate::text::isolated;
use crate::translate::fill;
use crate::{text, tr};

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    crate::translate::list(&items.into_iter().map(|item| isolated(&item)).collect::<Vec<_>>())
}

/// Separate facts on one line, leaving out any that is empty.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).map(|fact| isolated(&fact)).collect::<Vec<_>>().join(" · ")
}

/// With a full stop, unless it has its own ending.
pub fn sentence(words: &str) -> String {
    fill("{words}.", &[("words", &words)])
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// "Ferry: mid-river".
pub fn labelled(what: &str, words: &str) -> String {
    tr!("{what}: {words}", what, words)
}

/// A label as it stands in the middle of a sentence.
pub fn uncapitalised(label: &str) -> String {
    let keeps_capitals = tr!("whether a label keeps its capital in mid-sentence: yes or no" => "no") == "yes";
    if keeps_capitals { label.into() } else { text::lower_case(label) }
}

pub fn signed(amount: i32) -> String {
    match amount {
        0 => "0".into(),
        1.. => format!("+{amount}"),
        _ => format!("−{}", -amount),
    }
}

pub fn counted(name: &str, count: usize) -> String {
    if count == 1 { name.into() } else { tr!("{name} × {count}", name, count) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_commas_and_one_and() {
        let first = |count: usize| list(["Ana", "Ben", "Cy"].into_iter().take(count).map(String::from));
        assert_eq!([0, 1, 2, 3].map(first), ["", "Ana", "Ana and Ben", "Ana, Ben and Cy"]);
    }

    #[test]
    fn a_name_that_looks_like_a_placeholder_stays_as_typed() {
        assert_eq!(list(["{last}".into(), "{{0}}".into()]), "{last} and {{0}}");
    }

    #[test]
    fn only_right_to_left_names_are_fenced() {
        assert_eq!(["Zoë", "مريم"].map(isolated), ["Zoë", "\u{2068}مريم\u{2069}"]);
    }
}
