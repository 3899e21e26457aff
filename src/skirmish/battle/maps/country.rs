//! What lies round any settlement: fields, woods, orchards and ponds.

use super::sketch::{GAP, HEIGHT, Sketch, WIDTH, beside, frame, half, line, on_the_oval, round};
use crate::skirmish::terrain::{Frame, Point, Preset, Shape, Terrain};
use crate::tr;

#[derive(Clone, Copy)]
pub enum Plot {
    Field,
    Wood,
    Orchard,
    Pond,
    Ricks,
}

impl Sketch {
    /// A hedge or a low wall along some of a frame's sides, from its north-west corner.
    pub fn enclose(&mut self, plot: Frame, kind: Terrain, sides: usize) {
        let ([across, down], first) = (half(plot), self.random.one_of([0, 1, 2, 3]));
        let corners = [[-across, -down], [across, -down], [across, down], [-across, down]];
        let course = corners.into_iter().cycle().skip(first).take(sides + 1).map(|way| plot.point(way));
        self.add(kind, Preset::Low, line(course, 0.5));
    }

    fn plant(&mut self, kind: Plot, plot: Frame) {
        let [across, down] = half(plot);
        match kind {
            Plot::Field => {
                self.tint(Terrain::Crops, Shape::Box(plot));
                self.enclose(plot, Terrain::Hedge, 3);
            }
            Plot::Wood => {
                let wood = self.blob(beside(plot, [0.0; 2], [2.3 * across, 2.3 * down]), 10);
                self.add(Terrain::Trees, Preset::Wood, wood);
            }
            Plot::Orchard => {
                let rows = |half: f64| {
                    let count = ((2.0 * half - 0.8) / 2.3).floor().max(1.0);
                    (0..count as u8).map(move |at| (f64::from(at) - (count - 1.0) / 2.0) * 2.3)
                };
                for way in rows(across).flat_map(|east| rows(down).map(move |south| [east, south])) {
                    self.add(Terrain::Trees, Preset::Wood, round(plot.point(way), 1.6));
                }
                self.enclose(plot, Terrain::Wall, 2);
            }
            Plot::Pond => {
                let water = self.blob(beside(plot, [0.0; 2], [1.6 * across, 1.6 * down]), 9);
                *self.add(Terrain::Water, Preset::Barrier, water) = tr!("Pond");
                let willow = on_the_oval(plot, self.random.between(0.0, 1.0), 1.0);
                self.add(Terrain::Trees, Preset::Wood, round(willow, 2.4));
            }
            Plot::Ricks => {
                self.tint(Terrain::Crops, Shape::Box(plot));
                for [east, south] in [[-0.55, -0.35], [0.0, 0.45], [0.55, -0.3]] {
                    self.add(Terrain::Furniture, Preset::Solid, round(plot.point([east * across, south * down]), 1.6));
                }
            }
        }
    }

    /// Fills what is left, from the corners inwards, with the largest plots that fit.
    pub fn countryside(&mut self, plots: &[Plot], turn: f64) {
        let corners = [[3.5, 3.0], [WIDTH - 3.5, 3.0], [3.5, HEIGHT - 3.0], [WIDTH - 3.5, HEIGHT - 3.0]];
        let sides = [[WIDTH / 2.0, 1.5], [WIDTH / 2.0, HEIGHT - 1.5], [2.0, HEIGHT / 2.0], [WIDTH - 2.0, HEIGHT / 2.0]];
        let mut plots = self.random.shuffled(plots.iter().copied());
        for [x, y] in corners.into_iter().chain(sides) {
            let shrinking = |attempt: u8| {
                let scale = 1.0 - 0.035 * f64::from(attempt);
                let centre = Point::new(x + self.random.about(2.5), y + self.random.about(1.5));
                let plot = frame(centre, [10.0 * scale, 7.5 * scale], turn + self.random.about(5.0));
                self.claim(&Shape::Box(plot), GAP).then_some(plot)
            };
            if let Some((plot, kind)) = (0..16).find_map(shrinking).and_then(|plot| Some((plot, plots.pop()?))) {
                self.plant(kind, plot);
            }
        }
    }

    pub fn trees(&mut self, count: usize) {
        self.scatter(count, |sketch, at| {
            let tree = round(at, sketch.random.between(1.7, 2.8));
            sketch.stand(Terrain::Trees, Preset::Wood, tree).is_some()
        });
    }

    /// Low ones, to lie behind.
    pub fn stones(&mut self, count: usize) {
        self.scatter(count, |sketch, at| {
            let lie = frame(at, [sketch.random.between(1.3, 2.0), 1.1], sketch.random.about(90.0));
            let stone = sketch.blob(lie, 6);
            sketch.stand(Terrain::Rock, Preset::Low, stone).is_some()
        });
    }

    pub fn well(&mut self, at: Point) {
        self.add(Terrain::Wall, Preset::Low, round(at, 1.4));
        self.tint(Terrain::Water, round(at, 0.8));
    }

    /// A handcart with its shafts, or a stall.
    pub fn cart(&mut self, at: Point) {
        let cart = frame(at, [2.0, 1.1], self.random.about(180.0));
        for side in [-0.35, 0.35] {
            self.tint(Terrain::Furniture, Shape::Box(beside(cart, [1.4, side], [1.0, 0.1])));
            self.tint(Terrain::Wall, Shape::Box(beside(cart, [-0.1, 1.9 * side], [1.0, 0.2])));
        }
        self.add(Terrain::Furniture, Preset::Low, Shape::Box(cart));
    }

    /// Crates and barrels in a heap.
    pub fn stores(&mut self, at: Point, turn: f64) {
        let heap = frame(at, [1.0; 2], turn + self.random.about(12.0));
        for way in
            self.random.shuffled([[-0.55, -0.3], [0.55, -0.3], [0.0, 0.7]]).into_iter().take(self.random.one_of([2, 3]))
        {
            let thing = beside(heap, way, [1.0; 2]);
            let shape = if self.random.chance(0.35) { Shape::Oval(thing) } else { Shape::Box(thing) };
            self.add(Terrain::Furniture, Preset::Low, shape);
        }
    }
}
