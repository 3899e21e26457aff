//! What each screen and the story are given.

mod evening;
mod onlookers;
mod story;

pub use evening::{CharacterView, EveningView, SceneView, SeatNames, SeatView, Turn};
pub use onlookers::{Job, Monster};
pub use story::{Order, Part, Passage};
