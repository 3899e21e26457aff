//! A dialog about one seat, which is open while the address names it.

use crate::app::one_by_one::{open_game, words};
use crate::app::state::address;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Dialog, Each};
use leptos::prelude::*;
use one_sitting::one_by_one::Seat;

#[component]
pub fn SeatDialog(
    overlay: fn(u8) -> Overlay,
    /// From the player's name.
    title: fn(String) -> String,
    class: &'static str,
    body: fn(Seat) -> AnyView,
) -> impl IntoView {
    let game = open_game();
    let open = Memo::new(move |_| game.state().seats().find(|seat| address::overlay() == Some(overlay(seat.0))));
    let player = move || open.get().map(words::player).unwrap_or_default();
    view! {
        <Dialog
            is_open=move || open.read().is_some()
            on_close=Callback::new(|()| Overlay::close())
            title=move || title(player())
            class
        >
            <Each of=move || open.get() children=body />
        </Dialog>
    }
}
