//! The part of a map that a battle is fought over, and finding places in it.

use super::random::Random;
use crate::skirmish::terrain::{BASE, Going, Inches, Map, Pace, Point, Survey, Terrain};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// About so many places are looked at, whatever the map's size.
const SPOTS: f64 = 1_000.0;
/// Of those that look best, so many have their way found.
const TRIED: usize = 12;
/// In inches: from a wall to the middle of a base, in a passage one square wide.
const ELBOW_ROOM: f64 = 0.25;
/// In inches. One grenade catches two who are closer.
const BUNCHED: f64 = 2.6;

pub(super) struct Field {
    pub survey: Survey,
    region: usize,
    /// Spread evenly over all the ground that is joined up.
    spots: Vec<Point>,
    /// In inches. A small map has a short one, so that it takes as many turns to cross.
    pub run: f64,
}

fn grid([west, north]: [f64; 2], [east, south]: [f64; 2], step: f64) -> impl Iterator<Item = Point> {
    let along = move |from: f64, to: f64| {
        (0..).map(move |at| from.floor() + 0.5 + step * f64::from(at)).take_while(move |&at| at < to - 0.4)
    };
    along(north, south).flat_map(move |y| along(west, east).map(move |x| Point::new(x, y)))
}

fn best<T>(items: impl IntoIterator<Item = (f64, T)>) -> Option<T> {
    items.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
}

impl Field {
    /// The blank round a dungeon is larger than its rooms, but it has no doors and it runs to the picture's edge.
    pub fn of(map: Map) -> Option<Self> {
        let (size, survey) = (map.size().map(Inches::get), Survey::of(map));
        let step = (size[0] * size[1] / SPOTS).sqrt().round().max(1.0);
        let mut regions = BTreeMap::<usize, Vec<Point>>::new();
        for at in grid([0.0; 2], size, step) {
            survey.region_at(at, ELBOW_ROOM).inspect(|&region| regions.entry(region).or_default().push(at));
        }
        let doors: Vec<usize> =
            survey.map().doors().filter_map(|it| survey.region_at(it.1.shape.middle(), 0.0)).collect();
        let worth = |(region, spots): &(usize, Vec<Point>)| {
            let is_outside = spots.iter().any(|at| [at.x(), at.y()].iter().all(|along| along.get() < 1.0));
            let doors = doors.iter().filter(|&its| its == region).count().min(4);
            spots.len() * (1 + 2 * doors) * if is_outside { 1 } else { 4 }
        };
        let (region, spots) = regions.into_iter().max_by_key(worth)?;
        let span = |along: fn(Point) -> Inches| {
            let places = || spots.iter().map(|&at| along(at));
            Some(places().max()?.get() - places().min()?.get())
        };
        let run = (span(Point::x)?.hypot(span(Point::y)?) / 3.2).round().clamp(3.0, 8.0);
        Some(Field { survey, region, spots, run })
    }

    pub fn holds(&self, at: Point) -> bool {
        self.survey.region_at(at, 0.0) == Some(self.region)
    }

    /// In inches.
    pub fn way(&self, from: Point, to: Point) -> Option<f64> {
        Some(self.survey.route(from, to, Pace::Walk)?.length().get())
    }

    pub fn middle(&self) -> Point {
        let mean = |along: fn(Point) -> Inches| {
            self.spots.iter().map(|&at| along(at).get()).sum::<f64>() / self.spots.len() as f64
        };
        Point::new(mean(Point::x), mean(Point::y))
    }

    /// In inches, from the nearest edge of the map.
    pub fn inland(&self, at: Point) -> f64 {
        let [width, height] = self.survey.map().size().map(Inches::get);
        [at.x().get(), at.y().get(), width - at.x().get(), height - at.y().get()].into_iter().fold(f64::MAX, f64::min)
    }

    pub fn is_on_a_road(&self, at: Point) -> bool {
        self.survey.map().features.iter().any(|it| it.kind == Terrain::Road && it.holds(at))
    }

    /// A token or a label at the very edge would be cut off.
    fn overhang(&self, at: Point) -> f64 {
        3.0 * (self.run / 4.0 - self.inland(at)).max(0.0)
    }

    /// How well a marked place would lie there: clear of walls, off slow ground, and off any other label.
    pub fn openness(&self, at: Point) -> f64 {
        let is_taken = self.survey.map().features.iter().any(|it| {
            it.properties.going == Going::Slow && it.holds(at)
                || !it.label.is_empty() && it.shape.middle().distance(at).get() < 2.5
        });
        let room = if self.survey.region_at(at, 0.9).is_some() { 2.0 } else { 0.0 };
        room - self.overhang(at) - if is_taken { 3.0 } else { 0.0 }
    }

    /// The best of the spots that look likeliest. Each worth is in inches.
    pub fn choose(
        &self,
        random: &mut Random,
        at_a_glance: impl Fn(Point) -> f64,
        closely: impl Fn(Point) -> Option<f64>,
    ) -> Option<Point> {
        let mut spots: Vec<(f64, Point)> =
            self.spots.iter().map(|&at| (at_a_glance(at) + random.about(self.run / 5.0), at)).collect();
        spots.sort_by_key(|spot| Reverse((spot.0 * 100.0) as i32));
        best(spots.into_iter().take(TRIED).filter_map(|(_, at)| Some((closely(at)?, at))))
    }

    /// A spot whose way from a place is about so many runs long, and which is to someone's liking.
    pub fn runs_from(
        &self,
        from: Point,
        runs: f64,
        random: &mut Random,
        liking: impl Fn(Point) -> f64,
    ) -> Option<Point> {
        let wanted = runs * self.run;
        let worth = |at: Point| {
            let (way, line) = (self.way(from, at)?, from.distance(at).get());
            Some(liking(at) + self.openness(at) / 2.0 - 2.0 * (way - wanted).abs() - (way - line))
        };
        // Among walls, the way is far longer than the line.
        let found = [0.95, 0.7, 0.45].into_iter().filter_map(|share| {
            self.choose(
                random,
                |at| liking(at) - self.overhang(at) - (from.distance(at).get() - share * wanted).abs(),
                worth,
            )
        });
        best(found.filter_map(|at| Some((worth(at)?, at))))
    }

    /// Places for so many figures round a point, which are then taken. `None` if there is no room.
    pub fn gather(
        &self,
        centre: Point,
        count: usize,
        taken: &mut Vec<Point>,
        mut liking: impl FnMut(Point) -> f64,
    ) -> Option<Vec<Point>> {
        let ([x, y], [width, height]) = ([centre.x(), centre.y()].map(Inches::get), self.survey.map().size());
        let corners =
            [[(x - 6.0).max(0.0), (y - 6.0).max(0.0)], [(x + 6.0).min(width.get()), (y + 6.0).min(height.get())]];
        let worth = |at: Point| {
            let detour = if self.survey.is_within(centre, at, Inches(i16::MAX)) { 0.0 } else { 4.0 };
            (liking(at) - centre.distance(at).get() - detour - self.overhang(at), at)
        };
        let has_room = |&at: &Point| {
            self.survey.region_at(at, ELBOW_ROOM) == Some(self.region) && !self.survey.map().is_solid_at(at)
        };
        let places: Vec<(f64, Point)> = grid(corners[0], corners[1], 1.0).filter(has_room).map(worth).collect();
        let mut place = || {
            let nearest = |at: Point| taken.iter().map(|other| other.distance(at)).min().unwrap_or(Inches(i16::MAX));
            let free = places.iter().map(|&(worth, at)| (worth, nearest(at), at)).filter(|it| it.1 >= BASE);
            let crowding = |gap: Inches| 2.0 * (BUNCHED.min(self.run / 2.5) - gap.get()).max(0.0);
            best(free.map(|(worth, gap, at)| (worth - crowding(gap), at))).inspect(|&at| taken.push(at))
        };
        (0..count).map(|_| place()).collect()
    }
}
