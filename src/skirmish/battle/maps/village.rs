//! Houses along two roads, which meet in a square.

use super::country::Plot;
use super::sketch::{GAP, HEIGHT, Sketch, WIDTH, beside, frame, half, line};
use crate::skirmish::terrain::{Frame, Point, Preset, Shape, Terrain};
use crate::tr;

const ROAD: f64 = 2.2;

/// With its garden behind it, away from the road.
fn house(sketch: &mut Sketch, walls: Frame, side: f64, is_open: bool) {
    let [long, wide] = half(walls);
    match is_open {
        true => _ = sketch.room(walls, 1.5),
        false => _ = sketch.add(Terrain::Building, Preset::Solid, Shape::Box(walls)),
    }
    let depth = sketch.random.between(2.2, 3.2);
    let garden = beside(walls, [0.0, side * (wide + 0.5 + depth / 2.0)], [2.0 * long, depth]);
    if sketch.claim(&Shape::Box(garden), 0.3) {
        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]];
        let fence = corners.map(|[east, south]| garden.point([east * long, side * south * depth / 2.0]));
        let kind = sketch.random.one_of([Terrain::Hedge, Terrain::Wall]);
        sketch.tint(Terrain::Crops, Shape::Box(beside(garden, [0.0; 2], [2.0 * long - 1.4, depth - 1.3])));
        sketch.add(kind, Preset::Low, line(fence, 0.4));
    }
}

/// On both sides of a road, from the square outwards.
fn street(sketch: &mut Sketch, road: &[Point]) {
    for &[from, to] in road.array_windows().take(3) {
        let [east, south] = from.way_to(to);
        for (step, side) in (0..6).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
            let is_open = sketch.random.chance(0.2);
            let size =
                if is_open { [5.0, 3.8] } else { [sketch.random.between(3.2, 4.6), sketch.random.between(2.5, 3.0)] };
            let on_the_road = from.towards(to, from.distance(to).get() * f64::from(step) / 6.0);
            let along = frame(on_the_road, size, south.atan2(east).to_degrees());
            let walls = beside(along, [0.0, side * (ROAD / 2.0 + 0.8 + size[1] / 2.0)], size);
            let is_on_the_map = |at: f64, whole: f64| (3.0..whole - 3.0).contains(&at);
            let is_inside =
                is_on_the_map(walls.centre().x().get(), WIDTH) && is_on_the_map(walls.centre().y().get(), HEIGHT);
            let with_its_paths = Shape::Box(beside(walls, [0.0; 2], [size[0] + 0.8, size[1]]));
            if is_inside && sketch.claim(&with_its_paths, 0.6) {
                house(sketch, walls, side, is_open);
            }
        }
    }
}

pub fn draw(sketch: &mut Sketch) -> Point {
    let heart = Point::new(WIDTH / 2.0 + sketch.random.about(2.5), HEIGHT / 2.0 + sketch.random.about(1.5));
    let (tilt, skew) = (sketch.random.about(5.0), sketch.random.about(4.0));
    let ends = [[-2.0, HEIGHT / 2.0 - tilt], [WIDTH + 2.0, HEIGHT / 2.0 + tilt], [WIDTH / 2.0 + skew, HEIGHT + 2.0]];
    let roads = ends.map(|[x, y]| sketch.wander([heart, Point::new(x, y)], 3, 0.8));
    for road in &roads {
        sketch.tint(Terrain::Road, line(road.clone(), ROAD));
        sketch.keep_clear(line(road.clone(), ROAD));
    }
    let square = frame(heart, [9.0, 7.0], 2.5 * tilt);
    let paving = sketch.blob(beside(square, [0.0; 2], [10.0, 8.0]), 8);
    sketch.tint(Terrain::Paving, paving);
    sketch.keep_clear(Shape::Oval(square));

    let hall = beside(square, [sketch.random.about(1.5), -6.4], [8.0, 4.4]);
    sketch.keep_clear(Shape::Box(beside(hall, [0.0, -1.0], [8.0 + GAP, 6.4])));
    *sketch.room(hall, 1.7) = tr!("Hall");
    let yard = [[-4.6, -2.0], [-4.6, -4.6], [4.6, -4.6], [4.6, -2.0]].map(|way| hall.point(way));
    sketch.add(Terrain::Wall, Preset::Low, line(yard, 0.4));

    let spots = sketch.random.shuffled([[-2.9, -2.0], [2.9, -2.0], [-2.7, 2.2], [2.7, 2.2]]);
    sketch.well(square.point(spots[0]));
    sketch.cart(square.point(spots[1]));
    sketch.stores(square.point(spots[2]), square.turn.into());
    roads.iter().for_each(|road| street(sketch, road));
    sketch.countryside(&[Plot::Field, Plot::Field, Plot::Wood, Plot::Wood, Plot::Orchard, Plot::Pond], 2.5 * tilt);
    sketch.trees(7);
    heart
}
