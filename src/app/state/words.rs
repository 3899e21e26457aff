//! Wording that the whole app shares. Every other sentence stands where it is used, in `tr!`.

use super::settings;
use crate::app::browser::clock;
use one_sitting::dice::Die;
use one_sitting::skirmish::Inches;
use one_sitting::text::TITLE_LIMIT;
use one_sitting::text::unfenced;
use one_sitting::tr;
pub use one_sitting::translate::term;
pub use one_sitting::words::{counted, facts, labelled, list, sentence, sentences, signed, uncapitalised};

/// Reactive.
pub fn short_length(length: Inches) -> String {
    settings::units().short(length)
}

/// Reactive.
pub fn length(length: Inches) -> String {
    settings::units().in_a_sentence(length)
}

/// A text with its distances in the table's units. Reactive.
pub fn distances(text: &str) -> String {
    settings::units().throughout(text)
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
    let marked = |title: &str| unfenced(&tr!("{title} (copy)", title));
    marked(&title.chars().take(TITLE_LIMIT - marked("").chars().count()).collect::<String>())
}

/// What tells two of one title apart. Empty if it is not known.
pub fn saved_at(time: Option<u64>) -> String {
    time.map(|time| tr!("saved {date}", date = clock::date_words(time))).unwrap_or_default()
}

pub fn byline(author: &str, credit: &str) -> String {
    sentences([if author.is_empty() { String::new() } else { tr!("By {author}.", author) }, credit.into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_the_longest_title_still_fits() {
        let copy = copy_title(&"é".repeat(TITLE_LIMIT));
        assert_eq!((copy.chars().count(), copy.ends_with("é (copy)")), (TITLE_LIMIT, true));
    }
}
