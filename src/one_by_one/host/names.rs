//! Suggesting a name for a character, and calling them by their first.

use crate::one_by_one::rules::{Game, Seat};
use crate::text::NAME_LIMIT;
use crate::vocabulary::Vocabulary;
use crate::{text, vocabulary};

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
    /// The script's names that nobody else has, from a place that this character's rolls pick. Any that this device
    /// has heard come last, before those that sound like a player's.
    pub fn suggested_names(&self, seat: Seat) -> Vec<&str> {
        let names = &self.script().names;
        let start = seat.index() * 5 + self.player(seat).motivation.map_or(0, |roll| roll.face().into());
        let rotated = names.iter().cycle().skip(start).take(names.len()).map(String::as_str);
        let mut free: Vec<&str> =
            rotated.filter(|name| text::fits(name, NAME_LIMIT) && !self.is_name_taken(name, seat)).collect();
        let is_a_players = |name: &str| self.setup.players.iter().any(|player| name.split(' ').any(|it| it == player));
        let heard = |name: &str| self.setup.heard.iter().position(|&key| key == text::checksum(name));
        free.sort_by_cached_key(|name| (is_a_players(name), heard(name)));
        free.truncate(24);
        free
    }

    /// Each character's, unless it could be taken for someone else's.
    pub(crate) fn first_names(&self) -> Vec<Option<String>> {
        let of = |seat: Seat| {
            let others = self.seats().filter(|&other| other != seat);
            let names = others.flat_map(|other| [self.character(other), &self.player(other).name]);
            let mut words = names.flat_map(str::split_whitespace);
            let first = first_name(self.character(seat), Vocabulary::of(&self.script().language))?;
            (!words.any(|word| text::same_name(word, first))).then(|| first.into())
        };
        self.seats().map(of).collect()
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
