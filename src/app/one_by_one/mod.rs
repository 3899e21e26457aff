//! The screens of One by One. The tablet is a lamp in the middle of the table.

mod atmosphere;
mod beats;
mod editor;
mod ending;
mod fields;
mod game;
mod narration;
mod rules;
mod scenes;
mod screen;
mod scripts;
mod setup;
mod table;
mod view;
mod widgets;
mod words;

pub use editor::page as editor_page;
pub use scripts::{Library, page as script_page};

use super::pages::missing;
use super::state::open_game::OpenGame;
use super::state::route::Route;
use super::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::one_by_one::Game;
use one_sitting::save::Kind;

type Evening = OpenGame<Game>;

/// The game that the page has open.
fn open_game() -> Evening {
    expect_context()
}

pub fn game_page(route: Route) -> AnyView {
    match route {
        Route::Game(id) => game::page(Slot { kind: Kind::Game, id }),
        Route::Seats(id) => setup::seats::page(Slot { kind: Kind::Script, id }),
        _ => missing(Kind::Game),
    }
}
