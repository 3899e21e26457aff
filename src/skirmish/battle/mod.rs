//! Quick battle: a whole scenario, dealt from a seed. `maps/` draws new ground, and `deck.rs` holds the words.

mod aims;
mod cast;
mod complications;
mod deal;
mod deck;
mod field;
mod layout;
mod maps;
mod missions;
mod phrases;
mod random;
mod strength;

pub use deal::{Battle, Dealt, Site};
pub use deck::{Deck, Objective};
pub use layout::Pin;
pub use maps::Locale;
