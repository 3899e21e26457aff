//! A sketch map: its size, its features, and where the figures start.

use super::feature::Feature;
use super::geometry::{Inches, Point};
use super::properties::{Going, Properties};
use crate::picture::Picture;
use crate::{text, tr};
use geo::Line;
use geo::sweep::Intersections;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Where a character, or each figure of a batch, starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Start {
    pub who: String,
    pub at: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Map {
    pub(crate) width: Inches,
    pub(crate) height: Inches,
    /// How far anyone can see, at night or in fog.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sight_limit: Option<Inches>,
    /// It is stretched over the whole map, under the features.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// In the order that they are drawn.
    pub features: Vec<Feature>,
    pub(crate) starts: Vec<Start>,
}

impl Map {
    pub(crate) const SIDES: RangeInclusive<i32> = 4..=144;
    pub(crate) const DEGREES: RangeInclusive<i32> = -360..=360;
    pub(crate) const SIGHT_LIMITS: RangeInclusive<i32> = 1..=200;
    pub(crate) const MOST_FEATURES: usize = 4_000;
    /// In all of its shapes together.
    pub(crate) const MOST_SEGMENTS: usize = 10_000;
    /// Of one side with another, at a corner too.
    const MOST_MEETINGS: usize = 20_000;
    /// Between figures that have no place of their own, in inches.
    const SPACING: f64 = 3.0;

    /// Four feet by three, with nothing on it.
    pub fn blank() -> Self {
        let (sight_limit, picture, features, starts) = Default::default();
        Map { width: 48.0.into(), height: 36.0.into(), sight_limit, picture, features, starts }
    }

    /// The same ground, for other figures.
    pub fn without_secrets_or_starts(&self) -> Self {
        let features = self.features.iter().filter(|feature| !feature.secret).cloned().collect();
        Map { features, starts: Vec::new(), ..*self }
    }

    pub fn size(&self) -> [Inches; 2] {
        [self.width, self.height]
    }

    /// Whether it judges sight, cover and movement. One whose shapes are all only drawn leaves those to the umpire.
    pub fn has_rules(&self) -> bool {
        self.sight_limit.is_some() || self.features.iter().any(|it| it.properties != Properties::default())
    }

    pub fn feature(&self, index: u16) -> Option<&Feature> {
        self.features.get(usize::from(index))
    }

    pub fn moving(&self) -> impl Iterator<Item = (u16, &Feature)> {
        (0..).zip(&self.features).filter(|(_, feature)| feature.moves)
    }

    pub(crate) fn vehicles_at(&self, at: Point) -> impl Iterator<Item = (u16, &Feature)> {
        self.moving().filter(move |(_, feature)| feature.kind.is_a_vehicle() && feature.holds(at))
    }

    pub(crate) fn doors(&self) -> impl Iterator<Item = (u16, &Feature)> {
        (0..).zip(&self.features).filter(|(_, feature)| feature.properties.door.is_some() && !feature.secret)
    }

    pub(crate) fn labelled(&self, label: &str) -> impl Iterator<Item = &Feature> {
        self.features.iter().filter(move |feature| !label.is_empty() && text::same_name(&feature.label, label))
    }

    /// Why it is too much to work with, if it is. Merging shapes costs as much as their sides and their crossings.
    pub(crate) fn excess(&self) -> Option<String> {
        if self.features.len() > Self::MOST_FEATURES {
            return Some(tr!("A map may have {limit} shapes.", limit = Self::MOST_FEATURES));
        }
        if self.features.iter().map(|feature| feature.shape.segment_count()).sum::<usize>() > Self::MOST_SEGMENTS {
            return Some(tr!("A map's shapes may have {limit} sides in all.", limit = Self::MOST_SEGMENTS));
        }
        let ruled = self.features.iter().filter(|it| it.properties != Properties::default());
        let sides: Vec<Line> = ruled.flat_map(|it| it.shape.course().lines().collect::<Vec<_>>()).collect();
        let limit = Self::MOST_MEETINGS;
        Intersections::from_iter(sides)
            .nth(limit)
            .map(|_| tr!("A map's shapes may meet or cross {limit} times in all.", limit))
    }

    /// Whether a figure would start inside something that it could not walk into.
    pub(crate) fn is_solid_at(&self, at: Point) -> bool {
        let is_solid = |it: &Feature| it.properties.going_now() == Going::Blocked && !it.properties.hollow;
        let mut here = self.features.iter().rev().filter(|it| !it.secret && (is_solid(it) || it.properties.opening));
        here.find(|it| it.holds(at)).is_some_and(is_solid) && self.vehicles_at(at).next().is_none()
    }

    /// The nearest point that is on the map.
    pub fn within(&self, Point(x, y): Point) -> Point {
        Point(x.clamp(Inches(0), self.width), y.clamp(Inches(0), self.height))
    }

    /// The place that it gives a figure, after so many others of the same name.
    pub(crate) fn start(&self, name: &str, namesakes: usize) -> Option<Point> {
        let has_own = self.starts.iter().any(|start| start.who == name);
        let is_its = |start: &&Start| if has_own { start.who == name } else { text::same_name(&start.who, name) };
        self.starts.iter().filter(is_its).flat_map(|start| &start.at).nth(namesakes).map(|&at| self.within(at))
    }

    /// Rows fill from the middle outwards: the players' from the south, and the others' from the north.
    pub(crate) fn free_place(&self, newcomer: Newcomer, taken: &[Point]) -> Point {
        let [width, height] = self.size().map(Inches::get);
        let [columns, rows] = [width, height].map(|side| ((side / Self::SPACING) as usize).max(2) - 1);
        let (first, between) = match newcomer {
            Newcomer::Hidden(name) => (text::checksum(name) as usize % (2 * columns), Self::SPACING / 2.0),
            Newcomer::Player | Newcomer::Enemy => (0, 0.0),
        };
        let place = |at: usize| {
            let (column, inwards) = (at % columns, Self::SPACING * (at / columns + 1) as f64);
            let east = Self::SPACING * column.div_ceil(2) as f64 * if column % 2 == 0 { 1.0 } else { -1.0 };
            let south = if newcomer == Newcomer::Player { height - inwards } else { inwards };
            Point::new(width / 2.0 + east + between, south + between)
        };
        let is_free = |point: &Point| {
            taken.iter().all(|at| at.distance(*point).get() >= Self::SPACING - 0.5) && !self.is_solid_at(*point)
        };
        self.within((first..columns * rows).chain(0..first).map(place).find(is_free).unwrap_or(place(0)))
    }
}

/// A figure that has no start.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Newcomer<'a> {
    Player,
    Enemy,
    /// With its name. It stands between the rows, where its name happens to put it, so that it leaves no gap in them.
    Hidden(&'a str),
}

impl Newcomer<'_> {
    /// Those in sight take no notice of the hidden, since stepping round one would give it away.
    pub fn avoids(self, is_hidden: bool) -> bool {
        !is_hidden || matches!(self, Newcomer::Hidden(_))
    }
}
