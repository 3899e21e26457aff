//! A map, and all that follows from its terrain. Each part is worked out when it is first asked for.

use super::area::{HAIR, footprint};
use super::bounce::flight;
use super::feature::Feature;
use super::geometry::{Inches, Point};
use super::map::Map;
use super::paths::{Floor, Pace, Route};
use super::properties::{Cover, Door, Properties};
use super::reach::reach;
use super::sight::Obstacles;
use geo::{Closest, ClosestPoint, Coord, Intersects, Line, Vector2DOps};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

pub struct Survey {
    map: Map,
    obstacles: Rc<OnceCell<Obstacles>>,
    /// By pace. They are kept when a door opens, since a figure could pass it already.
    floors: Rc<[OnceCell<Floor>; 2]>,
    /// By the place that each is from, in tenths of an inch.
    fields_of_view: RefCell<BTreeMap<[i32; 2], Vec<Point>>>,
}

impl Survey {
    pub fn of(map: Map) -> Self {
        Survey { map, obstacles: Rc::default(), floors: Rc::default(), fields_of_view: RefCell::default() }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// With one of its doors open or shut. `None` if that feature is no door.
    pub(crate) fn with_door(&self, index: u16, is_open: bool) -> Option<Survey> {
        let mut map = self.map.clone();
        let door = map.features.get_mut(usize::from(index))?.properties.door.as_mut()?;
        let was = std::mem::replace(door, if is_open { Door::Open } else { Door::Shut });
        let floors = if was == Door::Locked { Rc::default() } else { self.floors.clone() };
        Some(Survey { floors, ..Survey::of(map) })
    }

    /// Of the same map with some features moved. What has been worked out is kept, if none of them bears on it.
    pub(crate) fn of_moved(&self, map: Map) -> Survey {
        let matters = |it: &Feature| {
            let [across, down] = it.shape.frame().size().map(Inches::get);
            it.properties != Properties::default()
                && map.within(it.centre()).distance(it.centre()).get() <= across.hypot(down) / 2.0 + 1.0
        };
        match self.map.features.iter().zip(&map.features).any(|(was, is)| was != is && (matters(was) || matters(is))) {
            true => Survey::of(map),
            false => Survey { obstacles: self.obstacles.clone(), floors: self.floors.clone(), ..Survey::of(map) },
        }
    }

    fn obstacles(&self) -> &Obstacles {
        self.obstacles.get_or_init(|| Obstacles::of(&self.map))
    }

    fn floor(&self, pace: Pace) -> &Floor {
        self.floors[pace as usize].get_or_init(|| Floor::of(&self.map, pace))
    }

    /// Works one more part out before it is asked for, for figures that set off from a place. False once all are done.
    pub fn prepare(&self, step: usize, from: Point) -> bool {
        match step {
            0 => _ = self.obstacles(),
            1 => _ = self.floor(Pace::Run),
            2 => _ = self.floor(Pace::Walk),
            3 => _ = self.route(from, from, Pace::Walk),
            4 => _ = self.route(from, from, Pace::Run),
            _ => return false,
        }
        true
    }

    /// Whether figures at two places see each other.
    pub fn sees(&self, one: Point, other: Point) -> bool {
        self.obstacles().sees(&self.map, one, other)
    }

    /// The outline of the ground that is seen from a place.
    pub fn field_of_view(&self, eye: Point) -> Vec<Point> {
        let (mut known, key) = (self.fields_of_view.borrow_mut(), [eye.x(), eye.y()].map(Inches::tenths));
        known.entry(key).or_insert_with(|| self.obstacles().field_of_view(&self.map, eye)).clone()
    }

    /// What the ground gives a target against a firer.
    pub fn cover(&self, firer: Point, target: Point) -> Option<Cover> {
        self.obstacles().cover(&self.map, firer, target)
    }

    /// The same against a blast, which leans round nothing.
    pub fn shelter(&self, blast: Point, target: Point) -> Option<Cover> {
        self.obstacles().shelter(blast.into(), target)
    }

    /// Whether two places are no more than so far apart, with no wall between.
    pub fn is_within(&self, one: Point, other: Point, most: Inches) -> bool {
        one.distance(other) <= most && self.obstacles().is_open_between(&self.map, one, other)
    }

    /// The same, from a place to the nearest part of a feature.
    pub(crate) fn reaches(&self, from: Point, feature: &Feature, most: Inches) -> bool {
        let is_in_reach = |to: Coord| {
            let line = Line::new(from.into(), to);
            let length = line.delta().magnitude();
            // The feature may be solid itself.
            let is_its_own_edge = |crossing: &(f64, Line)| crossing.0 > length - 10.0 * HAIR;
            Inches::from(length) <= most && self.obstacles().solid.crossings(line).iter().all(is_its_own_edge)
        };
        let nearest = || footprint(feature).closest_point(&geo::Point(from.into()));
        feature.holds(from) || matches!(nearest(), Closest::SinglePoint(to) if is_in_reach(to.0))
    }

    /// Where to make for: a feature's middle, or its nearest part if there is no way to that.
    pub(crate) fn approach(&self, from: Point, feature: &Feature) -> Point {
        let middle = self.map.within(feature.shape.middle());
        match self
            .route(from, middle, Pace::Walk)
            .is_none()
            .then(|| footprint(feature).closest_point(&geo::Point(from.into())))
        {
            Some(Closest::SinglePoint(nearest)) => Point::from(nearest.0).towards(from, 0.3),
            _ => middle,
        }
    }

    /// Whether a figure can be at a place, and set off from it at that pace.
    pub fn has_room_at(&self, at: Point, pace: Pace) -> bool {
        self.floor(pace).holds(at) || self.map.vehicles_at(at).next().is_some()
    }

    /// A number that all places with a way between them share. `None` within so many inches of what blocks a walk.
    pub(crate) fn region_at(&self, at: Point, inches: f64) -> Option<usize> {
        self.floor(Pace::Walk).part_at(at, inches)
    }

    /// The shortest way, which opens any door that is not locked. It stops short of a place that has no room.
    pub fn route(&self, from: Point, to: Point, pace: Pace) -> Option<Route> {
        let mut route = self.floor(pace).route(from, to)?;
        route.0.0.extend(self.has_room_at(to, pace).then_some(Coord::from(to)));
        Some(route)
    }

    /// The ground that a way of no more than so far leads to, as outlines that may overlap.
    pub fn reach(&self, from: Point, most: Inches, pace: Pace) -> Vec<Vec<Point>> {
        reach(self.floor(pace), from, most.get())
    }

    /// The shut doors that a way goes through.
    pub(crate) fn doors_on(&self, route: &Route) -> Vec<u16> {
        let (start, length) = (route.points()[0], route.length().get());
        let shut = self.map.doors().filter(|(_, it)| it.properties.door == Some(Door::Shut));
        let near = shut.filter(|(_, door)| door.shape.is_within(start, length + 1.0));
        near.filter(|(_, door)| footprint(door).intersects(&route.0)).map(|(index, _)| index).collect()
    }

    /// Each place where something bounces that is thrown to a point, and last where it lies.
    pub fn flight(&self, from: Point, to: Point) -> Vec<Point> {
        flight(&self.obstacles().solid, from, to).into_iter().map(|at| self.map.within(at)).collect()
    }
}

impl PartialEq for Survey {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
    }
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.map.fmt(f)
    }
}
