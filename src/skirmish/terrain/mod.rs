//! The ground: its shapes, and the sight, cover and ways that follow from them. It knows no figure or turn.

mod area;
mod bounce;
mod feature;
mod geometry;
mod map;
mod paths;
mod properties;
mod reach;
mod shape;
mod sight;
mod survey;
mod tracing;
mod units;

pub use feature::{Feature, Terrain};
pub use geometry::{BASE, Inches, Point};
pub use map::Map;
pub(crate) use map::{Newcomer, Start};
pub use paths::{Pace, Route};
pub use properties::{Cover, Door, Going, Preset, Properties, Sight};
pub use shape::{Frame, Outline, Shape};
pub(crate) use shape::{REACH, in_reach};
pub use survey::Survey;
pub use tracing::Tracing;
pub use units::Units;
