//! A map in the making. Whatever stands on it keeps a gap from the rest, so that there is a way round everything.

use crate::skirmish::battle::random::Random;
use crate::skirmish::terrain::{Feature, Frame, Inches, Map, Point, Preset, Shape, Terrain};
use std::f64::consts::TAU;

pub const WIDTH: f64 = 36.0;
pub const HEIGHT: f64 = 27.0;
/// In inches: room for a base to pass.
pub const GAP: f64 = 1.2;

pub struct Sketch {
    pub random: Random,
    features: Vec<Feature>,
    claimed: Vec<Shape>,
}

pub fn frame(centre: Point, size: [f64; 2], turn: f64) -> Frame {
    Frame { turn: turn.round() as i16 % 360, ..Frame::new(centre, size.map(Inches::from)) }
}

/// One that lies square with another, so many inches east and south of its centre.
pub fn beside(other: Frame, way: [f64; 2], size: [f64; 2]) -> Frame {
    frame(other.point(way), size, other.turn.into())
}

pub fn half(frame: Frame) -> [f64; 2] {
    frame.size().map(|side| side.get() / 2.0)
}

pub fn line(points: impl IntoIterator<Item = Point>, thickness: f64) -> Shape {
    Shape::Line { points: points.into_iter().collect(), thickness: thickness.into() }
}

pub fn round(centre: Point, across: f64) -> Shape {
    Shape::Oval(frame(centre, [across; 2], 0.0))
}

/// A point of the oval in a frame, so much of the way round from the east.
pub fn on_the_oval(frame: Frame, share: f64, out: f64) -> Point {
    let ((sin, cos), [across, down]) = ((TAU * share).sin_cos(), half(frame));
    frame.point([cos * across * out, sin * down * out])
}

impl Sketch {
    pub fn new(random: Random) -> Self {
        Sketch { random, features: Vec::new(), claimed: Vec::new() }
    }

    /// Over whatever is there. Its label is given back to be filled in.
    pub fn add(&mut self, kind: Terrain, preset: Preset, shape: Shape) -> &mut String {
        let blank = Feature::new(kind, Point::default());
        &mut self.features.push_mut(Feature { shape, properties: preset.properties(), moves: false, ..blank }).label
    }

    /// Something that is only drawn.
    pub fn tint(&mut self, kind: Terrain, shape: Shape) -> &mut String {
        self.add(kind, Preset::OnlyDrawn, shape)
    }

    pub fn keep_clear(&mut self, shape: Shape) {
        self.claimed.push(shape);
    }

    /// False if it would come within so many inches of ground that is claimed already.
    pub fn claim(&mut self, shape: &Shape, gap: f64) -> bool {
        let is_free = self.claimed.iter().all(|other| !other.comes_within(shape, gap));
        self.claimed.extend(is_free.then(|| shape.clone()));
        is_free
    }

    /// Where there is room for it.
    pub fn stand(&mut self, kind: Terrain, preset: Preset, shape: Shape) -> Option<&mut String> {
        self.claim(&shape, GAP).then(|| self.add(kind, preset, shape))
    }

    pub fn anywhere(&mut self) -> Point {
        Point::new(self.random.between(0.5, WIDTH - 0.5), self.random.between(0.5, HEIGHT - 0.5))
    }

    /// Tries places until so many have been drawn, or there seems to be no room.
    pub fn scatter(&mut self, count: usize, draw: impl Fn(&mut Sketch, Point) -> bool) {
        let try_one = |_: &usize| {
            let at = self.anywhere();
            draw(self, at)
        };
        (0..12 * count).filter(try_one).take(count).for_each(drop);
    }

    /// A ragged oval.
    pub fn blob(&mut self, frame: Frame, corners: u8) -> Shape {
        let corner = |at: u8| {
            let share = (f64::from(at) + self.random.about(0.25)) / f64::from(corners);
            on_the_oval(frame, share, self.random.between(0.8, 1.1))
        };
        Shape::Polygon { points: (0..corners).map(corner).collect() }
    }

    /// From one place to another in so many legs, wandering so far to each side.
    pub fn wander(&mut self, [from, to]: [Point; 2], legs: u8, stray: f64) -> Vec<Point> {
        let point = |at: u8| {
            let stray = if at == 0 || at == legs { 0.0 } else { stray };
            let along = from.way_to(to).map(|way| way * f64::from(at) / f64::from(legs));
            from.shifted(along.map(|way| way + self.random.about(stray)))
        };
        (0..=legs).map(point).collect()
    }

    /// A building that can be entered, by a door in each of its long sides.
    pub fn room(&mut self, walls: Frame, door: f64) -> &mut String {
        let ([long, wide], at) = (half(walls), self.features.len());
        self.add(Terrain::Building, Preset::Room, Shape::Box(walls));
        let off = (long - door / 2.0 - 0.6).min(long / 2.0) * self.random.one_of([-1.0, 1.0]);
        for side in [-1.0, 1.0] {
            let opening = |way: [f64; 2], size: [f64; 2]| Shape::Box(beside(walls, way, size));
            self.add(Terrain::Door, Preset::Door, opening([side * off, side * wide], [door, 0.6]));
            self.add(Terrain::Window, Preset::Window, opening([side * long, 0.0], [0.6, 1.3]));
            if 2.0 * off.abs() > door / 2.0 + 1.2 {
                self.add(Terrain::Window, Preset::Window, opening([-side * off, side * wide], [1.2, 0.6]));
            }
        }
        let table = beside(walls, [-off.signum() * (long - 1.3), wide - 0.9], [1.6, 0.8]);
        self.add(Terrain::Furniture, Preset::Low, Shape::Box(table));
        &mut self.features[at].label
    }

    /// It may be mirrored either way. The ground is drawn first, and then the ways, whenever they were added.
    pub fn finish(mut self, heart: Point) -> (Map, Point) {
        let flips = [0.5; 2].map(|share| self.random.chance(share));
        let mirrored = |at: Point| {
            let [x, y] = [at.x(), at.y()].map(Inches::get);
            Point::new(if flips[0] { WIDTH - x } else { x }, if flips[1] { HEIGHT - y } else { y })
        };
        for feature in &mut self.features {
            feature.shape.carry(mirrored);
            if let Some(frame) = feature.shape.frame_mut().filter(|_| flips[0] != flips[1]) {
                frame.turn = -frame.turn;
            }
        }
        self.features.sort_by_key(|it| match it.kind {
            Terrain::Crops => 0,
            Terrain::Water if !matches!(it.shape, Shape::Oval(_)) => 1,
            Terrain::Road => 2,
            Terrain::Paving => 3,
            _ => 4,
        });
        (Map { width: WIDTH.into(), height: HEIGHT.into(), features: self.features, ..Map::blank() }, mirrored(heart))
    }
}
