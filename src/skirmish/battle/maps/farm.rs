//! A walled yard with a house, a barn and a shed, among its fields.

use super::country::Plot;
use super::sketch::{HEIGHT, Sketch, WIDTH, beside, frame, line};
use crate::skirmish::terrain::{Point, Preset, Shape, Terrain};
use crate::tr;

pub fn draw(sketch: &mut Sketch) -> Point {
    let heart = Point::new(WIDTH / 2.0 + sketch.random.about(2.0), HEIGHT / 2.0 + sketch.random.about(1.0));
    let (turn, [long, wide]) =
        (sketch.random.about(14.0), [sketch.random.between(4.5, 5.8), sketch.random.between(3.4, 4.2)]);
    let yard = frame(heart, [2.0 * long, 2.0 * wide], turn);
    sketch.tint(Terrain::Paving, Shape::Box(yard));

    let gate = sketch.random.about(1.5);
    let lanes = [
        [yard.point([gate, wide]), Point::new(WIDTH / 2.0 + sketch.random.about(5.0), HEIGHT + 2.0)],
        [yard.point([-long, wide - 1.2]), Point::new(-2.0, HEIGHT / 2.0 + 2.0 + sketch.random.about(2.5))],
    ];
    for ends in lanes {
        let lane = line(sketch.wander(ends, 3, 0.7), 1.8);
        sketch.tint(Terrain::Road, lane.clone());
        sketch.keep_clear(lane);
    }

    let house = beside(yard, [sketch.random.between(-1.5, 0.5), -wide - 2.2], [sketch.random.between(6.0, 7.5), 4.4]);
    let barn =
        frame(yard.point([long + 2.3, sketch.random.about(0.8)]), [sketch.random.between(6.5, 8.0), 4.6], turn + 90.0);
    let shed = beside(yard, [-long - 1.4, -1.3], [2.8, 4.0]);
    *sketch.room(house, 1.5) = tr!("Farmhouse");
    *sketch.room(barn, 2.2) = tr!("Barn");
    sketch.add(Terrain::Building, Preset::Solid, Shape::Box(shed));
    [yard, house, barn, shed].into_iter().for_each(|it| sketch.keep_clear(Shape::Box(it)));
    for ends in [[-long, gate - 1.3], [gate + 1.3, long]] {
        sketch.add(Terrain::Wall, Preset::Low, line(ends.map(|east| yard.point([east, wide])), 0.5));
    }

    let spots = sketch.random.shuffled([[-0.65, -0.5], [0.6, -0.55], [0.6, 0.5]]);
    let spot = |at: usize| yard.point([spots[at][0] * long, spots[at][1] * wide]);
    sketch.well(spot(0));
    sketch.cart(spot(1));
    sketch.stores(spot(2), turn);

    sketch.countryside(&[Plot::Field, Plot::Field, Plot::Ricks, Plot::Wood, Plot::Orchard, Plot::Pond], turn);
    sketch.scatter(4, |sketch, at| {
        let lie = frame(at, [1.0; 2], turn + sketch.random.one_of([0.0, 90.0]));
        let course = sketch.wander([-2.5, 2.5].map(|east| lie.point([east, 0.0])), 2, 0.3);
        let (kind, preset, thickness) =
            sketch.random.one_of([(Terrain::Hedge, Preset::Low, 0.6), (Terrain::Pit, Preset::Ditch, 1.2)]);
        sketch.stand(kind, preset, line(course, thickness)).is_some()
    });
    sketch.trees(5);
    heart
}
