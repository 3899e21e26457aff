//! Who is at the table, and how the game has come out for them.

use crate::skirmish::figure::{FigureId, Score};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How strong the opposition is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    /// What it adds to each enemy's skills, and to the number of characters that they are counted against.
    pub(crate) fn step(self) -> i8 {
        self as i8 - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// `None` until the muster says.
    pub players: Option<u8>,
    pub has_umpire: bool,
    pub level: Level,
    /// Whether only the better of evading and cover counts.
    pub is_brisk: bool,
}

impl Company {
    pub const PLAYERS: RangeInclusive<u8> = 1..=6;
    /// Fewer players share them.
    pub const FEWEST_CHARACTERS: u8 = 3;
    pub const UMPIRED: Company = Company { players: None, has_umpire: true, level: Level::Normal, is_brisk: false };

    /// The rating of a closing argument that so many of the players find likely.
    pub fn rating(self, hands: u8) -> Score {
        let all = i32::from(self.players.unwrap_or(1));
        Score::nearest(3 + (16 * i32::from(hands) + all) / (2 * all))
    }

    pub fn without_umpire(players: u8) -> Self {
        Company { players: Some(players), has_umpire: false, level: Level::Normal, is_brisk: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub is_won: bool,
    /// The one that decided it, if any did.
    pub trigger: Option<u8>,
    /// The characters whose secret aims are met.
    pub aims_met: Vec<FigureId>,
}
