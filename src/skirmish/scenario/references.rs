//! Where one part of a scenario names another, and keeping those names right through an edit.

use super::{Entry, Part, Scenario};
use crate::skirmish::FigureId;
use crate::text;

/// Where an entry stood before an edit. `None` for a new one.
pub(super) type Was<'a> = &'a dyn Fn(Entry) -> Option<usize>;

impl Scenario {
    /// "Guard", or "Guard #2" where batches share their name.
    pub fn batch_name(&self, at: usize) -> String {
        let Some(name) = self.enemies.get(at).map(|batch| &batch.sheet.name) else { return String::new() };
        match self.namesakes(name).count() {
            1 => name.clone(),
            _ => format!("{name} #{}", self.namesakes(name).take_while(|&other| other <= at).count()),
        }
    }

    fn namesakes(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.enemies.len()).filter(move |&at| self.enemies[at].sheet.name.eq_ignore_ascii_case(name))
    }

    /// The one batch that a name like "Guard #2" picks out.
    pub(super) fn numbered_batch(&self, name: &str) -> Option<usize> {
        let (stem, number) = name.rsplit_once(" #").filter(|_| self.namesakes(name).next().is_none())?;
        self.namesakes(stem).nth(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    /// A plain name stands for every batch that has it.
    pub fn batches_named(&self, name: &str) -> Vec<usize> {
        self.namesakes(name).chain(self.numbered_batch(name)).collect()
    }

    /// Whether a name like "Guard #2" takes in a figure of a game.
    pub(in crate::skirmish) fn numbers(&self, name: &str, id: FigureId) -> bool {
        self.numbered_batch(name).is_some_and(|at| {
            let before: usize = self.enemies[..at].iter().map(|batch| usize::from(batch.count)).sum();
            let first = self.characters.len() + before;
            (first..first + usize::from(self.enemies[at].count)).contains(&id.0.into())
        })
    }

    /// The fewest names that stand for just these batches.
    pub(super) fn names_for(&self, batches: &[usize]) -> Vec<String> {
        let mut names = Vec::new();
        for &at in batches {
            let shared = &self.enemies[at].sheet.name;
            let is_all = self.namesakes(shared).all(|other| batches.contains(&other));
            let name = if is_all { shared.clone() } else { self.batch_name(at) };
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// Each list of enemies' names: those that an event reveals, and those that a counter holds.
    pub(super) fn enemy_lists(&mut self) -> impl Iterator<Item = &mut Vec<String>> {
        let reveals = self.events.iter_mut().map(|event| &mut event.reveals);
        reveals.chain(self.own.counters.iter_mut().map(|counter| &mut counter.holds))
    }

    pub(super) fn follow(&mut self, before: &Scenario, was: Was) {
        self.follow_items(before, was);
        self.follow_counters(before, was);
        let is_moved = |part| (0..self.names(part).len()).any(|at| was(Part::entry(part, at)) != Some(at));
        let is_changed = |part| self.names(part) != before.names(part) || is_moved(part);
        let (has_new_enemies, has_new_characters) = (is_changed(Part::Enemies), is_changed(Part::Characters));
        if has_new_enemies {
            self.follow_enemies(before, was);
        }
        if has_new_enemies || has_new_characters || self.figure_count() != before.figure_count() {
            self.follow_starts(before, was);
        }
    }

    /// Each old name that no entry has any longer, with its new one.
    fn renamings(&self, before: &Scenario, part: Part, was: Was) -> Vec<(String, String)> {
        let (old, new) = (before.names(part), self.names(part));
        let pairs = new.iter().enumerate().filter_map(|(at, &name)| Some((*old.get(was(part.entry(at))?)?, name)));
        pairs.filter(|(old, _)| !new.contains(old)).map(|(old, new)| (old.into(), new.into())).collect()
    }

    /// A removed item stays on the sheets that carry it, as a problem, but its damage goes.
    fn follow_items(&mut self, before: &Scenario, was: Was) {
        for (old, new) in self.renamings(before, Part::Equipment, was) {
            let rename = |name: &mut String| {
                if name.eq_ignore_ascii_case(&old) {
                    name.clone_from(&new);
                }
            };
            self.item_names().for_each(rename);
            self.own.damage.iter_mut().map(|damage| &mut damage.weapon).for_each(rename);
        }
        let armoury = self.armoury();
        let is_removed = |name: &str| {
            let is_own = |it: &Scenario| it.equipment.iter().any(|item| item.name.eq_ignore_ascii_case(name));
            is_own(before) && !is_own(self)
        };
        let damage = self.own.damage.iter().filter(|it| armoury.find(&it.weapon).is_some() && !is_removed(&it.weapon));
        self.own.damage = damage.cloned().collect();
    }

    fn follow_counters(&mut self, before: &Scenario, was: Was) {
        let mut renamings = self.renamings(before, Part::Counters, was);
        let gone = before.names(Part::Counters).into_iter().filter(|name| self.own.counter_named(name).is_none());
        renamings.extend(gone.map(|name| (name.into(), String::new())));
        let features = self.own.map.iter_mut().flat_map(|map| &mut map.features).map(|feature| &mut feature.counter);
        for name in self.own.deeds.iter_mut().flat_map(|deed| [&mut deed.counter, &mut deed.needs]).chain(features) {
            if let Some((_, new)) = renamings.iter().find(|(old, _)| !name.is_empty() && text::same_name(old, name)) {
                name.clone_from(new);
            }
        }
    }

    fn follow_enemies(&mut self, before: &Scenario, was: Was) {
        let places: Vec<Option<usize>> = (0..self.enemies.len()).map(|at| was(Part::Enemies.entry(at))).collect();
        let lists: Vec<Vec<String>> = self.enemy_lists().map(std::mem::take).collect();
        let followed = |names: Vec<String>| {
            let old: Vec<usize> = names.iter().flat_map(|name| before.batches_named(name)).collect();
            let now: Vec<usize> =
                (0..places.len()).filter(|&at| places[at].is_some_and(|it| old.contains(&it))).collect();
            let unknown = names.into_iter().filter(|name| before.batches_named(name).is_empty());
            self.names_for(&now).into_iter().chain(unknown).collect()
        };
        let lists: Vec<Vec<String>> = lists.into_iter().map(followed).collect();
        self.enemy_lists().zip(lists).for_each(|(list, names)| *list = names);
    }
}
