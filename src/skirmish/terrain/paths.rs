//! The shortest way from one place to another.

use super::area::{HAIR, ground_where};
use super::geometry::{Inches, Point};
use super::map::Map;
use super::properties::{Going, Properties};
use geo::indexed::IntervalTreeMultiPolygon;
use geo::orient::Direction;
use geo::{BooleanOps, Closest, ClosestPoint, Contains, Coord, Line, MapCoords, MultiPolygon, Rect};
use geo::{LineString, Orient, Polygon, Simplify, Vector2DOps};
use polyanya::{Mesh, Triangulation};
use rstar::primitives::GeomWithData;
use rstar::{AABB, PointDistance, RTree};
use std::cell::OnceCell;

/// How far a way keeps from what blocks it, in inches: little enough for any doorway, and more than rounding can undo.
const CLEARANCE: f64 = 0.08;
/// The path-finder's units to an inch. Its tolerances are fixed, and in inches it takes short edges for straight lines.
const MESH_SCALE: f64 = 256.0;

fn on_the_mesh(at: Coord) -> [f32; 2] {
    [at.x, at.y].map(|inches| (inches * MESH_SCALE) as f32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Walk,
    /// It keeps off slow ground.
    Run,
}

/// A way over the ground, from its start to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Route(pub(super) LineString);

impl Route {
    pub fn length(&self) -> Inches {
        self.0.lines().map(|leg| leg.delta().magnitude()).sum::<f64>().into()
    }

    pub fn end(&self) -> Point {
        self.0.0.last().copied().unwrap_or_default().into()
    }

    /// Its start, its turns and its end.
    pub fn points(&self) -> Vec<Point> {
        let mut points: Vec<Point> = self.0.coords().map(|&at| at.into()).collect();
        points.dedup();
        points
    }

    /// The first so many inches of it.
    pub fn cut(&self, inches: Inches) -> Route {
        let (mut places, mut left) = (self.0.0[..1].to_vec(), inches.get());
        for leg in self.0.lines() {
            let length = leg.delta().magnitude();
            if length > left {
                places.push(leg.start + leg.delta() * (left / length));
                break;
            }
            places.push(leg.end);
            left -= length;
        }
        Route(places.into())
    }
}

/// A side of the floor, which lies to its left.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub line: Line,
    /// Where the side after it ends.
    pub next: Coord,
    part: usize,
}

fn edges_of((part, polygon): (usize, &Polygon)) -> impl Iterator<Item = Edge> {
    let sides = move |ring: &LineString| {
        let lines: Vec<Line> = ring.lines().collect();
        (0..lines.len()).map(move |at| Edge { line: lines[at], next: lines[(at + 1) % lines.len()].end, part })
    };
    [polygon.exterior()].into_iter().chain(polygon.interiors()).flat_map(sides)
}

/// Where a figure can be, in parts that have no way between them.
pub(super) struct Floor {
    parts: MultiPolygon,
    inside: IntervalTreeMultiPolygon<f64>,
    edges: RTree<GeomWithData<Line, Edge>>,
    meshes: Vec<OnceCell<Mesh>>,
}

impl Floor {
    pub fn of(map: &Map, pace: Pace) -> Self {
        let stops = |it: Properties| it.going_now() == Going::Blocked || pace == Pace::Run && it.going == Going::Slow;
        let [width, height] = map.size().map(Inches::get);
        let table = Rect::new([-HAIR, -HAIR], [width + HAIR, height + HAIR]).to_polygon();
        let parts = table.difference(&ground_where(&map.features, stops, CLEARANCE)).orient(Direction::Default);
        let edges = parts.iter().enumerate().flat_map(edges_of).map(|edge| GeomWithData::new(edge.line, edge));
        Floor {
            inside: IntervalTreeMultiPolygon::new(&parts),
            edges: RTree::bulk_load(edges.collect()),
            meshes: parts.iter().map(|_| OnceCell::new()).collect(),
            parts,
        }
    }

    /// The place itself or else the nearest on the floor, with its part.
    fn nearest(&self, at: Coord) -> Option<(Coord, usize)> {
        let edge = self.edges.nearest_neighbor(&at.into())?;
        Some(match edge.geom().closest_point(&at.into()) {
            Closest::SinglePoint(on) if !self.inside.contains(&at) => (on.0, edge.data.part),
            _ => (at, edge.data.part),
        })
    }

    /// The place itself or else the nearest on the floor, and a hair clear of its edge.
    pub fn footing(&self, at: Point) -> Option<Coord> {
        let ((on, _), edge) = self.nearest(at.into()).zip(self.edges.nearest_neighbor(&geo::Point(at.into())))?;
        Some(on + edge.geom().delta().left().try_normalize()? * HAIR)
    }

    /// All that come within so many inches, and some that do not.
    pub fn edges_near(&self, at: Coord, inches: f64) -> Vec<&Edge> {
        let [one, other] = [-inches, inches].map(|by| geo::Point::new(at.x + by, at.y + by));
        self.edges.locate_in_envelope_intersecting(&AABB::from_corners(one, other)).map(|edge| &edge.data).collect()
    }

    /// Whether a figure can stand there, if it keeps as clear of a wall as rounding lets it.
    pub fn holds(&self, at: Point) -> bool {
        self.nearest(at.into()).is_some_and(|(on, _)| (on - at.into()).magnitude() < CLEARANCE - HAIR)
    }

    /// The part that a place is in, if it is so many inches from every edge.
    pub fn part_at(&self, at: Point, inches: f64) -> Option<usize> {
        let at = Coord::from(at);
        let edge = self.edges.nearest_neighbor(&at.into()).filter(|_| self.inside.contains(&at))?;
        (edge.distance_2(&at.into()) >= inches * inches).then_some(edge.data.part)
    }

    /// It first steps off whatever blocks its start, and ends as near as the floor comes.
    pub fn route(&self, from: Point, to: Point) -> Option<Route> {
        let ((start, part), (end, its_part)) = self.nearest(from.into()).zip(self.nearest(to.into()))?;
        let mesh = Some(&self.meshes[part]).filter(|_| part == its_part)?.get_or_init(|| {
            // Two corners a hair apart would make a sliver, by which the path-finder can misjudge the whole floor.
            let polygon = self.parts.0[part].map_coords(|at| on_the_mesh(at).map(f32::round).into()).simplify(0.5);
            let mut mesh = Triangulation::from_geo_polygon(polygon).as_navmesh();
            mesh.set_search_delta((HAIR * MESH_SCALE) as f32).set_search_steps(4);
            mesh
        });
        let [first, last] = [start, end].map(|at| polyanya::Coords::on_mesh(on_the_mesh(at).into()));
        let turns =
            mesh.path(first, last)?.path.into_iter().map(|at| Coord::from(at.to_array().map(f64::from)) / MESH_SCALE);
        Some(Route([from.into(), start].into_iter().chain(turns).collect()))
    }
}
