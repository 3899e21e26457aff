//! The flight of something thrown.

use super::area::{Area, HAIR};
use super::geometry::Point;
use geo::{Coord, Line, Vector2DOps};

/// After so many it drops where it is, wedged in a corner.
const MOST_BOUNCES: usize = 8;

/// Each place where it bounces off a wall, and last where it would lie on an endless table.
pub(super) fn flight(walls: &Area, from: Point, to: Point) -> Vec<Point> {
    let (mut line, mut places) = (Line::new(from, to), Vec::new());
    // One that is thrown from a vehicle leaves it first.
    let mut passed = usize::from(walls.holds(line.start));
    while let Some(&(inches, wall)) = walls.crossings(line).get(passed) {
        let [heading, along] = [line, wall].map(|it| it.delta().try_normalize().unwrap_or_default());
        let hit = line.start + heading * (inches - HAIR).max(0.0);
        let left = if places.len() < MOST_BOUNCES { line.delta().magnitude() - inches } else { 0.0 };
        places.push(on_this_side(walls, hit));
        line = Line::new(hit, hit + (along * 2.0 * heading.dot_product(along) - heading) * left);
        passed = if left > HAIR { 0 } else { usize::MAX };
    }
    places.push(on_this_side(walls, line.end));
    places
}

/// To a tenth of an inch, without that rounding it into a wall.
fn on_this_side(walls: &Area, exact: Coord) -> Point {
    let steps = [[0.0, 0.0], [0.1, 0.0], [-0.1, 0.0], [0.0, 0.1], [0.0, -0.1], [0.1, 0.1], [0.1, -0.1], [-0.1, 0.1]];
    let near = steps.into_iter().chain([[-0.1, -0.1]]).map(|step| Point::from(exact).shifted(step));
    let mut clear = near.filter(|&point| walls.crossings(Line::new(exact, point.into())).is_empty());
    clear.next().unwrap_or(exact.into())
}
