//! The map: as a plan to look at, and as a board to play on.

pub mod board;
pub mod clearing;
pub mod gesture;
mod ink;
pub mod marks;
pub mod plan;
pub mod replay;
mod spread;
pub mod surface;
pub mod tokens;
pub mod viewport;
