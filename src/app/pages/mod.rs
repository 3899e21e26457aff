//! The pages that belong to neither game, and the pieces that both games' pages are built from.

mod backups;
mod banners;
mod blank_sheets;
mod character_sheet;
mod deleted;
mod dice_prompt;
mod dice_tray;
mod files;
mod game_controls;
mod home;
mod import;
mod layout;
mod own_sheet;
mod restore;
mod roster;
mod saved_game;
mod saved_tools;
mod share;
pub mod sheet_words;
mod story;
mod undo_buttons;
mod waiting;

pub use banners::Banners;
pub use character_sheet::{CharacterSheet, Secret};
pub use dice_prompt::{DicePrompt, RealDiceToggle};
pub use game_controls::{History, Offer};
pub use home::Home;
pub use layout::{BackLink, Message, OverlayDialog, Page, PrintButton, missing, not_found, opens};
pub use own_sheet::own_sheet_page;
pub use roster::RosterPreview;
pub use saved_game::open_saved_game;
pub use saved_tools::{SavedAsYouType, SavedTools};
pub use share::{LinkPanel, link_to};
pub use story::{StoryButtons, StoryLink};
pub use undo_buttons::UndoButtons;
pub use waiting::{Fetching, OpeningAMap};

use super::state::route::Route;
use super::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::tr;

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Dice => dice_tray::DiceTray().into_any(),
        Route::Files => files::Files().into_any(),
        Route::BlankSheets => blank_sheets::BlankSheets().into_any(),
        Route::Share(kind, id) => share::page(Slot { kind, id }),
        Route::Import(code) => import::link_page(code),
        _ => {
            let hint = tr!("The link may be cut short, or from a newer version.");
            view! { <Message title=tr!("There is no such page") hint /> }.into_any()
        }
    }
}
