//! What is at hand on every screen of a game.

mod ability;
mod handout;
mod options;
mod pause;
mod seat_dialog;
mod seat_tiles;
mod sheet;
mod story;
mod trade;

pub use ability::AbilityDialog;
pub use options::OptionsDialog;
pub use pause::PauseDialog;
pub use seat_tiles::SeatTiles;
pub use sheet::SheetDialog;
pub use story::StoryDialog;
