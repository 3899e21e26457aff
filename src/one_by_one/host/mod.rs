//! What a good host chooses: fresh lines within the table's limits, names, and what comes back.
//! Each choice is logged, so any of this may change without touching a saved game.

mod callbacks;
mod dealer;
mod deck;
mod limits;
mod names;
mod questions;

pub(crate) use dealer::Dealer;
