//! One piece of terrain on a map.

use super::geometry::{Inches, Point};
use super::properties::{Preset, Properties};
use super::shape::{Frame, Shape};
use serde::Serialize;
use std::ops::Not;

/// How a feature is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Road,
    Water,
    Trees,
    Rough,
    Pit,
    Wall,
    Building,
    Door,
    Window,
    Vehicle,
    Mark,
    Railway,
    Paving,
    Bridge,
    Hedge,
    Fence,
    Crops,
    Rock,
    Smoke,
    Furniture,
    Boat,
    Train,
}

impl Terrain {
    pub const ALL: [Terrain; 22] = {
        use Terrain::{Boat, Bridge, Crops, Fence, Furniture, Hedge, Paving, Railway, Rock, Smoke, Train};
        use Terrain::{Building, Door, Mark, Pit, Road, Rough, Trees, Vehicle, Wall, Water, Window};
        [
            Road, Water, Trees, Rough, Pit, Wall, Building, Door, Window, Vehicle, Mark, Railway, Paving, Bridge,
            Hedge, Fence, Crops, Rock, Smoke, Furniture, Boat, Train,
        ]
    };

    /// Its name in a file.
    pub fn word(self) -> &'static str {
        match self {
            Terrain::Road => "road",
            Terrain::Water => "water",
            Terrain::Trees => "trees",
            Terrain::Rough => "rough",
            Terrain::Pit => "pit",
            Terrain::Wall => "wall",
            Terrain::Building => "building",
            Terrain::Door => "door",
            Terrain::Window => "window",
            Terrain::Vehicle => "vehicle",
            Terrain::Mark => "mark",
            Terrain::Railway => "railway",
            Terrain::Paving => "paving",
            Terrain::Bridge => "bridge",
            Terrain::Hedge => "hedge",
            Terrain::Fence => "fence",
            Terrain::Crops => "crops",
            Terrain::Rock => "rock",
            Terrain::Smoke => "smoke",
            Terrain::Furniture => "furniture",
            Terrain::Boat => "boat",
            Terrain::Train => "train",
        }
    }

    /// When it moves, it carries whoever is aboard.
    pub(crate) fn is_a_vehicle(self) -> bool {
        matches!(self, Terrain::Vehicle | Terrain::Boat | Terrain::Train)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Feature {
    pub kind: Terrain,
    pub label: String,
    #[serde(flatten)]
    pub shape: Shape,
    #[serde(flatten)]
    pub properties: Properties,
    #[serde(skip_serializing_if = "Not::not")]
    pub moves: bool,
    /// Whether only the umpire sees it.
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// The counter that moves it along its stops, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) counter: String,
    /// The places that its counter takes it through.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stops: Vec<Point>,
}

impl Feature {
    /// At a size, in a shape and with the properties that suit its kind.
    pub(crate) fn new(kind: Terrain, centre: Point) -> Self {
        let (size, preset): ([f64; 2], Preset) = match kind {
            Terrain::Road => ([24.0, 3.0], Preset::OnlyDrawn),
            Terrain::Water => ([24.0, 6.0], Preset::Barrier),
            Terrain::Trees => ([10.0, 7.0], Preset::Wood),
            Terrain::Rough => ([5.0, 3.0], Preset::Low),
            Terrain::Pit => ([5.0, 3.0], Preset::Ditch),
            Terrain::Wall => ([12.0, 0.5], Preset::Solid),
            Terrain::Building => ([8.0, 6.0], Preset::Solid),
            Terrain::Door => ([2.0, 0.8], Preset::Door),
            Terrain::Window => ([2.0, 0.8], Preset::Window),
            Terrain::Vehicle => ([6.0, 3.0], Preset::Solid),
            Terrain::Mark => ([6.0, 3.0], Preset::OnlyDrawn),
            Terrain::Railway => ([24.0, 2.0], Preset::OnlyDrawn),
            Terrain::Paving => ([8.0, 6.0], Preset::OnlyDrawn),
            Terrain::Bridge => ([8.0, 3.0], Preset::Deck),
            Terrain::Hedge => ([12.0, 0.8], Preset::Low),
            Terrain::Fence => ([12.0, 0.2], Preset::Barrier),
            Terrain::Crops => ([8.0, 6.0], Preset::Wood),
            Terrain::Rock => ([3.0, 2.0], Preset::Solid),
            Terrain::Smoke => ([6.0, 4.0], Preset::Smoke),
            Terrain::Furniture => ([3.0, 1.5], Preset::Low),
            Terrain::Boat => ([6.0, 2.5], Preset::Deck),
            Terrain::Train => ([16.0, 2.0], Preset::Solid),
        };
        let (frame, (label, counter, stops)) = (Frame::new(centre, size.map(Inches::from)), Default::default());
        let is_round = matches!(kind, Terrain::Trees | Terrain::Rough | Terrain::Pit)
            || matches!(kind, Terrain::Rock | Terrain::Smoke | Terrain::Boat);
        let (shape, moves) = (if is_round { Shape::Oval(frame) } else { Shape::Box(frame) }, kind.is_a_vehicle());
        Feature { kind, label, shape, properties: preset.properties(), moves, secret: false, counter, stops }
    }

    /// `None` if it would have no length.
    pub(crate) fn line(kind: Terrain, preset: Preset, mut points: Vec<Point>) -> Option<Self> {
        points.dedup();
        let blank = Feature::new(kind, *points.get(1)?);
        Some(Feature {
            shape: Shape::Line { points, thickness: Shape::THICKNESS },
            properties: preset.properties(),
            ..blank
        })
    }

    /// From one doorpost to the other. It is thicker than a wall, so that it opens one that it is drawn over.
    pub(crate) fn door([from, to]: [Point; 2]) -> Option<Self> {
        // A line runs on past each of its ends by half its thickness.
        let (thickness, is_wide_enough) = (Inches(4), from.distance(to).get() >= 0.5);
        let points = vec![from.towards(to, 0.2), to.towards(from, 0.2)];
        is_wide_enough
            .then(|| Feature { shape: Shape::Line { points, thickness }, ..Feature::new(Terrain::Door, from) })
    }

    /// By so many times, with a way to find each new place. A door keeps to its doorposts.
    pub(super) fn scale(&mut self, times: f64, scaled: impl Fn(Point) -> Point) {
        if let (Terrain::Door, Some(frame)) = (self.kind, self.shape.as_a_bar())
            && let Some(door) =
                Feature::door([-0.5, 0.5].map(|end| scaled(frame.point([end * frame.width.get(), 0.0]))))
        {
            self.shape = door.shape;
            return;
        }
        self.shape.carry(&scaled);
        self.stops.iter_mut().for_each(|stop| *stop = scaled(*stop));
        if let Some(frame) = self.shape.frame_mut() {
            [frame.width, frame.height] = frame.size().map(|side| (side.get() * times).clamp(0.1, 288.0).into());
        }
    }

    pub fn centre(&self) -> Point {
        self.shape.frame().centre()
    }

    pub fn holds(&self, point: Point) -> bool {
        self.shape.is_within(point, 0.0)
    }

    /// Where it is when its counter has a value. The stops are spread evenly from 0 to the most.
    pub(crate) fn stop(&self, value: u8, most: u8) -> Option<Point> {
        let (along, most) = (usize::from(value) * self.stops.len().checked_sub(1)?, usize::from(most));
        let [from, to] = [along / most, along.div_ceil(most)].map(|at| self.stops[at]);
        Some(from.shifted(from.way_to(to).map(|way| way * (along % most) as f64 / most as f64)))
    }
}
