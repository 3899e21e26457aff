//! All the ground that has some property, as one area that lines can be tried against.

use super::feature::Feature;
use super::properties::Properties;
use super::shape::Shape;
use geo::buffer::{BufferStyle, LineCap, LineJoin};
use geo::indexed::IntervalTreeMultiPolygon;
use geo::line_intersection::{LineIntersection, line_intersection};
use geo::orient::Direction;
use geo::{BooleanOps, BoundingRect, Buffer, Contains, Coord, Intersects, Line, LinesIter, MultiPolygon, Orient};
use geo::{Polygon, Vector2DOps, unary_union};
use rstar::{AABB, RTree, SelectionFunction};

/// In inches, and far less than a map can show. Lengths that differ by less are the same.
pub(super) const HAIR: f64 = 0.004;

/// With square ends and corners, but for a corner so sharp that it would make a spike.
fn margin(inches: f64) -> BufferStyle<f64> {
    BufferStyle::new(inches).line_cap(LineCap::Square).line_join(LineJoin::Miter(1.0))
}

/// The ground that a feature's properties hold on.
pub(super) fn footprint(feature: &Feature) -> MultiPolygon {
    let course = feature.shape.course();
    let footprint = match feature.shape {
        Shape::Line { thickness, .. } => course.buffer_with_style(margin(thickness.get() / 2.0)),
        _ if feature.properties.hollow => course.buffer_with_style(margin(Shape::THICKNESS.get() / 2.0)),
        // It may cross itself.
        Shape::Polygon { .. } => Polygon::new(course, Vec::new()).union(&MultiPolygon::empty()),
        Shape::Box(_) | Shape::Oval(_) => Polygon::new(course, Vec::new()).into(),
    };
    footprint.orient(Direction::Default)
}

/// The features that have a property, less the openings over them, with a margin all round.
/// A secret one has no properties, since they would give it away.
pub(super) fn ground_where(features: &[Feature], has_it: impl Fn(Properties) -> bool, inches: f64) -> MultiPolygon {
    let (mut openings, mut parts) = (Vec::<(geo::Rect, MultiPolygon)>::new(), Vec::new());
    for feature in features.iter().rev().filter(|it| !it.secret && (it.properties.opening || has_it(it.properties))) {
        let whole = footprint(feature);
        let Some(bounds) = whole.bounding_rect() else { continue };
        if has_it(feature.properties) {
            let over = unary_union(openings.iter().filter(|it| it.0.intersects(&bounds)).map(|it| &it.1));
            parts.push(if over.0.is_empty() {
                whole.clone()
            } else {
                whole.difference(&over).orient(Direction::Default)
            });
        }
        openings.extend(feature.properties.opening.then_some((bounds, whole)));
    }
    unary_union(&parts).buffer_with_style(margin(inches))
}

/// Searches only where a line passes. The box round a long slanting one holds much of the map.
struct Along(Line);

impl Along {
    fn passes(&self, [one, other]: [Coord; 2]) -> bool {
        let (Line { start, end }, half) =
            (self.0, [(other.x - one.x).abs() / 2.0 + HAIR, (other.y - one.y).abs() / 2.0 + HAIR]);
        let (way, off) = (
            [end.x - start.x, end.y - start.y],
            [one.x + other.x - start.x - end.x, one.y + other.y - start.y - end.y],
        );
        off[0].abs() <= 2.0 * half[0] + way[0].abs()
            && off[1].abs() <= 2.0 * half[1] + way[1].abs()
            && (way[0] * off[1] - way[1] * off[0]).abs() <= 2.0 * (half[0] * way[1].abs() + half[1] * way[0].abs())
    }
}

impl SelectionFunction<Line> for Along {
    fn should_unpack_parent(&self, envelope: &AABB<geo::Point>) -> bool {
        self.passes([envelope.lower().0, envelope.upper().0])
    }

    fn should_unpack_leaf(&self, edge: &Line) -> bool {
        self.passes([edge.start, edge.end])
    }
}

pub(super) struct Area {
    inside: IntervalTreeMultiPolygon<f64>,
    edges: RTree<Line>,
}

impl Area {
    /// A hair larger than it is drawn, so that a line which grazes it meets it, and two that touch leave no crack.
    pub fn of(features: &[Feature], has_it: impl Fn(Properties) -> bool) -> Self {
        let ground = ground_where(features, has_it, HAIR / 2.0);
        Area { inside: IntervalTreeMultiPolygon::new(&ground), edges: RTree::bulk_load(ground.lines_iter().collect()) }
    }

    pub fn holds(&self, at: Coord) -> bool {
        self.inside.contains(&at)
    }

    fn edges_across(&self, line: Line) -> impl Iterator<Item = (f64, Line)> {
        let crossing = move |&edge: &Line| match line_intersection(line, edge)? {
            LineIntersection::SinglePoint { intersection, .. } => Some(((intersection - line.start).magnitude(), edge)),
            LineIntersection::Collinear { .. } => None,
        };
        self.edges.locate_with_selection_function(Along(line)).filter_map(crossing)
    }

    /// Whether any of a line is inside.
    pub fn meets(&self, line: Line) -> bool {
        self.edges_across(line).next().is_some() || self.holds(line.start)
    }

    /// How far along a line each edge that it crosses is, nearest first.
    pub fn crossings(&self, line: Line) -> Vec<(f64, Line)> {
        let mut all: Vec<_> = self.edges_across(line).collect();
        all.sort_by(|one, other| one.0.total_cmp(&other.0));
        all
    }

    /// The parts of a line that are inside, each as inches from its start.
    pub fn stretches(&self, line: Line) -> Vec<[f64; 2]> {
        let length = line.delta().magnitude();
        let marks: Vec<f64> =
            [0.0].into_iter().chain(self.crossings(line).iter().map(|it| it.0)).chain([length]).collect();
        let mut stretches: Vec<[f64; 2]> = Vec::new();
        for &[from, to] in marks.array_windows().filter(|[from, to]| to > from) {
            match stretches.last_mut() {
                _ if !self.holds(line.start + line.delta() * ((from + to) / 2.0 / length)) => {}
                Some(last) if from - last[1] < HAIR => last[1] = to,
                _ => stretches.push([from, to]),
            }
        }
        stretches
    }
}
