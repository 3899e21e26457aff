//! The screens of the Single Scenario rules. The tablet is the umpire's notebook.

mod battle;
mod editor;
mod ending;
mod game;
mod map;
mod map_table;
mod narration;
mod own_map;
mod players;
mod refusals;
mod setup;
mod sheet;
mod table;
mod tablet;
mod view;
mod words;

pub use battle::page as battle_page;
pub use editor::page as editor_page;

use super::state::open_game::OpenGame;
use super::state::route::Route;
use super::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::Game;

type Skirmish = OpenGame<Game>;

/// The game that the page has open.
fn open_game() -> Skirmish {
    expect_context()
}

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Game(id) => game::page(Slot { kind: Kind::Game, id }),
        Route::SecondScreen(id) => players::second_screen::page(Slot { kind: Kind::Game, id }),
        Route::Read(kind, id) => setup::scenario::page(Slot { kind, id }),
        _ => setup::library::Library().into_any(),
    }
}
