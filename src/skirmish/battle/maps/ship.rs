//! A ship's deck, and the quay that she lies at.

use super::sketch::{HEIGHT, Sketch, WIDTH, beside, frame, line, round};
use crate::skirmish::terrain::{Frame, Point, Preset, Shape, Terrain};
use crate::tr;

/// Half of her breadth, in inches.
const BEAM: f64 = 5.6;

fn hatch(sketch: &mut Sketch, ship: Frame, east: f64) {
    let size = [sketch.random.between(2.6, 3.4), sketch.random.between(3.0, 4.0)];
    sketch.add(Terrain::Furniture, Preset::Low, Shape::Box(beside(ship, [east, 0.0], size)));
    sketch.tint(Terrain::Bridge, Shape::Box(beside(ship, [east, 0.0], size.map(|side| side - 0.9))));
}

fn deck(sketch: &mut Sketch, ship: Frame) -> Point {
    let side =
        [[17.0, 0.0], [14.6, 0.42], [11.4, 0.76], [7.0, 0.97], [0.0, 1.0], [-10.0, 1.0], [-14.6, 0.84], [-16.4, 0.45]];
    let port = side.into_iter().skip(1).rev().map(|[east, share]| [east, -share]);
    let points = side.into_iter().chain(port).map(|[east, share]| ship.point([east, share * BEAM])).collect();
    sketch.add(Terrain::Boat, Preset::Deck, Shape::Polygon { points });

    // The wheelhouse is aft or amidships, and the open deck is wherever it is not.
    let (house, hatches, masts, heart) =
        sketch.random.one_of([(-9.5, [-2.6, 7.4], [-14.2, 11.2], 2.4), (6.0, [-11.4, -0.6], [-14.4, 11.6], -5.8)]);
    let walls = beside(ship, [house, 0.0], [sketch.random.between(5.5, 6.5), 4.6]);
    *sketch.room(walls, 1.5) = tr!("Wheelhouse");
    hatches.into_iter().for_each(|east| hatch(sketch, ship, east));
    for east in masts {
        sketch.add(Terrain::Wall, Preset::Solid, round(ship.point([east, 0.0]), 1.1));
    }
    sketch.add(Terrain::Furniture, Preset::Low, round(ship.point([14.0, 0.0]), 1.1));
    sketch.add(Terrain::Boat, Preset::Low, Shape::Oval(beside(ship, [house.min(4.0), 0.9 - BEAM], [4.2, 1.3])));
    for way in [[heart - 1.8, -3.8], [heart + 2.4, -3.7], [heart + 0.3, 3.7], [-13.0, 2.9], [10.0, -2.6]] {
        let (at, turn) = (ship.point(way.map(|along| along + sketch.random.about(0.3))), ship.turn.into());
        sketch.stores(at, turn);
    }
    ship.point([heart, 0.0])
}

pub fn draw(sketch: &mut Sketch) -> Point {
    let ship = frame(Point::new(WIDTH / 2.0, sketch.random.between(8.0, 9.2)), [1.0; 2], sketch.random.about(3.0));
    let band = |north: f64, south: f64| {
        let corners = [[-WIDTH, north], [WIDTH, north], [WIDTH, south], [-WIDTH, south]];
        Shape::Polygon { points: corners.map(|way| ship.point(way)).into() }
    };
    let edge = BEAM + 1.3;
    sketch.add(Terrain::Water, Preset::Barrier, band(-HEIGHT, edge));
    sketch.tint(Terrain::Paving, band(edge, HEIGHT));
    sketch.keep_clear(band(-HEIGHT, edge + 1.6));
    let heart = deck(sketch, ship);

    for east in [-9.5, -2.4, 5.6] {
        let plank = beside(ship, [east + sketch.random.about(0.8), BEAM + 0.6], [1.7, 3.0]);
        sketch.add(Terrain::Bridge, Preset::Deck, Shape::Box(plank));
    }
    for east in [-15.0, -6.0, 1.6, 10.0, 15.5] {
        sketch.tint(Terrain::Wall, round(ship.point([east, edge + 0.6]), 0.6));
    }
    sketch.tint(Terrain::Railway, line([-WIDTH, WIDTH].map(|east| ship.point([east, edge + 3.4])), 1.6));
    let wagon = beside(ship, [sketch.random.about(12.0), edge + 3.4], [4.0, 1.8]);
    sketch.keep_clear(Shape::Box(wagon));
    sketch.add(Terrain::Train, Preset::Solid, Shape::Box(wagon));

    let store = beside(ship, [sketch.random.about(4.0), edge + 7.6], [8.0, 3.8]);
    sketch.keep_clear(Shape::Box(store));
    *sketch.room(store, 2.0) = tr!("Warehouse");
    for east in [-12.0, 12.0] {
        let size = [sketch.random.between(3.5, 5.0), 3.0];
        let shed = beside(ship, [east + sketch.random.about(1.5), edge + 9.2], size);
        sketch.stand(Terrain::Building, Preset::Solid, Shape::Box(shed));
    }
    sketch.scatter(14, |sketch, at| {
        let has_room = sketch.claim(&round(at, 2.0), 0.9);
        has_room.then(|| sketch.stores(at, ship.turn.into())).is_some()
    });
    heart
}
