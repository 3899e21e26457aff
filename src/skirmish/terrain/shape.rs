//! The outline of a piece of terrain.

use super::geometry::{Inches, Point};
use geo::{Distance, Euclidean, Intersects, LineString, Polygon};
use serde::Serialize;
use std::f64::consts::TAU;
use std::ops::RangeInclusive;

/// In inches. A shape may run well off the edge of the map.
pub(crate) const REACH: RangeInclusive<i32> = -144..=288;
/// A multiple of four, so that an oval is the same turned or mirrored.
const OVAL_SIDES: usize = 24;

/// A rectangle about its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Frame {
    pub(crate) x: Inches,
    pub(crate) y: Inches,
    pub(crate) width: Inches,
    pub(crate) height: Inches,
    /// In degrees clockwise.
    pub turn: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub enum Shape {
    Box(Frame),
    Oval(Frame),
    Line { points: Vec<Point>, thickness: Inches },
    Polygon { points: Vec<Point> },
}

/// Which of them a shape is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Box,
    Oval,
    Line,
    Polygon,
}

impl Outline {
    pub const ALL: [Outline; 4] = [Outline::Box, Outline::Oval, Outline::Line, Outline::Polygon];

    pub(crate) fn fewest_points(self) -> usize {
        if self == Outline::Line { 2 } else { 3 }
    }
}

impl Frame {
    pub(crate) fn new(Point(x, y): Point, [width, height]: [Inches; 2]) -> Self {
        Frame { x, y, width, height, turn: 0 }
    }

    pub fn centre(self) -> Point {
        Point(self.x, self.y)
    }

    pub fn size(self) -> [Inches; 2] {
        [self.width, self.height]
    }

    /// The point so many inches east and south of its centre, as they lay before it was turned.
    pub fn point(self, way: [f64; 2]) -> Point {
        self.centre().shifted(turned(way, self.turn))
    }

    /// So that its south-east corner, before it is turned, is at a point. The opposite corner stays.
    pub(crate) fn stretch_to(&mut self, corner: Point) {
        let fixed = self.point(self.size().map(|side| -side.get() / 2.0));
        let size = turned(fixed.way_to(corner), -self.turn).map(|side| ((side * 2.0).round() / 2.0).clamp(0.5, 144.0));
        [self.width, self.height] = size.map(Inches::from);
        Point(self.x, self.y) = in_reach(fixed.shifted(turned(size.map(|side| side / 2.0), self.turn)));
    }

    /// How far a point is from the centre, as shares of the way to each side if those were so much further out.
    /// They are rounded, so that every device's sine gives the same.
    fn shares(self, point: Point, margin: f64) -> [f64; 2] {
        let [east, south] = turned(self.centre().way_to(point), -self.turn);
        let share = |along: f64, side: Inches| {
            (along * 2000.0 / Inches::from(side.get() + 2.0 * margin).get()).round() / 1000.0
        };
        [share(east, self.width), share(south, self.height)]
    }

    /// A ring of places, each given as shares of the way from the centre to the sides.
    fn ring(self, shares: impl IntoIterator<Item = [f64; 2]>) -> LineString {
        let place = |[across, down]: [f64; 2]| {
            let [east, south] = turned([across * self.width.get() / 2.0, down * self.height.get() / 2.0], self.turn);
            [self.x.get() + east, self.y.get() + south]
        };
        closed(shares.into_iter().map(place).collect())
    }
}

const CORNERS: [[f64; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

impl Shape {
    /// A line's, unless it has its own, and a room's walls'.
    pub(crate) const THICKNESS: Inches = Inches(2);

    pub fn outline(&self) -> Outline {
        match self {
            Shape::Box(_) => Outline::Box,
            Shape::Oval(_) => Outline::Oval,
            Shape::Line { .. } => Outline::Line,
            Shape::Polygon { .. } => Outline::Polygon,
        }
    }

    /// Another outline over much the same ground.
    pub(crate) fn redrawn(&self, outline: Outline) -> Shape {
        let frame = self.frame();
        let at = |[across, down]: [f64; 2]| {
            in_reach(frame.point([across * frame.width.get() / 2.0, down * frame.height.get() / 2.0]))
        };
        let own = Some(self.points().to_vec()).filter(|own| own.len() >= outline.fewest_points());
        match outline {
            Outline::Box => Shape::Box(frame),
            Outline::Oval => Shape::Oval(frame),
            Outline::Polygon => Shape::Polygon { points: own.unwrap_or_else(|| CORNERS.map(at).into()) },
            Outline::Line => {
                let points = own.unwrap_or_else(|| vec![at([-1.0, 0.0]), at([1.0, 0.0])]);
                Shape::Line { points, thickness: Shape::THICKNESS }
            }
        }
    }

    /// Empty for a box or an oval.
    pub fn points(&self) -> &[Point] {
        match self {
            Shape::Box(_) | Shape::Oval(_) => &[],
            Shape::Line { points, .. } | Shape::Polygon { points } => points,
        }
    }

    pub(crate) fn points_mut(&mut self) -> Option<&mut Vec<Point>> {
        if let Shape::Line { points, .. } | Shape::Polygon { points } = self { Some(points) } else { None }
    }

    /// Its own, or the upright one round its points.
    pub fn frame(&self) -> Frame {
        if let Shape::Box(frame) | Shape::Oval(frame) = self {
            return *frame;
        }
        let [(x, width), (y, height)] = [Point::x, Point::y].map(|along| {
            let tenths = || self.points().iter().map(|&point| along(point).0);
            let (least, most) = (tenths().min().unwrap_or(0), tenths().max().unwrap_or(0));
            (Inches(least + (most - least) / 2), Inches((most - least).max(1)))
        });
        Frame::new(Point(x, y), [width, height])
    }

    /// Its centre, or a point half-way along it if it is a line.
    pub fn middle(&self) -> Point {
        match self {
            Shape::Line { points, .. }
                if let Some(&[from, to]) = points.array_windows().nth(points.len().saturating_sub(1) / 2) =>
            {
                from.shifted(from.way_to(to).map(|way| way / 2.0))
            }
            _ => self.frame().centre(),
        }
    }

    pub(crate) fn frame_mut(&mut self) -> Option<&mut Frame> {
        if let Shape::Box(frame) | Shape::Oval(frame) = self { Some(frame) } else { None }
    }

    /// The box that a straight line fills.
    pub fn as_a_bar(&self) -> Option<Frame> {
        let (Shape::Line { thickness, .. }, &[from, to]) = (self, self.points()) else { return None };
        let ([east, south], length) = (from.way_to(to), from.distance(to).get() + thickness.get());
        let turn = south.atan2(east).to_degrees().round() as i16;
        Some(Frame { turn, ..Frame::new(self.middle(), [length.into(), *thickness]) })
    }

    /// Takes its centre, or each of its points, to a new place.
    pub(crate) fn carry(&mut self, to: impl Fn(Point) -> Point) {
        match self {
            Shape::Box(frame) | Shape::Oval(frame) => Point(frame.x, frame.y) = to(frame.centre()),
            Shape::Line { points, .. } | Shape::Polygon { points } => {
                points.iter_mut().for_each(|point| *point = in_reach(to(*point)));
            }
        }
    }

    pub(crate) fn move_to(&mut self, centre: Point) {
        let way = self.frame().centre().way_to(centre);
        self.carry(|point| point.shifted(way));
    }

    /// Whether the two are no more than so many inches apart. Only corners and the middles of sides are tried.
    pub(crate) fn comes_within(&self, other: &Shape, inches: f64) -> bool {
        let [(one, its), (another, others)] = [self, other].map(|shape| {
            let spread = if let Shape::Line { thickness, .. } = shape { thickness.get() / 2.0 } else { 0.0 };
            (shape.frame(), spread)
        });
        let radius = |frame: Frame| frame.width.get().hypot(frame.height.get()) / 2.0;
        let touches = |shape: &Shape, other: &Shape, spread: f64| {
            let mut places =
                shape.course().lines().flat_map(|it| [it.start, (it.start + it.end) / 2.0]).collect::<Vec<_>>();
            places.push(shape.middle().into());
            places.into_iter().any(|at| other.is_within(at.into(), inches + spread))
        };
        one.centre().distance(another.centre()).get() <= radius(one) + radius(another) + its + others + inches
            && (touches(self, other, its) || touches(other, self, others))
    }

    /// Whether it would hold a point if it were so many inches larger all round.
    pub fn is_within(&self, point: Point, inches: f64) -> bool {
        let is_near = |inches: f64| Euclidean.distance(&geo::Point(point.into()), &self.course()) <= inches;
        match self {
            Shape::Box(frame) => frame.shares(point, inches).iter().all(|share| share.abs() <= 1.0),
            Shape::Oval(frame) => frame.shares(point, inches).iter().map(|share| share * share).sum::<f64>() <= 1.0,
            Shape::Line { thickness, .. } => is_near(inches + thickness.get() / 2.0),
            Shape::Polygon { .. } => {
                is_near(inches) || Polygon::new(self.course(), Vec::new()).intersects(&geo::Point(point.into()))
            }
        }
    }

    pub(crate) fn segment_count(&self) -> usize {
        match self {
            Shape::Box(_) => CORNERS.len(),
            Shape::Oval(_) => OVAL_SIDES,
            Shape::Line { points, .. } => points.len().saturating_sub(1),
            Shape::Polygon { points } => points.len(),
        }
    }

    /// Those of its edge, or of its middle if it is a line, in inches east and south.
    pub fn corners(&self) -> Vec<[f64; 2]> {
        let count = self.segment_count() + usize::from(self.outline() == Outline::Line);
        self.course().coords().take(count).map(|at| [at.x, at.y]).collect()
    }

    /// Round its edge, or along its middle if it is a line.
    pub(super) fn course(&self) -> LineString {
        let through = |points: &[Point]| points.iter().map(|&point| geo::Coord::from(point)).collect();
        let round = |at: usize| (TAU * at as f64 / OVAL_SIDES as f64).sin_cos().into();
        match self {
            Shape::Box(frame) => frame.ring(CORNERS),
            Shape::Oval(frame) => frame.ring((0..OVAL_SIDES).map(round)),
            Shape::Line { points, .. } => through(points),
            Shape::Polygon { points } => closed(through(points)),
        }
    }
}

fn closed(mut line: LineString) -> LineString {
    line.close();
    line
}

pub(crate) fn in_reach(Point(x, y): Point) -> Point {
    let [x, y] = [x, y].map(|at| at.clamp((*REACH.start()).into(), (*REACH.end()).into()));
    Point(x, y)
}

/// Clockwise.
fn turned([east, south]: [f64; 2], degrees: i16) -> [f64; 2] {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    [east * cos - south * sin, south * cos + east * sin]
}
