//! Words that follow the game, since names and lines can change at any time.

use super::open_game;
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, Seat};

pub fn following(words: impl Fn(&Game) -> String + Send + Sync + 'static) -> Signal<String> {
    let game = open_game();
    Signal::derive(move || words(&game.state()))
}

/// One of the ways to name a seat, such as `words::player`.
pub fn name_of(seat: Seat, name: fn(&Game, Seat) -> String) -> Signal<String> {
    following(move |game| name(game, seat))
}

pub fn motivation(seat: Seat) -> Signal<String> {
    following(move |game| game.motivation(seat).unwrap_or_default().into())
}

pub fn ability(seat: Seat) -> Signal<String> {
    following(move |game| game.ability(seat).unwrap_or_default().into())
}
