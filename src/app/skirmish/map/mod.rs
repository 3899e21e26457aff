//! The map: as a plan to look at, and as a board to play on.

pub mod board;
mod gesture;
pub mod marks;
pub mod plan;
pub mod tokens;
