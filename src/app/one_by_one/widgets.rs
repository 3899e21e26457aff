//! The widgets that know One by One: a passage, the button that moves on, a hand of dice and the windows.

use super::open_game;
use crate::app::one_by_one::view;
use crate::app::state::watched::watched;
use crate::app::widgets::{DieFace, Heading, Step, Windows, each, paragraphs};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Seat};
use one_sitting::tr;

/// A passage that has the screen to itself.
#[component]
pub fn ReadAloud(#[prop(into)] title: Signal<String>, #[prop(into)] words: Signal<String>) -> impl IntoView {
    let words = Memo::new(move |_| words.get());
    view! {
        <div class="stage passage">
            <Heading kicker=tr!("Read aloud") title />
            {move || paragraphs("aloud", &words.read())}
        </div>
    }
}

/// The filled button that moves the game on.
#[component]
pub fn Next(#[prop(into)] label: Signal<String>) -> impl IntoView {
    let game = open_game();
    view! { <Step on_tap=move || game.play(Action::Next)>{label}</Step> }
}

#[component]
pub fn HandOfDice(seat: Seat) -> impl IntoView {
    let dice = watched(move || view::seat(seat).hand.dice());
    view! { <span class="hand">{move || each(dice.get(), |die| view! { <DieFace die /> })}</span> }
}

/// Whether each seat is alive.
pub fn lit_windows() -> ReadSignal<Vec<bool>> {
    let seats: Vec<Seat> = open_game().state().seats().collect();
    watched(move || seats.iter().map(|&seat| view::seat(seat).is_alive).collect())
}

#[component]
pub fn LitWindows() -> impl IntoView {
    view! { <Windows lit=lit_windows() /> }
}
