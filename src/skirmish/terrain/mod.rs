//! The ground: lengths, places and shapes. It knows no figure or turn.

mod feature;
mod geometry;
mod map;
mod units;

pub(crate) use feature::REACH;
pub use feature::{Feature, Shape, Terrain};
pub use geometry::{Inches, Point};
pub use map::Map;
pub(crate) use map::{Newcomer, Start};
pub use units::Units;
