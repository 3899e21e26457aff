//! Who can see whom, and in what cover.

use super::area::{Area, HAIR};
use super::geometry::{BASE, Point};
use super::map::Map;
use super::properties::{Cover, Sight};
use geo::{Coord, Line, Vector2DOps};

/// How far sight reaches into a wood, in inches.
const INTO_A_WOOD: f64 = 2.0;
/// How near a figure's centre a low wall or a window must be to cover it.
const JUST_BEHIND: f64 = 1.5;

/// What bears on a line of sight.
pub(super) struct Obstacles {
    pub solid: Area,
    dim: Area,
    covers: [(Cover, Area); 5],
}

/// A figure as it looks from another: its centre, then either edge of its base that is not in a wall.
struct Base {
    points: Vec<Coord>,
    /// One in a vehicle sees out of it, and is seen.
    is_aboard: bool,
}

impl Obstacles {
    pub fn of(map: &Map) -> Self {
        let with_sight = |sight: Sight| Area::of(&map.features, |it| it.sight_now() == sight);
        let covers = Cover::GIVEN.map(|cover| (cover, Area::of(&map.features, |it| it.cover == Some(cover))));
        Obstacles { solid: with_sight(Sight::Blocked), dim: with_sight(Sight::Dim), covers }
    }

    fn base(&self, map: &Map, at: Point, other: Point) -> Base {
        let centre = Coord::from(at);
        let across = (Coord::from(other) - centre).left().try_normalize().unwrap_or_default() * (BASE.get() / 2.0);
        let is_in_the_open = |edge: &Coord| self.solid.stretches(Line::new(centre, *edge)).is_empty();
        let points = [centre].into_iter().chain([centre + across, centre - across].into_iter().filter(is_in_the_open));
        Base { points: points.collect(), is_aboard: self.is_in_a_vehicle(map, at) }
    }

    fn is_in_a_vehicle(&self, map: &Map, at: Point) -> bool {
        self.solid.holds(at.into()) && map.vehicles_at(at).next().is_some()
    }

    /// Whether nothing solid is on a line, but for the vehicle that either end is in.
    fn is_unblocked(&self, line: Line, [from_inside, to_inside]: [bool; 2]) -> bool {
        let length = line.delta().magnitude();
        let is_own_vehicle = |&[from, to]: &[f64; 2]| from_inside && from < HAIR || to_inside && to > length - HAIR;
        self.solid.stretches(line).iter().all(is_own_vehicle)
    }

    pub fn is_open_between(&self, map: &Map, one: Point, other: Point) -> bool {
        self.is_unblocked(Line::new(one, other), [one, other].map(|at| self.is_in_a_vehicle(map, at)))
    }

    /// It is tried between the centres, and between each centre and the other's edges, so it is mutual.
    pub fn sees(&self, map: &Map, one: Point, other: Point) -> bool {
        if map.sight_limit.is_some_and(|limit| one.distance(other) > limit) {
            return false;
        }
        let [one, other] = [self.base(map, one, other), self.base(map, other, one)];
        let to_the_other = other.points.iter().map(|&to| Line::new(one.points[0], to));
        let from_the_edges = one.points[1..].iter().map(|&from| Line::new(from, other.points[0]));
        to_the_other.chain(from_the_edges).any(|line| {
            self.is_unblocked(line, [one.is_aboard, other.is_aboard])
                && self.dim.stretches(line).iter().all(|[from, to]| to - from <= INTO_A_WOOD + 2.0 * HAIR)
        })
    }

    /// A firer leans to whichever side gives the best shot. A target that is wholly seen from none is round a corner.
    pub fn cover(&self, map: &Map, firer: Point, target: Point) -> Option<Cover> {
        let [own, its] = [self.base(map, firer, target), self.base(map, target, firer)];
        let sees_all = |&eye: &Coord| {
            !its.is_aboard && its.points.iter().all(|&to| self.is_unblocked(Line::new(eye, to), [own.is_aboard, false]))
        };
        let from = |eye: &Coord| self.shelter(*eye, target).max((!sees_all(eye)).then_some(Cover::Corner));
        own.points.iter().map(from).min().flatten()
    }

    /// The best cover that a figure is in, or is just behind as seen from a place.
    pub fn shelter(&self, from: Coord, target: Point) -> Option<Cover> {
        let (line, is_in) = (Line::new(target.into(), from), |area: &Area| area.holds(target.into()));
        let gives = |(cover, area): &&(Cover, Area)| match cover {
            Cover::Low | Cover::Window => area.stretches(line).first().is_some_and(|it| it[0] <= JUST_BEHIND),
            // It is no help against someone in the same stretch of it.
            Cover::Ditch | Cover::Foxhole => is_in(area) && !area.crossings(line).is_empty(),
            Cover::Foliage | Cover::Corner => is_in(area),
        };
        self.covers.iter().filter(gives).map(|it| it.0).max()
    }
}
