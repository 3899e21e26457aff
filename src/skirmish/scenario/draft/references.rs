//! Where one part of a scenario names another, and keeping those names right through an edit.

use super::part::{Part, Was};
use crate::skirmish::scenario::contents::ScenarioDraft;
use crate::skirmish::scenario::phrases::{Names, Slot};
use crate::skirmish::terrain::Feature;
use crate::text;

impl ScenarioDraft {
    /// Each list of enemies' names: those that an event reveals, and those that a counter holds.
    pub(crate) fn enemy_lists(&mut self) -> impl Iterator<Item = &mut Vec<String>> {
        let reveals = self.events.iter_mut().map(|event| &mut event.reveals);
        reveals.chain(self.counters.iter_mut().map(|counter| &mut counter.holds))
    }

    pub(crate) fn follow(&mut self, before: &ScenarioDraft, was: Was) {
        self.follow_items(before, was);
        self.follow_counters(before, was);
        self.follow_in_phrases(before, was);
        self.follow_places(before, was);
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
    fn renamings(&self, before: &ScenarioDraft, part: Part, was: Was) -> Vec<(String, String)> {
        let (old, new) = (before.names(part), self.names(part));
        let pairs = new.iter().enumerate().filter_map(|(at, &name)| Some((*old.get(was(part.entry(at))?)?, name)));
        pairs.filter(|(old, _)| !new.contains(old)).map(|(old, new)| (old.into(), new.into())).collect()
    }

    /// A removed item stays on the sheets that carry it, as a problem, but its damage goes.
    fn follow_items(&mut self, before: &ScenarioDraft, was: Was) {
        for (old, new) in self.renamings(before, Part::Equipment, was) {
            let rename = |name: &mut String| {
                if name.eq_ignore_ascii_case(&old) {
                    name.clone_from(&new);
                }
            };
            self.item_names().for_each(rename);
            self.damage.iter_mut().map(|damage| &mut damage.weapon).for_each(rename);
        }
        let armoury = self.armoury();
        let is_removed = |name: &str| {
            let is_own = |it: &ScenarioDraft| it.equipment.iter().any(|item| item.name.eq_ignore_ascii_case(name));
            is_own(before) && !is_own(self)
        };
        let damage = self.damage.iter().filter(|it| armoury.find(&it.weapon).is_some() && !is_removed(&it.weapon));
        self.damage = damage.cloned().collect();
    }

    fn follow_counters(&mut self, before: &ScenarioDraft, was: Was) {
        let mut renamings = self.renamings(before, Part::Counters, was);
        let gone = before.names(Part::Counters).into_iter().filter(|name| self.counter_named(name).is_none());
        renamings.extend(gone.map(|name| (name.into(), String::new())));
        let features = self.map.iter_mut().flat_map(|map| &mut map.features).map(|feature| &mut feature.counter);
        for name in self.deeds.iter_mut().flat_map(|deed| [&mut deed.counter, &mut deed.needs]).chain(features) {
            if let Some((_, new)) = renamings.iter().find(|(old, _)| !name.is_empty() && text::same_name(old, name)) {
                name.clone_from(new);
            }
        }
        for deed in &mut self.deeds {
            let counter = self.counters.iter().find(|counter| text::same_name(&counter.name, &deed.counter));
            deed.only_at.retain(|&value| counter.is_some_and(|counter| value <= counter.most));
        }
    }

    /// A name that is removed stays in them, as a problem.
    fn follow_in_phrases(&mut self, before: &ScenarioDraft, was: Was) {
        let kinds: [(Part, &[Names]); 5] = [
            (Part::Characters, &Names::SOMEONE),
            (Part::Enemies, &Names::SOMEONE),
            (Part::Map, &[Names::Place, Names::AnyPlace]),
            (Part::Counters, &[Names::Counter]),
            (Part::Deeds, &[Names::Deed]),
        ];
        for (part, kinds) in kinds {
            let mut renamings = if part == Part::Enemies {
                self.batch_renamings(before, was)
            } else {
                self.renamings(before, part, was)
            };
            if renamings.iter().any(|(old, new)| old != new) {
                // "Gate " on its way to "Gate house" must not take along what names the gate.
                renamings.extend(self.names(part).into_iter().map(|name| (name.into(), name.into())));
                self.rename_in_phrases(kinds, &renamings);
            }
        }
    }

    /// Each name that stood for some batches, with the one that now stands for just those.
    fn batch_renamings(&self, before: &ScenarioDraft, was: Was) -> Vec<(String, String)> {
        let names =
            (0..before.enemies.len()).flat_map(|at| [before.enemies[at].sheet.name.clone(), before.batch_name(at)]);
        let follow = |old: String| {
            let [new] = self.names_for(&self.batches_now(&before.batches_named(&old), was)).try_into().ok()?;
            Some((old, new))
        };
        names.filter_map(follow).collect()
    }

    /// Where some batches have got to.
    fn batches_now(&self, old: &[usize], was: Was) -> Vec<usize> {
        (0..self.enemies.len()).filter(|&at| was(Part::Enemies.entry(at)).is_some_and(|it| old.contains(&it))).collect()
    }

    /// Each pair is an old name and its new one.
    pub(crate) fn rename_in_phrases(&mut self, kinds: &[Names], renamings: &[(String, String)]) {
        let rename = |kind: Names, name: &mut String| {
            let named =
                || renamings.iter().filter(|(old, new)| !old.is_empty() && !new.is_empty() && kinds.contains(&kind));
            if let Some((_, new)) =
                named().find(|it| it.0 == *name).or_else(|| named().find(|it| text::same_name(name, &it.0)))
            {
                name.clone_from(new);
            }
        };
        for deed in &mut self.deeds {
            rename(Names::Who, &mut deed.by);
            rename(Names::Place, &mut deed.at);
        }
        self.each_phrase(|_, phrase| {
            for (_, slot) in phrase.slots() {
                if let Slot::Name(kind, name) = slot {
                    rename(kind, name);
                }
            }
        });
    }

    /// A deed whose place is gone can be done anywhere.
    fn follow_places(&mut self, before: &ScenarioDraft, was: Was) {
        let [old, new] = [&before.map, &self.map].map(|map| map.as_ref().map_or(&[][..], |map| &map.features));
        let is_it = |place: &str, feature: &Feature| text::same_name(&feature.label, place);
        for place in self.deeds.iter_mut().map(|deed| &mut deed.at).filter(|place| !place.is_empty()) {
            if old.iter().any(|it| is_it(place, it)) && !new.iter().any(|it| is_it(place, it)) {
                let was_it = |at: &usize| {
                    was(Part::Map.entry(*at)).and_then(|at| old.get(at)).is_some_and(|it| is_it(place, it))
                };
                *place = (0..new.len()).find(was_it).map(|at| new[at].label.clone()).unwrap_or_default();
            }
        }
    }

    fn follow_enemies(&mut self, before: &ScenarioDraft, was: Was) {
        let lists: Vec<Vec<String>> = self.enemy_lists().map(std::mem::take).collect();
        let followed = |names: Vec<String>| {
            let old: Vec<usize> = names.iter().flat_map(|name| before.batches_named(name)).collect();
            let now = self.batches_now(&old, was);
            let unknown = names.into_iter().filter(|name| before.batches_named(name).is_empty());
            self.names_for(&now).into_iter().chain(unknown).collect()
        };
        let lists: Vec<Vec<String>> = lists.into_iter().map(followed).collect();
        self.enemy_lists().zip(lists).for_each(|(list, names)| *list = names);
    }
}
