//! What the map finds for an action. It is saved with the action, so that replay measures nothing.

use crate::skirmish::figure::{FigureId, Gait, Range};
use crate::skirmish::terrain::{Cover, Point};
use serde::{Deserialize, Serialize};

/// Before any dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Found {
    Lines(Vec<LineOfFire>),
    Moves(Vec<Move>),
    /// The one that a figure works, by its index on the map.
    Door(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineOfFire {
    pub firer: FigureId,
    pub target: FigureId,
    /// A blast has none.
    pub range: Option<Range>,
    pub cover: Option<Cover>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub figure: FigureId,
    pub stride: Stride,
    /// Where it ends instead, if it is a second run and the figure is too winded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winded: Option<Stride>,
}

/// What a move towards a point comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stride {
    pub gait: Gait,
    /// Where it turns on its way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<Point>,
    pub end: Point,
    /// Those that it opens.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) doors: Vec<u16>,
}

impl Stride {
    pub(crate) fn straight(gait: Gait, end: Point) -> Self {
        Stride { gait, turns: Vec::new(), end, doors: Vec::new() }
    }

    /// Its start, its turns and its end.
    pub(crate) fn way_from(&self, start: Point) -> Vec<Point> {
        [&[start], &self.turns[..], &[self.end]].concat()
    }
}

/// After the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sequel {
    GrenadeLands {
        bounces: Vec<Point>,
        at: Point,
        caught: Vec<FigureId>,
    },
    /// It may step aside, if another has come to stand on it.
    ComesIntoSight {
        figure: FigureId,
        at: Point,
    },
    /// The enemy sees these figures where they now are.
    Spots {
        figures: Vec<FigureId>,
    },
    /// Whose move it is now. Nobody's, once all have been called.
    Calls {
        figures: Vec<FigureId>,
    },
}
