//! Drawing a scenario's map: its features, and where its figures start.

use super::part::{Entry, Part, Was};
use crate::skirmish::scenario::contents::{LIST_LIMIT, ScenarioDraft};
use crate::skirmish::terrain::Newcomer;
use crate::skirmish::terrain::{Feature, Frame, Map, Outline, Point, Preset, Start, Terrain, in_reach};
use std::collections::BTreeSet;

impl ScenarioDraft {
    /// `None` takes the map away.
    pub fn set_map(&mut self, map: Option<Map>) {
        self.map = map.map(|mut map| {
            // One from another scenario follows that scenario's counters.
            map.features.iter_mut().for_each(|feature| (feature.counter, feature.stops) = Default::default());
            map
        });
    }

    pub(crate) fn feature_mut(&mut self, at: usize) -> Option<&mut Feature> {
        self.map.as_mut()?.features.get_mut(at)
    }

    /// Near the middle, and not just where another is.
    pub fn add_feature(&mut self, kind: Terrain) {
        let map = self.map.get_or_insert_with(Map::blank);
        let [width, height] = map.size().map(|side| side.get());
        let mut places =
            (0..9).map(f64::from).map(|step| Point::new(width / 2.0 + 2.0 * step, height / 2.0 + 2.0 * step));
        let free = places.find(|&place| map.features.iter().all(|feature| feature.centre() != place));
        map.features.push(Feature::new(kind, map.within(free.unwrap_or_default())));
    }

    pub fn put_feature(&mut self, at: usize, centre: Point) {
        let centre = self.map.as_ref().map(|map| map.within(centre));
        if let Some((feature, centre)) = self.feature_mut(at).zip(centre) {
            feature.shape.move_to(centre);
        }
    }

    /// So that its south-east corner, before it is turned, is at a point. The opposite corner stays.
    pub fn stretch_feature(&mut self, at: usize, corner: Point) {
        if let Some(frame) = self.frame_mut(at) {
            frame.stretch_to(corner);
        }
    }

    pub(crate) fn frame_mut(&mut self, at: usize) -> Option<&mut Frame> {
        self.feature_mut(at)?.shape.frame_mut()
    }

    /// The labels that a deed can be kept to, each once.
    pub fn places(&self) -> Vec<String> {
        let features = self.map.iter().flat_map(|map| &map.features);
        let labels = features.map(|it| it.label.clone()).filter(|label| !label.trim().is_empty());
        labels.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn set_preset(&mut self, at: usize, preset: Preset) {
        if let Some(feature) = self.feature_mut(at) {
            feature.properties = preset.properties();
        }
    }

    pub fn set_outline(&mut self, at: usize, outline: Outline) {
        if let Some(feature) = self.feature_mut(at).filter(|it| it.shape.outline() != outline) {
            feature.shape = feature.shape.redrawn(outline);
        }
    }

    /// One of a line's or a polygon's corners.
    pub fn put_corner(&mut self, at: usize, corner: usize, to: Point) {
        if let Some(point) = self.feature_mut(at).and_then(|it| it.shape.points_mut()?.get_mut(corner)) {
            *point = in_reach(to);
        }
    }

    /// Half-way along its longest side.
    pub fn add_corner(&mut self, at: usize) -> Option<()> {
        let shape = &mut self.feature_mut(at)?.shape;
        let (sides, points) = (shape.segment_count(), shape.points_mut()?);
        let ends = |side: usize| (points[side], points[(side + 1) % points.len()]);
        let longest = (0..sides).max_by_key(|&side| ends(side).0.distance(ends(side).1))?;
        let (from, to) = ends(longest);
        points.insert(longest + 1, from.shifted(from.way_to(to).map(|way| way / 2.0)));
        Some(())
    }

    /// Adds the place where a feature is now to those that its counter takes it through.
    pub fn add_stop(&mut self, at: usize) {
        if let Some(feature) = self.feature_mut(at).filter(|feature| feature.stops.len() < LIST_LIMIT) {
            feature.stops.push(feature.centre());
        }
    }

    pub fn clear_stops(&mut self, at: usize) {
        if let Some(feature) = self.feature_mut(at) {
            feature.stops.clear();
        }
    }

    /// Each figure's entry, in the order that a game has them.
    fn cast(&self) -> impl Iterator<Item = (Entry, &str)> {
        let characters = (0..).zip(&self.characters).map(|(at, sheet)| (Part::Characters.entry(at), &*sheet.name));
        characters.chain((0..).zip(&self.enemies).flat_map(|(at, batch)| {
            std::iter::repeat_n((Part::Enemies.entry(at), &*batch.sheet.name), batch.count.into())
        }))
    }

    /// Where each figure would start. Empty if there is no map.
    pub fn starts(&self) -> Vec<(Entry, Point)> {
        let Some(map) = &self.map else { return Vec::new() };
        let mut starts: Vec<(Entry, Point)> = Vec::new();
        for (at, (entry, name)) in self.cast().enumerate() {
            let own = map.start(name, self.cast().take(at).filter(|(_, other)| *other == name).count());
            starts.push((entry, own.unwrap_or_else(|| self.free_place(map, entry, &starts))));
        }
        starts
    }

    fn free_place(&self, map: &Map, entry: Entry, others: &[(Entry, Point)]) -> Point {
        let hidden = |entry: Entry| self.enemies.get(entry.at).filter(|it| entry.part == Part::Enemies && it.hidden);
        let newcomer = match hidden(entry) {
            Some(batch) => Newcomer::Hidden(&batch.sheet.name),
            None if entry.part == Part::Characters => Newcomer::Player,
            None => Newcomer::Enemy,
        };
        let in_the_way = others.iter().filter(|other| newcomer.avoids(hidden(other.0).is_some()));
        map.free_place(newcomer, &in_the_way.map(|other| other.1).collect::<Vec<_>>())
    }

    /// A figure, by its place among the [starts](ScenarioDraft::starts).
    pub fn put_figure(&mut self, figure: usize, at: Point) {
        let mut starts = self.starts();
        if let Some(start) = starts.get_mut(figure) {
            start.1 = at;
        }
        self.set_starts(&starts);
    }

    fn set_starts(&mut self, starts: &[(Entry, Point)]) {
        let Some(mut map) = self.map.take() else { return };
        let start = |batch: &[(Entry, Point)]| Start {
            who: self.names(batch[0].0.part)[batch[0].0.at].into(),
            at: batch.iter().map(|start| map.within(start.1)).collect(),
        };
        map.starts = starts.chunk_by(|one, other| one.0 == other.0).map(start).collect();
        self.map = Some(map);
    }

    /// Everyone stays where they were, and newcomers take free places.
    pub(crate) fn follow_starts(&mut self, before: &ScenarioDraft, was: Was) {
        let Some(map) = self.map.as_ref().filter(|map| !map.starts.is_empty()) else { return };
        let mut old = before.starts();
        let mut own_place = |(entry, _): (Entry, &str)| {
            let own = old.iter().position(|start| Some(start.0) == was(entry).map(|at| entry.part.entry(at)));
            (entry, own.map(|at| old.remove(at).1))
        };
        let kept: Vec<(Entry, Option<Point>)> = self.cast().map(&mut own_place).collect();
        let mut taken: Vec<(Entry, Point)> = kept.iter().filter_map(|&(entry, at)| Some((entry, at?))).collect();
        let place = |(entry, own): (Entry, Option<Point>)| {
            let start = (entry, own.unwrap_or_else(|| self.free_place(map, entry, &taken)));
            taken.extend(own.is_none().then_some(start));
            start
        };
        let starts: Vec<(Entry, Point)> = kept.into_iter().map(place).collect();
        self.set_starts(&starts);
    }
}
