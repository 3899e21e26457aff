//! What is left of an abbey or a castle.

use super::country::Plot;
use super::sketch::{HEIGHT, Sketch, WIDTH, beside, frame, line, on_the_oval, round};
use crate::skirmish::terrain::{Frame, Point, Preset, Shape, Terrain};
use crate::tr;

/// In inches: about how long a stretch stands or falls together.
const STRETCH: f64 = 2.6;

/// Along some corners. It is low or gone at every third stretch at least, so that it shuts nothing in.
fn broken_wall(sketch: &mut Sketch, corners: &[Point]) {
    let mut standing = sketch.random.one_of([0, 1]);
    for &[from, to] in corners.array_windows() {
        let length = from.distance(to).get();
        let count = (length / STRETCH).round().max(1.0);
        for at in 0..count as u8 {
            let ends = [at, at + 1].map(|end| from.towards(to, length * f64::from(end) / count));
            standing = if standing < 2 && sketch.random.chance(0.85) { standing + 1 } else { 0 };
            if standing > 0 {
                sketch.add(Terrain::Wall, Preset::Solid, line(ends, 0.6));
            } else if sketch.random.chance(0.5) {
                sketch.add(
                    Terrain::Wall,
                    Preset::Low,
                    line([0, 1].map(|end| ends[end].towards(ends[1 - end], 0.6)), 0.6),
                );
            } else {
                let rubble = sketch.blob(frame(line(ends, 0.0).middle(), [2.4, 2.0], 0.0), 7);
                sketch.tint(Terrain::Rough, rubble);
            }
        }
    }
}

fn ring(frame: Frame, corners: u8) -> Vec<Point> {
    (0..=corners).map(|at| on_the_oval(frame, f64::from(at % corners) / f64::from(corners), 1.0)).collect()
}

fn floor(sketch: &mut Sketch, corners: &[Point]) {
    sketch.tint(Terrain::Paving, Shape::Polygon { points: corners.into() });
    sketch.keep_clear(Shape::Polygon { points: corners.into() });
}

fn abbey(sketch: &mut Sketch, site: Frame) {
    let (west, arm) = (-sketch.random.between(10.0, 12.5), sketch.random.between(6.8, 8.0));
    let north = [[west, -3.8], [-2.5, -3.8], [-2.5, -arm], [3.0, -arm], [3.0, -3.8], [7.0, -3.8], [9.4, -1.6]];
    let south = north.into_iter().rev().map(|[east, south]| [east, -south]);
    let plan: Vec<Point> = north.into_iter().chain(south).chain([north[0]]).map(|way| site.point(way)).collect();
    floor(sketch, &plan[1..]);
    broken_wall(sketch, &plan);
    for way in [-4.0, -6.4, -8.8].into_iter().flat_map(|east| [[east, -1.7], [east, 1.7]]) {
        let fallen = Shape::Box(frame(site.point(way), [1.7, 0.7], sketch.random.about(90.0)));
        match sketch.random.chance(0.7) {
            true => sketch.add(Terrain::Wall, Preset::Solid, round(site.point(way), 0.8)),
            false => sketch.add(Terrain::Wall, Preset::Low, fallen),
        };
    }
    *sketch.add(Terrain::Wall, Preset::Low, Shape::Box(beside(site, [6.6, 0.0], [1.1, 2.4]))) = tr!("Altar");
    for south in [-5.4, 5.4] {
        sketch.add(Terrain::Wall, Preset::Low, Shape::Box(beside(site, [0.3, south], [2.0, 0.9])));
    }
    let cloister = [[west, 4.4], [west, 10.0], [-2.5, 10.0], [-2.5, arm + 0.6]].map(|way| site.point(way));
    sketch.keep_clear(Shape::Polygon { points: cloister.into() });
    sketch.add(Terrain::Wall, Preset::Low, line(cloister, 0.5));
    sketch.well(site.point([(west - 2.5) / 2.0, 7.0]));
}

fn castle(sketch: &mut Sketch, site: Frame) {
    let towers = sketch.random.one_of([5, 6]);
    let bailey = frame(site.centre(), [23.0, 19.0], f64::from(site.turn));
    let plan = ring(bailey, towers);
    floor(sketch, &plan[1..]);
    for &[from, to] in plan.array_windows() {
        broken_wall(sketch, &[from.towards(to, 1.5), to.towards(from, 1.5)]);
    }
    for &at in &plan[1..] {
        sketch.keep_clear(round(at, 3.2));
        let stump = sketch.blob(frame(at, [3.4; 2], 0.0), 8);
        match sketch.random.chance(0.7) {
            true => sketch.add(Terrain::Building, Preset::Solid, round(at, 3.2)),
            false => sketch.add(Terrain::Rough, Preset::Low, stump),
        };
    }
    let keep = beside(site, [-3.6, -1.2], [6.0, 5.4]);
    let walls = [[-3.0, -2.7], [3.0, -2.7], [3.0, 2.7], [-3.0, 2.7], [-3.0, -2.7]].map(|way| keep.point(way));
    *sketch.tint(Terrain::Mark, Shape::Box(beside(keep, [0.0; 2], [0.1; 2]))) = tr!("castle" => "Keep");
    broken_wall(sketch, &walls);
    sketch.well(site.point([4.0, -3.2]));
    let hall = [[1.0, 5.6], [1.0, 3.2], [6.0, 3.2]].map(|way| site.point(way));
    sketch.add(Terrain::Wall, Preset::Low, line(hall, 0.5));
    sketch.stores(site.point([-3.6, 4.6]), 0.0);
}

/// With which of the two it is.
pub fn draw(sketch: &mut Sketch) -> (Point, Option<&'static str>) {
    let heart = Point::new(WIDTH / 2.0 + sketch.random.about(1.5), HEIGHT / 2.0 + sketch.random.about(1.0));
    let site = frame(heart, [1.0; 2], sketch.random.about(16.0));
    let ends = [site.point([-6.0, 0.0]), Point::new(-2.0, HEIGHT / 2.0 + sketch.random.about(5.0))];
    let path = line(sketch.wander(ends, 3, 0.9), 1.5);
    sketch.tint(Terrain::Road, path.clone());
    sketch.keep_clear(path);
    let variety = if sketch.random.chance(0.5) {
        abbey(sketch, site);
        "abbey"
    } else {
        castle(sketch, site);
        "castle"
    };
    sketch.countryside(&[Plot::Wood, Plot::Wood, Plot::Wood, Plot::Wood, Plot::Pond], site.turn.into());
    sketch.trees(5);
    sketch.stones(9);
    (heart, Some(variety))
}
