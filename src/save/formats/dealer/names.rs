//! Calling a character by their first name.

use crate::one_by_one::rules::{Game, Seat};
use crate::save::formats::reader::vocabulary::Vocabulary;
use crate::save::formats::reader::{text, vocabulary};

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

pub(super) fn first_names(game: &Game) -> Vec<Option<String>> {
    let of = |seat: Seat| {
        let others = game.seats().filter(|&other| other != seat);
        let names = others.flat_map(|other| [game.character(other), &game.player(other).name]);
        let mut words = names.flat_map(str::split_whitespace);
        let first = first_name(game.character(seat), Vocabulary::of(&game.script().language))?;
        (!words.any(|word| text::same_name(word, first))).then(|| first.into())
    };
    game.seats().map(of).collect()
}

/// The first of the script's that nobody else has, from a place that this character's rolls pick.
pub(super) fn dealt_name(game: &Game, seat: Seat) -> Option<String> {
    let names = &game.script().names;
    let start = seat.index() * 5 + game.player(seat).motivation.map_or(0, |roll| roll.face().into());
    let mut rotated = names.iter().cycle().skip(start).take(names.len());
    rotated.find(|name| name.chars().count() <= 30 && !game.is_name_taken(name, seat)).cloned()
}
