//! All the ground within so far of a place, going round whatever is in the way.
//!
//! It spreads from the start as light does, and again from each corner that casts a shadow, into that shadow.

use super::area::HAIR;
use super::geometry::Point;
use super::paths::{Edge, Floor};
use geo::{Coord, Line, Vector2DOps};
use std::f64::consts::TAU;

/// Between two points on the rim, in inches.
const RIM_STEP: f64 = 0.5;
/// So that a vast reach has no more points than a large one.
const MOST_RAYS: f64 = 120.0;
/// The angle by which a ray passes to either side of a corner.
const PAST: f64 = 1e-4;

/// A place from which some of the ground is reached in a straight line.
#[derive(Clone, Copy)]
struct Source {
    at: Coord,
    inches_left: f64,
    heading: Coord,
    /// The angle that it covers, from its heading to the left. Negative is to the right.
    sweep: f64,
}

/// An edge that faces a source, as it lies from there.
struct Wall {
    start: Coord,
    along: Coord,
}

impl Source {
    /// How far into the sweep a place lies, if it does.
    fn angle_to(&self, place: Coord) -> Option<f64> {
        let way = place - self.at;
        let angle = self.heading.wedge_product(way).atan2(self.heading.dot_product(way)) * self.sweep.signum();
        Some(if angle < -PAST { angle + TAU } else { angle }).filter(|angle| *angle <= self.sweep.abs() + PAST)
    }

    fn direction(&self, angle: f64) -> Coord {
        let (sin, cos) = (angle * self.sweep.signum()).sin_cos();
        self.heading * cos + self.heading.left() * sin
    }

    /// The edges that may lie in the ground that it covers. Most sources cover a thin wedge, which holds few.
    fn edges_before<'a>(&self, edges: &[&'a Edge]) -> Vec<&'a Edge> {
        let (far, turn, is_a_wedge) = (self.inches_left, self.sweep.signum(), self.sweep.abs() <= TAU / 2.0);
        let (first, last) = (self.heading * turn, self.direction(self.sweep.abs()) * turn);
        let mut near = Vec::new();
        for edge in edges {
            let Line { start, end } = edge.line;
            let (x, y, to_x, to_y) = (start.x - self.at.x, start.y - self.at.y, end.x - self.at.x, end.y - self.at.y);
            let is_beyond = x > far && to_x > far || x < -far && to_x < -far;
            let is_beyond = is_beyond || y > far && to_y > far || y < -far && to_y < -far;
            let is_before = first.x * y - first.y * x < -HAIR && first.x * to_y - first.y * to_x < -HAIR;
            let is_after = last.x * y - last.y * x > HAIR && last.x * to_y - last.y * to_x > HAIR;
            if !(is_beyond || is_a_wedge && (is_before || is_after)) {
                near.push(*edge);
            }
        }
        near
    }

    /// How far a ray gets.
    fn cast(&self, Coord { x, y }: Coord, walls: &[Wall]) -> f64 {
        let mut far = self.inches_left;
        for &Wall { start, along } in walls {
            let (across, share) = (x * along.y - y * along.x, start.x * y - start.y * x);
            if across > 0.0 && 0.0 <= share && share <= across {
                far = far.min((start.x * along.y - start.y * along.x) / across);
            }
        }
        far
    }

    /// The source at the end of an edge, if that is a corner which casts a shadow.
    fn round(&self, Edge { line, next, .. }: &Edge) -> Option<Source> {
        let (way, [back, on]) = (line.end - self.at, [line.start, *next].map(|it| it - line.end));
        let heading = way.try_normalize().filter(|_| back.wedge_product(on) > 0.0)?;
        let angles = [back, on].map(|side| heading.wedge_product(side).atan2(heading.dot_product(side)));
        let [near, far] = if angles[0].abs() < angles[1].abs() { angles } else { [angles[1], angles[0]] };
        let is_to_one_side = near * far > 0.0 || far.abs() > TAU / 2.0 - PAST;
        is_to_one_side.then(|| Source {
            at: line.end,
            inches_left: self.inches_left - way.magnitude(),
            heading,
            sweep: near,
        })
    }

    /// The ground that it reaches, and the corners that lead on.
    fn spread(&self, edges: &[&Edge]) -> (Vec<Point>, Vec<Source>) {
        let edges = self.edges_before(edges);
        let walls = edges.iter().map(|edge| Wall { start: edge.line.start - self.at, along: edge.line.delta() });
        let walls: Vec<Wall> = walls.filter(|wall| wall.start.wedge_product(wall.along) > 1e-9).collect();
        let rays = (self.sweep.abs() * (self.inches_left / RIM_STEP).clamp(2.0, MOST_RAYS / TAU)).ceil().max(1.0);
        let mut angles: Vec<f64> = (0..=rays as u32).map(|ray| self.sweep.abs() * f64::from(ray) / rays).collect();
        let mut corners = Vec::new();
        for edge in edges {
            let far = (edge.line.end - self.at).magnitude_squared().sqrt();
            if (HAIR..self.inches_left).contains(&far)
                && self.cast((edge.line.end - self.at) / far, &walls) > far - HAIR
                && let Some(angle) = self.angle_to(edge.line.end)
            {
                angles.extend([angle - PAST, angle + PAST].map(|angle| angle.clamp(0.0, self.sweep.abs())));
                corners.extend(self.round(edge));
            }
        }
        // Every outline runs the same way round, so that where two overlap they do not cancel.
        angles.sort_by(|one, other| (one * self.sweep).total_cmp(&(other * self.sweep)));
        let rim =
            angles.into_iter().map(|angle| self.direction(angle)).map(|way| self.at + way * self.cast(way, &walls));
        let mut outline: Vec<Point> =
            (self.sweep < TAU).then_some(self.at).into_iter().chain(rim).map(Point::from).collect();
        outline.dedup();
        (outline, corners)
    }
}

/// As outlines, which may overlap.
pub(super) fn reach(floor: &Floor, from: Point, inches: f64) -> Vec<Vec<Point>> {
    let Some(at) = floor.footing(from) else { return Vec::new() };
    let inches_left = inches - (at - from.into()).magnitude();
    let mut waiting = vec![Source { at, inches_left, heading: Coord { x: 1.0, y: 0.0 }, sweep: TAU }];
    let (edges, mut outlines, mut done) = (floor.edges_near(at, inches_left), Vec::new(), Vec::new());
    while let Some(source) = waiting.pop().filter(|source| source.inches_left > 0.0) {
        if !done.contains(&source.at) {
            done.push(source.at);
            let (outline, corners) = source.spread(&edges);
            outlines.extend(Some(outline).filter(|outline| outline.len() > 2));
            for corner in corners {
                waiting.insert(waiting.partition_point(|other| other.inches_left <= corner.inches_left), corner);
            }
        }
    }
    outlines
}
