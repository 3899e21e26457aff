//! One piece of terrain on a map.

use super::geometry::{Inches, Point};
use super::properties::{Preset, Properties};
use super::shape::{Frame, Shape};
use serde::Serialize;
use std::ops::Not;

/// How a feature is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Road,
    Water,
    Trees,
    Rough,
    Pit,
    Wall,
    Building,
    Door,
    Window,
    /// When it moves, it carries whoever is aboard.
    Vehicle,
    Mark,
}

impl Terrain {
    pub const ALL: [Terrain; 11] = {
        use Terrain::{Building, Door, Mark, Pit, Road, Rough, Trees, Vehicle, Wall, Water, Window};
        [Road, Water, Trees, Rough, Pit, Wall, Building, Door, Window, Vehicle, Mark]
    };

    /// Its name in a file.
    pub fn word(self) -> &'static str {
        match self {
            Terrain::Road => "road",
            Terrain::Water => "water",
            Terrain::Trees => "trees",
            Terrain::Rough => "rough",
            Terrain::Pit => "pit",
            Terrain::Wall => "wall",
            Terrain::Building => "building",
            Terrain::Door => "door",
            Terrain::Window => "window",
            Terrain::Vehicle => "vehicle",
            Terrain::Mark => "mark",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Feature {
    pub kind: Terrain,
    pub label: String,
    #[serde(flatten)]
    pub shape: Shape,
    #[serde(flatten)]
    pub properties: Properties,
    #[serde(skip_serializing_if = "Not::not")]
    pub moves: bool,
    /// Whether only the umpire sees it.
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// The counter that moves it along its stops, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) counter: String,
    /// The places that its counter takes it through.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stops: Vec<Point>,
}

impl Feature {
    /// At a size, in a shape and with the properties that suit its kind.
    pub(crate) fn new(kind: Terrain, centre: Point) -> Self {
        let (size, preset): ([f64; 2], Preset) = match kind {
            Terrain::Road => ([24.0, 3.0], Preset::OnlyDrawn),
            Terrain::Water => ([24.0, 6.0], Preset::Barrier),
            Terrain::Trees => ([10.0, 7.0], Preset::Wood),
            Terrain::Rough => ([5.0, 3.0], Preset::Low),
            Terrain::Pit => ([5.0, 3.0], Preset::Ditch),
            Terrain::Wall => ([12.0, 0.5], Preset::Solid),
            Terrain::Building => ([8.0, 6.0], Preset::Solid),
            Terrain::Door => ([2.0, 0.8], Preset::Door),
            Terrain::Window => ([2.0, 0.8], Preset::Window),
            Terrain::Vehicle => ([6.0, 3.0], Preset::Solid),
            Terrain::Mark => ([6.0, 3.0], Preset::OnlyDrawn),
        };
        let (frame, (label, counter, stops)) = (Frame::new(centre, size.map(Inches::from)), Default::default());
        let is_round = matches!(kind, Terrain::Trees | Terrain::Rough | Terrain::Pit);
        let (shape, moves) = (if is_round { Shape::Oval(frame) } else { Shape::Box(frame) }, kind == Terrain::Vehicle);
        Feature { kind, label, shape, properties: preset.properties(), moves, secret: false, counter, stops }
    }

    pub fn centre(&self) -> Point {
        self.shape.frame().centre()
    }

    pub fn holds(&self, point: Point) -> bool {
        self.shape.is_within(point, 0.0)
    }

    /// Where it is when its counter has a value. The stops are spread evenly from 0 to the most.
    pub(crate) fn stop(&self, value: u8, most: u8) -> Option<Point> {
        let (along, most) = (usize::from(value) * self.stops.len().checked_sub(1)?, usize::from(most));
        let [from, to] = [along / most, along.div_ceil(most)].map(|at| self.stops[at]);
        Some(from.shifted(from.way_to(to).map(|way| way * (along % most) as f64 / most as f64)))
    }
}
