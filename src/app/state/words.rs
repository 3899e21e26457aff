//! Wording that the whole app shares. Every other sentence stands where it is used, in `tr!`.

use one_sitting::dice::Die;
use one_sitting::skirmish::scenario::Inches;
use one_sitting::text::TITLE_LIMIT;
use one_sitting::tr;
pub use one_sitting::translate::term;

/// A name set in a sentence, fenced so that right-to-left letters do not reorder the words round it.
pub fn isolated(name: &str) -> String {
    let is_right_to_left =
        |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    one_sitting::text::listed(&items.into_iter().collect::<Vec<_>>())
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
    if keeps_capitals { label.into() } else { one_sitting::text::lower_case(label) }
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

/// "7.5 in". Reactive to the choice of centimetres, which are whole.
pub fn short_length(length: Inches) -> String {
    match (length.tenths() / 10, length.tenths() % 10) {
        _ if super::settings::uses_centimetres() => tr!("{length} cm", length = (length.tenths() * 254 + 500) / 1000),
        (whole, 0) => tr!("{length} in", length = whole),
        (whole, tenths) => tr!("{whole}.{tenths} in", whole, tenths),
    }
}

/// "2 inches", for a sentence.
pub fn length(length: Inches) -> String {
    match length.tenths() % 10 == 0 && !super::settings::uses_centimetres() {
        true => tr!("{n} inch" | "{n} inches" % length.tenths() / 10),
        false => short_length(length),
    }
}

pub fn die(die: Die) -> String {
    tr!("d{sides}", sides = die.sides())
}

pub fn too_long(limit: usize) -> String {
    tr!("That is too long. The limit is {limit} characters.", limit)
}

pub fn no_such_face(kind: Die) -> String {
    tr!("A {die} has no such face. Give a number from 1 to {sides}.", die = die(kind), sides = kind.sides())
}

pub fn title(title: &str) -> String {
    if title.trim().is_empty() { tr!("Untitled") } else { title.into() }
}

/// The title of a copy, still within the limit.
pub fn copy_title(title: &str) -> String {
    let marked = |title: &str| tr!("{title} (copy)", title);
    marked(&title.chars().take(TITLE_LIMIT - marked("").chars().count()).collect::<String>())
}

pub fn byline(author: &str, credit: &str) -> String {
    sentences([if author.is_empty() { String::new() } else { tr!("By {author}.", author) }, credit.into()])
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

    #[test]
    fn a_copy_of_the_longest_title_still_fits() {
        let copy = copy_title(&"é".repeat(TITLE_LIMIT));
        assert_eq!((copy.chars().count(), copy.ends_with("é (copy)")), (TITLE_LIMIT, true));
    }
}
