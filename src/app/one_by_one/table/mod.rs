//! What is at hand on every screen of a game.

mod ability;
mod handout;
mod options;
mod pause;
mod seat_dialog;
mod seat_tiles;
mod sheet;
mod trade;

pub use ability::AbilityDialog;
pub use options::OptionsDialog;
pub use pause::PauseDialog;
pub use seat_tiles::SeatTiles;
pub use sheet::SheetDialog;

use super::open_game;
use super::parts::LitWindows;
use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::Order;
use one_sitting::tr;

#[component]
pub fn StoryDialog() -> impl IntoView {
    let game = open_game();
    view! {
        <OverlayDialog overlay=Overlay::Story title=tr!("Story so far")>
            <LitWindows />
            <Chapters story=move || game.state().story(Order::AsPlayed) />
        </OverlayDialog>
    }
}
