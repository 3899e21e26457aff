//! Calling a character by their first name.

use crate::one_by_one::*;
use crate::save::Edition;
use crate::text;
use crate::vocabulary::{self, Vocabulary};

#[rustfmt::skip]
const TITLES: &[&str] = &[
    "aunt", "brother", "capt", "captain", "chief", "col", "colonel", "commander", "constable", "corporal", "dame",
    "detective", "doctor", "dr", "ensign", "father", "inspector", "judge", "lady", "lieutenant", "lord", "lt", "major",
    "miss", "mother", "mr", "mrs", "ms", "nurse", "officer", "old", "private", "prof", "professor", "rabbi", "rev",
    "reverend", "sergeant", "sgt", "sheriff", "sir", "sister", "the", "uncle", "young",
];

/// `None` for "Father Gilman", "H. West" and "Ada", which have no first name to go by.
fn first_name(name: &str, vocabulary: Vocabulary) -> Option<&str> {
    let titles = || TITLES.iter().copied().chain(vocabulary.list(vocabulary::TITLES));
    let is_title = |word: &&str| titles().any(|title| title.eq_ignore_ascii_case(word.trim_end_matches('.')));
    let mut words = name.split_whitespace().skip_while(is_title);
    let first = words.next().filter(|_| words.next().is_some())?;
    (first.chars().count() > 1 && first.chars().all(|c| c.is_alphabetic() || "-'’".contains(c))).then_some(first)
}

impl Game {
    /// A character's first name once the cast has been introduced, unless it could be taken for someone else's.
    pub fn called(&self, seat: Seat) -> &str {
        self.player(seat).first_name.as_deref().unwrap_or_else(|| self.character(seat))
    }

    /// For whenever a name changes, and for the end of the introductions.
    pub(in crate::one_by_one) fn settle_first_names(&mut self) {
        let is_introduced = self.edition >= Edition::Third && !self.is_making_the_cast();
        for seat in self.seats().filter(|_| is_introduced) {
            let others = self.seats().filter(|&other| other != seat);
            let names = others.flat_map(|other| [self.character(other), &self.player(other).name]);
            let words: Vec<&str> = names.flat_map(str::split_whitespace).collect();
            let first = first_name(self.character(seat), Vocabulary::of(self.deck.own.language()))
                .filter(|first| !words.iter().any(|word| text::same_name(word, first)));
            self.players[seat.index()].first_name = first.map(String::from);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_or_an_initial_is_no_first_name() {
        let names = ["Ada Marsh", "Dr. Jean-Luc Roy", "Father Gilman", "H. West", "The Stranger", "Ada"];
        assert_eq!(
            names.map(|name| first_name(name, Vocabulary::default())),
            [Some("Ada"), Some("Jean-Luc"), None, None, None, None]
        );
    }
}
