//! Lengths and places on a map.

use serde::{Deserialize, Serialize};

/// A length, kept in tenths of an inch so that a game replays exactly. Files have it in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Inches(pub(crate) i16);

/// How wide a figure's base is.
pub const BASE: Inches = Inches(10);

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

impl From<Inches> for i32 {
    fn from(length: Inches) -> i32 {
        length.get().round() as i32
    }
}

impl From<i32> for Inches {
    fn from(inches: i32) -> Inches {
        f64::from(inches).into()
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
pub struct Point(pub(crate) Inches, pub(crate) Inches);

impl From<Point> for geo::Coord {
    fn from(Point(x, y): Point) -> Self {
        geo::Coord { x: x.get(), y: y.get() }
    }
}

impl From<geo::Coord> for Point {
    fn from(at: geo::Coord) -> Self {
        Point::new(at.x, at.y)
    }
}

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

    /// In inches east and south.
    pub fn way_to(self, other: Point) -> [f64; 2] {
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
