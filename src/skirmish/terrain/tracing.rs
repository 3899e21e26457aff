//! Fitting a map to its picture: its scale, and the walls and doors that a finger traces.

use super::feature::{Feature, Terrain};
use super::geometry::{Inches, Point};
use super::map::Map;
use super::properties::Preset;
use super::shape::in_reach;
use crate::picture::Picture;
use crate::problem::Problem;
use crate::tr;
use geo::{Closest, ClosestPoint, Coord, LineString, Simplify};
use std::ops::RangeInclusive;

/// What a stroke stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracing {
    Wall,
    LowWall,
    Door,
}

/// The least and the most that some sides can be multiplied by, and still be a map's.
fn scales([across, down]: [f64; 2]) -> [f64; 2] {
    [f64::from(*Map::SIDES.start()) / across.min(down), f64::from(*Map::SIDES.end()) / across.max(down)]
}

impl Map {
    /// A blank one whose sides are these times a scale, or as near to that as a map may be. With the scale that it has.
    pub(crate) fn fitting(sides: [f64; 2], scale: f64) -> Result<(Map, f64), Problem> {
        let [least, most] = scales(sides);
        if !(least > 0.0 && least <= most && most.is_finite()) {
            return Err(Problem::in_file(tr!("This has no size, or is too long and thin to be a map.")));
        }
        let scale = scale.clamp(least, most);
        let [width, height] = sides.map(|side| Inches::from(side * scale));
        Ok((Map { width, height, ..Map::blank() }, scale))
    }

    /// For a picture of so many pixels, with three feet for its longer side.
    pub fn of_picture(pixels: [u32; 2]) -> Result<Map, Problem> {
        Ok(Map::fitting(pixels.map(f64::from), 36.0 / f64::from(pixels[0].max(pixels[1])))?.0)
    }

    pub fn with(self, picture: Picture) -> Map {
        Map { picture: Some(picture), ..self }
    }

    /// In whole inches, those that it can be [scaled](Map::scale) to.
    pub fn widths(&self) -> RangeInclusive<i32> {
        let [least, most] = scales(self.size().map(Inches::get)).map(|scale| scale * self.width.get());
        least.ceil() as i32..=most as i32
    }

    /// With all that is on it, and by as near to so many times as a map may be.
    pub fn scale(&mut self, times: f64) {
        let Ok((sized, times)) = Map::fitting(self.size().map(Inches::get), times) else { return };
        [self.width, self.height] = sized.size();
        let scaled = |at: Point| in_reach(Point::new(at.x().get() * times, at.y().get() * times));
        for feature in &mut self.features {
            feature.scale(times, scaled);
        }
        self.starts.iter_mut().flat_map(|start| &mut start.at).for_each(|at| *at = scaled(*at));
    }

    /// The nearest point on a wall, if one is within so many inches.
    fn snapped(&self, at: Point, inches: f64) -> Point {
        let nearest = |wall: &Feature| match wall.shape.course().closest_point(&geo::Point(at.into())) {
            Closest::SinglePoint(on) | Closest::Intersection(on) => Some(Point::from(on.0)),
            Closest::Indeterminate => None,
        };
        let near = self.features.iter().filter(|it| it.kind == Terrain::Wall).filter_map(nearest);
        near.filter(|on| on.distance(at).get() <= inches).min_by_key(|on| on.distance(at)).unwrap_or(at)
    }

    /// A finger strays by so many inches. A stroke is straightened by that much, and its ends join a wall that near.
    pub fn trace(&mut self, tracing: Tracing, stroke: &[Point], stray: f64) -> Result<(), String> {
        let stroke: LineString = stroke.iter().map(|&at| Coord::from(self.within(at))).collect();
        let mut points: Vec<Point> = stroke.simplify(stray / 2.0).into_iter().map(Point::from).collect();
        let [first, between @ .., last] = &mut points[..] else { return Ok(()) };
        let is_a_ring = between.len() > 1 && first.distance(*last).get() <= stray;
        *first = self.snapped(*first, stray);
        *last = if is_a_ring { *first } else { self.snapped(*last, stray) };
        let feature = match tracing {
            Tracing::Door => Feature::door([*first, *last]),
            Tracing::Wall => Feature::line(Terrain::Wall, Preset::Solid, points),
            Tracing::LowWall => Feature::line(Terrain::Wall, Preset::Low, points),
        };
        // A door opens only the shapes that come before it.
        let mut traced = self.clone();
        let doors = self.features.iter().rev().take_while(|it| it.properties.door.is_some()).count();
        let at = self.features.len() - if tracing == Tracing::Door { 0 } else { doors };
        traced.features.splice(at..at, feature);
        traced.excess().map_or(Ok(()), Err).map(|()| *self = traced)
    }

    /// Takes away the topmost line within so many inches of a point.
    pub fn rub_out(&mut self, at: Point, inches: f64) {
        let is_there = |it: &Feature| !it.shape.points().is_empty() && it.shape.is_within(at, inches);
        if let Some(index) = self.features.iter().rposition(is_there) {
            self.features.remove(index);
        }
    }
}
