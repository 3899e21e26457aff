//! The umpire's table when the game is played on the screen: the map, between a bar and a strip.

mod attack;
mod card;
mod choosing;
mod going;
mod menu;
mod news;
mod strip;

use super::map::board::{Board, MapBoard};
use super::setup::notes::PinnedNote;
use super::table::play::ShowTable;
use super::table::selection;
use super::table::tiles::Chosen;
use super::{open_game, view, words};
use crate::app::pages::{BackLink, History};
use crate::app::widgets::Screen;
use leptos::prelude::*;
use menu::{CounterWords, MenuButton};

#[component]
pub fn MapTable() -> impl IntoView {
    let game = open_game();
    selection::provide(game);
    let (board, chosen, turn) = (Board::open(), Chosen::watch(), view::turn());
    let (aside, news) = (menu::Aside::open(), news::News::open());
    view! {
        <header class="map-bar">
            <BackLink />
            <History game />
            <h1>{move || words::turn(turn.read().number)}</h1>
            <CounterWords aside />
            {game.state().has_umpire().then(ShowTable)}
            <MenuButton aside />
        </header>
        <PinnedNote />
        <Screen class="map-table" name="play">
            <div class="board">
                <MapBoard board chosen />
                <card::Card board chosen aside news />
            </div>
            <strip::Strip chosen news />
        </Screen>
    }
}
