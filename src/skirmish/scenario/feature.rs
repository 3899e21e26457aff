//! One piece of terrain on a map, as a simple shape.

use super::json_fields::Fields;
use super::{Inches, LIST_LIMIT, Map, Point};
use serde::Serialize;
use std::ops::Not;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
        use Terrain::*;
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
    kind: Terrain,
    pub(super) label: String,
    pub(super) shape: Shape,
    pub(super) x: Inches,
    pub(super) y: Inches,
    pub(super) width: Inches,
    pub(super) height: Inches,
    pub(super) turn: i16,
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) moves: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) secret: bool,
    /// The counter that moves it along its stops, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) counter: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) stops: Vec<Point>,
}

impl Feature {
    /// At a size and in a shape that suit its kind.
    pub(super) fn new(kind: Terrain, Point(x, y): Point) -> Self {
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

    pub fn kind(&self) -> Terrain {
        self.kind
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn centre(&self) -> Point {
        Point(self.x, self.y)
    }

    pub fn size(&self) -> [Inches; 2] {
        [self.width, self.height]
    }

    /// In degrees clockwise.
    pub fn turn(&self) -> i16 {
        self.turn
    }

    pub fn moves(&self) -> bool {
        self.moves
    }

    /// Whether only the umpire sees it.
    pub fn is_secret(&self) -> bool {
        self.secret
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

    pub(super) fn stretch_to(&mut self, corner: Point) {
        let fixed = self.point(self.size().map(|side| -side.get() / 2.0));
        let size = turned(fixed.way_to(corner), -self.turn).map(|side| ((side * 2.0).round() / 2.0).clamp(0.5, 144.0));
        [self.width, self.height] = size.map(Inches::from);
        let Point(x, y) = fixed.shifted(turned(size.map(|side| side / 2.0), self.turn));
        [self.x, self.y] = [x, y].map(|at| at.clamp((*Map::REACH.start()).into(), (*Map::REACH.end()).into()));
    }

    /// The places that its counter takes it through.
    pub fn stops(&self) -> &[Point] {
        &self.stops
    }

    /// Where it is when its counter has a value. The stops are spread evenly from 0 to the most.
    pub(crate) fn stop(&self, value: u8, most: u8) -> Option<Point> {
        let (along, most) = (usize::from(value) * self.stops.len().checked_sub(1)?, usize::from(most));
        let [from, to] = [along / most, along.div_ceil(most)].map(|at| self.stops[at]);
        Some(from.shifted(from.way_to(to).map(|way| way * (along % most) as f64 / most as f64)))
    }

    pub(super) fn read(fields: &mut Fields) -> Feature {
        let [x, y] = ["x", "y"].map(|key| fields.inches(key, Map::REACH));
        let [width, height] = ["width", "height"].map(|key| fields.inches(key, 0..=*Map::REACH.end()).max(Inches(1)));
        let shape = if fields.has("shape") {
            [Shape::Box, Shape::Oval][fields.choice("shape", &["box", "oval"])]
        } else {
            Shape::Box
        };
        let counter = fields.text("counter");
        Feature {
            kind: Terrain::ALL[fields.choice("kind", &Terrain::ALL.map(Terrain::word))],
            label: fields.text("label"),
            shape,
            x,
            y,
            width,
            height,
            turn: fields.number("turn", Map::DEGREES, Some(0)) as i16,
            moves: fields.flag("moves", false) || !counter.is_empty(),
            secret: fields.flag("secret", false),
            counter,
            stops: fields.points("stops", LIST_LIMIT),
        }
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
