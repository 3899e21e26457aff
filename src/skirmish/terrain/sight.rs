//! Who can see whom, and in what cover.

use super::area::{Area, HAIR};
use super::geometry::{BASE, Inches, Point};
use super::map::Map;
use super::properties::{Cover, Sight};
use geo::{Coord, Line, LineString, Simplify, Vector2DOps};

/// How far sight reaches into a wood, in inches.
const INTO_A_WOOD: f64 = 2.0;
/// How near a figure's centre a low wall or a window must be to cover it.
const JUST_BEHIND: f64 = 1.5;

/// In how many directions a field of view is measured.
const RAYS: u16 = 240;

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

/// Of a figure's base, as it looks from another place.
fn edges(at: Point, other: Point) -> [Coord; 2] {
    let centre = Coord::from(at);
    let across = (Coord::from(other) - centre).left().try_normalize().unwrap_or_default() * (BASE.get() / 2.0);
    [centre + across, centre - across]
}

impl Obstacles {
    pub fn of(map: &Map) -> Self {
        let with_sight = |sight: Sight| Area::of(&map.features, |it| it.sight_now() == sight);
        let covers = Cover::GIVEN.map(|cover| (cover, Area::of(&map.features, |it| it.cover == Some(cover))));
        Obstacles { solid: with_sight(Sight::Blocked), dim: with_sight(Sight::Dim), covers }
    }

    fn base(&self, map: &Map, at: Point, other: Point) -> Base {
        let points =
            [at.into()].into_iter().chain(edges(at, other).into_iter().filter(|&edge| self.is_in_the_open(at, edge)));
        Base { points: points.collect(), is_aboard: self.is_in_a_vehicle(map, at) }
    }

    fn is_in_the_open(&self, centre: Point, edge: Coord) -> bool {
        !self.solid.meets(Line::new(centre.into(), edge))
    }

    fn is_in_a_vehicle(&self, map: &Map, at: Point) -> bool {
        map.vehicles_at(at).next().is_some() && self.solid.holds(at.into())
    }

    /// Whether nothing solid is on a line, but for the vehicle that either end is in.
    fn is_unblocked(&self, line: Line, [from_inside, to_inside]: [bool; 2]) -> bool {
        let length = line.delta().magnitude();
        let is_own_vehicle = |&[from, to]: &[f64; 2]| from_inside && from < HAIR || to_inside && to > length - HAIR;
        if from_inside || to_inside {
            self.solid.stretches(line).iter().all(is_own_vehicle)
        } else {
            !self.solid.meets(line)
        }
    }

    pub fn is_open_between(&self, map: &Map, one: Point, other: Point) -> bool {
        self.is_unblocked(Line::new(one, other), [one, other].map(|at| self.is_in_a_vehicle(map, at)))
    }

    /// It is tried between the centres, and between each centre and the other's edges, so it is mutual.
    pub fn sees(&self, map: &Map, one: Point, other: Point) -> bool {
        if map.sight_limit.is_some_and(|limit| one.distance(other) > limit) {
            return false;
        }
        let aboard = [one, other].map(|at| self.is_in_a_vehicle(map, at));
        let is_clear = |line: Line| {
            self.is_unblocked(line, aboard)
                && self.dim.stretches(line).iter().all(|[from, to]| to - from <= INTO_A_WOOD + 2.0 * HAIR)
        };
        is_clear(Line::new(one, other))
            || edges(other, one)
                .into_iter()
                .any(|to| is_clear(Line::new(one.into(), to)) && self.is_in_the_open(other, to))
            || edges(one, other)
                .into_iter()
                .any(|from| is_clear(Line::new(from, other.into())) && self.is_in_the_open(one, from))
    }

    /// The outline of the ground that is seen from a place.
    pub fn field_of_view(&self, map: &Map, eye: Point) -> Vec<Point> {
        let [width, height] = map.size().map(Inches::get);
        let (far, is_aboard) =
            (map.sight_limit.map_or(width.hypot(height), Inches::get), self.is_in_a_vehicle(map, eye));
        let end = |ray: u16| {
            let way = Coord::from((f64::from(ray) / f64::from(RAYS) * std::f64::consts::TAU).sin_cos());
            let line = Line::new(eye.into(), Coord::from(eye) + way * far);
            let walls = self.solid.crossings(line).get(usize::from(is_aboard)).map(|it| it.0);
            let woods = self.dim.stretches(line).into_iter().find(|[from, to]| to - from > INTO_A_WOOD);
            line.start + way * walls.into_iter().chain(woods.map(|it| it[0] + INTO_A_WOOD)).fold(far, f64::min)
        };
        (0..RAYS).map(end).collect::<LineString>().simplify(0.1).into_iter().map(Point::from).collect()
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
        let just_ahead =
            Line::new(line.start, line.start + line.delta() * (JUST_BEHIND / line.delta().magnitude()).min(1.0));
        let gives = |(cover, area): &&(Cover, Area)| match cover {
            Cover::Low | Cover::Window => area.meets(just_ahead),
            // It is no help against someone in the same stretch of it.
            Cover::Ditch | Cover::Foxhole => is_in(area) && !area.crossings(line).is_empty(),
            Cover::Foliage | Cover::Corner => is_in(area),
        };
        self.covers.iter().filter(gives).map(|it| it.0).max()
    }
}
