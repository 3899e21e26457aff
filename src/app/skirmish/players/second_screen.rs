//! A window for the players, which follows a game that is umpired in another and can change nothing.

use super::table::{SeenTable, players_view};
use crate::app::browser::page;
use crate::app::pages::open_saved_game;
use crate::app::skirmish::{Skirmish, words};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::Screen;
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
    let seen = players_view(Skirmish::watch(slot, log));
    view! { <Screen class="second-screen" name="second-screen"><SeenTable seen /></Screen> }.into_any()
}

#[component]
pub fn SecondScreenLink(game: Skirmish) -> impl IntoView {
    view! {
        <a class="button quiet" href=Route::SecondScreen(game.id()).href() target="_blank" rel="noopener">
            {tr!("Open on a second screen")}
        </a>
    }
}
