//! New maps, in the same shapes as those of our scenarios. Each is drawn round one place that is worth a fight.

mod country;
mod farm;
mod ruin;
mod ship;
mod sketch;
mod village;

use super::random::Random;
use crate::skirmish::terrain::{Map, Point};
use serde::{Deserialize, Serialize};
use sketch::Sketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Locale {
    Village,
    Farm,
    Ruin,
    Ship,
}

impl Locale {
    pub const ALL: [Locale; 4] = [Locale::Village, Locale::Farm, Locale::Ruin, Locale::Ship];

    /// Its name in a deck.
    pub(super) fn word(self) -> &'static str {
        match self {
            Locale::Village => "village",
            Locale::Farm => "farm",
            Locale::Ruin => "ruin",
            Locale::Ship => "deck",
        }
    }

    /// With the place that it is drawn round.
    pub fn draw(self, seed: u32) -> (Map, Point) {
        let mut sketch = Sketch::new(Random::new(seed, self.word()));
        let heart = match self {
            Locale::Village => village::draw(&mut sketch),
            Locale::Farm => farm::draw(&mut sketch),
            Locale::Ruin => ruin::draw(&mut sketch),
            Locale::Ship => ship::draw(&mut sketch),
        };
        sketch.finish(heart)
    }
}
