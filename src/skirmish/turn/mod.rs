//! The course of a game: calling, events, the end of a turn, and the ending.

mod arguments;
mod calling;
mod carrying_on;
mod conditions;
mod course;
mod development;
mod events;
mod triggers;
mod verdict;

pub use development::{MAX_GAIN, MAX_LOSS};
