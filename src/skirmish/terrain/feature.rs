//! One piece of terrain on a map, as a simple shape.

use super::geometry::{Inches, Point};
use serde::Serialize;
use std::ops::{Not, RangeInclusive};

/// In inches. A shape may run well off the edge of the map.
pub(crate) const REACH: RangeInclusive<i32> = -144..=288;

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
    /// When it moves, it carries whatever stands on it.
    Vehicle,
    Mark,
}

impl Terrain {
    pub const ALL: [Terrain; 9] = {
        use Terrain::{Building, Mark, Pit, Road, Rough, Trees, Vehicle, Wall, Water};
        [Road, Water, Trees, Rough, Pit, Wall, Building, Vehicle, Mark]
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
            Terrain::Vehicle => "vehicle",
            Terrain::Mark => "mark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Box,
    Oval,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Feature {
    pub kind: Terrain,
    pub label: String,
    pub shape: Shape,
    pub(crate) x: Inches,
    pub(crate) y: Inches,
    pub(crate) width: Inches,
    pub(crate) height: Inches,
    /// In degrees clockwise.
    pub turn: i16,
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
    /// At a size and in a shape that suit its kind.
    pub(crate) fn new(kind: Terrain, Point(x, y): Point) -> Self {
        let (shape, size): (Shape, [f64; 2]) = match kind {
            Terrain::Road => (Shape::Box, [24.0, 3.0]),
            Terrain::Water => (Shape::Box, [24.0, 6.0]),
            Terrain::Trees | Terrain::Rough => (Shape::Oval, [10.0, 7.0]),
            Terrain::Pit => (Shape::Oval, [5.0, 3.0]),
            Terrain::Wall => (Shape::Box, [12.0, 0.5]),
            Terrain::Building => (Shape::Box, [8.0, 6.0]),
            Terrain::Vehicle | Terrain::Mark => (Shape::Box, [6.0, 3.0]),
        };
        let ([width, height], (label, counter, stops)) = (size.map(Inches::from), Default::default());
        let moves = kind == Terrain::Vehicle;
        Feature { kind, label, shape, x, y, width, height, turn: 0, moves, secret: false, counter, stops }
    }

    pub fn centre(&self) -> Point {
        Point(self.x, self.y)
    }

    pub fn size(&self) -> [Inches; 2] {
        [self.width, self.height]
    }

    pub fn holds(&self, point: Point) -> bool {
        let [east, south] = turned(self.centre().way_to(point), -self.turn);
        // As shares of the way from the centre to each side, rounded so that every device's sine gives the same.
        let share = |along: f64, side: Inches| (along * 2000.0 / side.get()).round() / 1000.0;
        let [across, down] = [share(east, self.width), share(south, self.height)];
        match self.shape {
            Shape::Box => across.abs() <= 1.0 && down.abs() <= 1.0,
            Shape::Oval => across * across + down * down <= 1.0,
        }
    }

    /// Whether it would hold a point if it were so many inches larger all round.
    pub fn is_within(&self, point: Point, inches: f64) -> bool {
        let [width, height] = self.size().map(|side| Inches::from(side.get() + 2.0 * inches));
        Feature { width, height, ..self.clone() }.holds(point)
    }

    /// The point so many inches east and south of its centre, as they lay before it was turned.
    pub fn point(&self, way: [f64; 2]) -> Point {
        self.centre().shifted(turned(way, self.turn))
    }

    pub(crate) fn stretch_to(&mut self, corner: Point) {
        let fixed = self.point(self.size().map(|side| -side.get() / 2.0));
        let size = turned(fixed.way_to(corner), -self.turn).map(|side| ((side * 2.0).round() / 2.0).clamp(0.5, 144.0));
        [self.width, self.height] = size.map(Inches::from);
        let Point(x, y) = fixed.shifted(turned(size.map(|side| side / 2.0), self.turn));
        [self.x, self.y] = [x, y].map(|at| at.clamp((*REACH.start()).into(), (*REACH.end()).into()));
    }

    /// Where it is when its counter has a value. The stops are spread evenly from 0 to the most.
    pub(crate) fn stop(&self, value: u8, most: u8) -> Option<Point> {
        let (along, most) = (usize::from(value) * self.stops.len().checked_sub(1)?, usize::from(most));
        let [from, to] = [along / most, along.div_ceil(most)].map(|at| self.stops[at]);
        Some(from.shifted(from.way_to(to).map(|way| way * (along % most) as f64 / most as f64)))
    }

    pub(crate) fn move_to(&mut self, centre: Point) {
        Point(self.x, self.y) = centre;
    }
}

/// Clockwise.
fn turned([east, south]: [f64; 2], degrees: i16) -> [f64; 2] {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    [east * cos - south * sin, south * cos + east * sin]
}
