//! Putting words together, as the language does.

use crate::{text, tr};

/// A name set in a sentence, fenced so that right-to-left letters do not reorder the words round it.
pub fn isolated(name: &str) -> String {
    let is_right_to_left =
        |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    crate::translate::list(&items.into_iter().collect::<Vec<_>>())
}

/// Separate facts on one line, leaving out any that is empty.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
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
