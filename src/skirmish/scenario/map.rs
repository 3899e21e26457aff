//! A sketch map: its size, its terrain as simple shapes, and where the figures start.

use super::fields::Fields;
use super::{LIST_LIMIT, MAX_FIGURES};
use crate::text;
use serde::{Deserialize, Serialize};
use std::ops::{Not, RangeInclusive};

/// A length, kept in tenths of an inch so that a game replays exactly. Files have it in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Inches(i16);

impl From<f64> for Inches {
    fn from(inches: f64) -> Self {
        Inches((inches * 10.0).round() as i16)
    }
}

impl From<Inches> for f64 {
    fn from(length: Inches) -> Self {
        length.get()
    }
}

impl Inches {
    pub fn get(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn tenths(self) -> i32 {
        self.0.into()
    }
}

/// From the west edge, and from the north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point(Inches, Inches);

impl Point {
    pub fn new(x: f64, y: f64) -> Self {
        Point(x.into(), y.into())
    }

    pub fn x(self) -> Inches {
        self.0
    }

    pub fn y(self) -> Inches {
        self.1
    }

    pub fn distance(self, other: Point) -> Inches {
        let [east, south] = self.way_to(other);
        (east * east + south * south).sqrt().into()
    }

    pub(crate) fn way_to(self, other: Point) -> [f64; 2] {
        [other.0.get() - self.0.get(), other.1.get() - self.1.get()]
    }

    pub fn shifted(self, [east, south]: [f64; 2]) -> Point {
        Point::new(self.0.get() + east, self.1.get() + south)
    }

    /// So many inches along the line to another point, which may be past it.
    pub(crate) fn towards(self, other: Point, inches: f64) -> Point {
        let length = self.distance(other).get();
        if length == 0.0 {
            self.shifted([0.0, -inches])
        } else {
            self.shifted(self.way_to(other).map(|way| way * inches / length))
        }
    }
}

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

    pub(crate) fn move_to(&mut self, centre: Point) {
        Point(self.x, self.y) = centre;
    }
}

/// Clockwise.
fn turned([east, south]: [f64; 2], degrees: i16) -> [f64; 2] {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    [east * cos - south * sin, south * cos + east * sin]
}

/// Where a character, or each figure of a batch, starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Start {
    pub who: String,
    pub at: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Map {
    pub(super) width: Inches,
    pub(super) height: Inches,
    pub(crate) features: Vec<Feature>,
    pub(crate) starts: Vec<Start>,
}

impl Map {
    pub(super) const SIDES: RangeInclusive<i32> = 12..=144;
    /// A shape may run well off the edge.
    pub(super) const REACH: RangeInclusive<i32> = -144..=288;
    pub(super) const DEGREES: RangeInclusive<i32> = -360..=360;
    /// Between figures that have no place of their own, in inches.
    const SPACING: f64 = 3.0;

    /// Four feet by three, with nothing on it.
    pub fn blank() -> Self {
        Map { width: 48.0.into(), height: 36.0.into(), features: Vec::new(), starts: Vec::new() }
    }

    /// The same ground, for other figures.
    pub fn without_secrets_or_starts(&self) -> Self {
        let features = self.features.iter().filter(|feature| !feature.secret).cloned().collect();
        Map { features, starts: Vec::new(), ..*self }
    }

    pub fn size(&self) -> [Inches; 2] {
        [self.width, self.height]
    }

    /// In the order that they are drawn.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The nearest point that is on the map.
    pub fn within(&self, Point(x, y): Point) -> Point {
        Point(x.clamp(Inches(0), self.width), y.clamp(Inches(0), self.height))
    }

    /// The place that it gives a figure, after so many others of the same name.
    pub(crate) fn start(&self, name: &str, namesakes: usize) -> Option<Point> {
        let has_own = self.starts.iter().any(|start| start.who == name);
        let is_its = |start: &&Start| if has_own { start.who == name } else { text::same_name(&start.who, name) };
        self.starts.iter().filter(is_its).flat_map(|start| &start.at).nth(namesakes).map(|&at| self.within(at))
    }

    /// Rows fill from the middle outwards: the players' from the south, and the others' from the north.
    pub(crate) fn free_place(&self, is_player: bool, taken: &[Point]) -> Point {
        let [width, height] = self.size().map(Inches::get);
        let [columns, rows] = [width, height].map(|side| (side / Self::SPACING) as usize - 1);
        let place = |at: usize| {
            let (column, inwards) = (at % columns, Self::SPACING * (at / columns + 1) as f64);
            let east = Self::SPACING * column.div_ceil(2) as f64 * if column % 2 == 0 { 1.0 } else { -1.0 };
            Point::new(width / 2.0 + east, if is_player { height - inwards } else { inwards })
        };
        let is_free = |point: &Point| taken.iter().all(|at| at.distance(*point).get() >= Self::SPACING - 0.5);
        self.within((0..columns * rows).map(place).find(is_free).unwrap_or(place(0)))
    }

    pub(super) fn read(fields: &mut Fields) -> Map {
        let [width, height] = ["width", "height"].map(|side| fields.inches(side, Map::SIDES));
        let features = fields.objects("features", LIST_LIMIT, feature);
        Map { width, height, features, starts: fields.objects("starts", MAX_FIGURES, start) }
    }
}

fn feature(fields: &mut Fields) -> Feature {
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
        stops: points(fields, "stops", LIST_LIMIT),
    }
}

fn start(fields: &mut Fields) -> Start {
    Start { who: fields.text("who"), at: points(fields, "at", MAX_FIGURES) }
}

fn points(fields: &mut Fields, key: &str, limit: usize) -> Vec<Point> {
    let mut points = Vec::new();
    for point in fields.list(key, limit) {
        match Point::deserialize(point) {
            Ok(point) => points.push(point),
            Err(_) => fields.fault(key, crate::tr!("Each place must be two numbers of inches, like [20, 3.5].")),
        }
    }
    points
}

impl TryFrom<serde_json::Value> for Map {
    type Error = &'static str;

    fn try_from(value: serde_json::Value) -> Result<Self, Self::Error> {
        let mut problems = Vec::new();
        let map = Fields::read(&value, String::new(), &mut problems, Map::read);
        if problems.is_empty() { Ok(map) } else { Err("not a map") }
    }
}
