//! The map: as a plan to look at, and as a board to play on.

pub mod board;
pub mod gesture;
pub mod marks;
pub mod plan;
pub mod surface;
pub mod tokens;
