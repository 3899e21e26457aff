//! A window for the players, which follows a game that is umpired in another and can change nothing.

use super::map::SeenMap;
use super::table::{SeenTable, players_view};
use crate::app::browser::device;
use crate::app::browser::page;
use crate::app::pages::open_saved_game;
use crate::app::skirmish::{Skirmish, words};
use crate::app::state::cover::{self, Showing};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::Screen;
use crate::app::widgets::{Button, Look, When};
use leptos::prelude::*;
use one_sitting::skirmish::Game;
use one_sitting::tr;

pub fn page(slot: Slot) -> AnyView {
    let log = match open_saved_game::<Game>(&slot) {
        Ok(log) => log,
        Err(page) => return page,
    };
    page::set_title(&log.state().scenario().title);
    page::mark(page::Mark::Paper, words::paper(log.state().scenario().genre));
    page::mark(page::Mark::Window, "second");
    let game = Skirmish::watch(slot, log);
    // It leads to the cover, and not to the umpire's secrets.
    let back = move || {
        cover::raise(game.id(), Showing::Table);
        Route::Game(game.id()).replace();
    };
    // A Home Screen app has one window, and no Back of its own.
    let way_back = move || {
        device::is_on_home_screen().then(|| {
            view! { <div class="row"><Button look=Look::Quiet class="back" on_tap=back>{tr!("Back")}</Button></div> }
        })
    };
    let seen = players_view(game);
    let with_miniatures =
        move || view! { <Screen class="second-screen" name="second-screen"><SeenTable seen />{way_back}</Screen> };
    view! {
        <When is=move || seen.read().is_on_screen otherwise=with_miniatures>
            <Screen class="second-screen on-the-map" name="second-screen">
                <SeenMap seen zoom=game.key("second-zoom")>{way_back}</SeenMap>
            </Screen>
        </When>
    }
    .into_any()
}

#[component]
pub fn SecondScreenLink(game: Skirmish) -> impl IntoView {
    view! {
        <a class="button quiet" href=Route::SecondScreen(game.id()).href() target="_blank" rel="noopener">
            {tr!("Open on a second screen")}
        </a>
    }
}
