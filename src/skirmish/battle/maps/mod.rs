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
    fn word(self) -> &'static str {
        match self {
            Locale::Village => "village",
            Locale::Farm => "farm",
            Locale::Ruin => "ruin",
            Locale::Ship => "deck",
        }
    }

    pub(super) fn draw(self, seed: u32) -> Ground {
        let mut sketch = Sketch::new(Random::new(seed, self.word()));
        let (heart, variety) = match self {
            Locale::Village => (village::draw(&mut sketch), None),
            Locale::Farm => (farm::draw(&mut sketch), None),
            Locale::Ruin => ruin::draw(&mut sketch),
            Locale::Ship => (ship::draw(&mut sketch), None),
        };
        let (map, heart) = sketch.finish(heart);
        Ground { map, heart: Some(heart), names: variety.into_iter().chain([self.word()]).collect() }
    }
}

pub(super) struct Ground {
    pub map: Map,
    /// The place that the fight should be over, if the map was drawn round one.
    pub heart: Option<Point>,
    /// Those of a deck's places that suit it.
    pub names: Vec<&'static str>,
}
