//! A scenario's lists: adding to them, reordering them, and borrowing from another's.

use super::part::{Entry, Part};
use crate::skirmish::figure::Sheet;
use crate::skirmish::scenario::contents::{Batch, MAX_FIGURES, ScenarioDraft};
use crate::skirmish::scenario::counter::Counter;
use crate::skirmish::scenario::damage::Damage;
use crate::skirmish::scenario::named_deed::NamedDeed;
use crate::skirmish::scenario::phrases::{Aim, Effect, Order, Trigger};
use crate::skirmish::scenario::timed_event::TimedEvent;
use crate::skirmish::terrain::Map;
use crate::text::NAME_LIMIT;
use crate::{text, tr};

fn reorder<T: Clone>(list: &mut Vec<T>, order: &[usize]) {
    *list = order.iter().filter_map(|&at| list.get(at).cloned()).collect();
}

impl ScenarioDraft {
    pub fn sheet_mut(&mut self, entry: Entry) -> Option<&mut Sheet> {
        match entry.part {
            Part::Characters => self.characters.get_mut(entry.at),
            Part::Enemies => self.enemies.get_mut(entry.at).map(|batch| &mut batch.sheet),
            _ => None,
        }
    }

    pub(crate) fn name_mut(&mut self, entry: Entry) -> Option<&mut String> {
        match entry.part {
            Part::Equipment => self.equipment.get_mut(entry.at).map(|item| &mut item.name),
            Part::Counters => self.counters.get_mut(entry.at).map(|counter| &mut counter.name),
            Part::Deeds => self.deeds.get_mut(entry.at).map(|deed| &mut deed.name),
            _ => self.sheet_mut(entry).map(|sheet| &mut sheet.name),
        }
    }

    /// The name, with a number after it if it is taken.
    pub fn unused_name(&self, part: Part, name: &str) -> String {
        let armoury = self.armoury();
        let taken = match part {
            Part::Equipment => armoury.items().iter().map(|item| &*item.name).collect(),
            _ => self.names(part),
        };
        unused_among(taken.into_iter(), name)
    }

    /// Adds an entry that is not a figure, an item or a shape, for its writer to fill in.
    pub fn add_blank(&mut self, part: Part) {
        match part {
            Part::Events => {
                let turn = self.events.last().map_or(1, |last| (last.turn + 1).min(*TimedEvent::TURNS.end() as u8));
                self.events.push(TimedEvent { turn, text: String::new(), reveals: Vec::new() });
            }
            Part::Counters => self.counters.push(Counter::named(self.unused_name(part, &tr!("Counter")))),
            Part::Deeds => self.deeds.push(NamedDeed::named(self.unused_name(part, &tr!("Deed")))),
            Part::Orders => self.orders.push(Order::default()),
            Part::Triggers => self.triggers.push(Trigger { effects: vec![Effect::default()], ..Trigger::default() }),
            Part::Aims => {
                let character =
                    self.characters.get(self.aims.len()).or(self.characters.first()).map(|it| it.name.clone());
                self.aims.push(Aim { character: character.unwrap_or_default(), ..Aim::default() });
            }
            Part::Ending => self.ending.push(String::new()),
            _ => {}
        }
    }

    /// Adds one of another scenario's characters or batches, with the equipment that it needs.
    pub fn borrow_from(&mut self, other: &ScenarioDraft, entry: Entry) {
        let batch = match entry.part {
            Part::Enemies => other.enemies.get(entry.at).cloned(),
            _ => other.characters.get(entry.at).cloned().map(Batch::of_one),
        };
        if let Some(batch) = batch {
            self.take_equipment(other, &batch.sheet);
            self.add_figure(entry.part, batch);
        }
    }

    /// Whatever the sheet carries that only the other scenario knows.
    pub(crate) fn take_equipment(&mut self, other: &ScenarioDraft, sheet: &Sheet) {
        for item in other.armoury().carried(sheet) {
            if self.armoury().find(&item.name).is_none() {
                self.equipment.push(item.clone());
                self.damage.extend(Some(other.damage_of(Some(item))).filter(|damage| !damage.weapon.is_empty()));
            }
        }
    }

    /// As a character or as enemies, and never under a name that is taken.
    pub fn add_figure(&mut self, part: Part, mut batch: Batch) {
        batch.sheet.name = self.unused_name(part, &batch.sheet.name);
        if part == Part::Enemies { self.enemies.push(batch) } else { self.characters.push(batch.sheet) }
    }

    /// With entries changed or added at the end. Whatever names a renamed entry follows it.
    pub fn edited(
        &self,
        change: impl FnOnce(&mut ScenarioDraft) -> Result<(), String>,
    ) -> Result<ScenarioDraft, String> {
        let mut edited = self.clone();
        change(&mut edited)?;
        edited.within_limits()?;
        edited.follow(self, &|entry| Some(entry.at).filter(|&at| at < self.names(entry.part).len()));
        Ok(edited)
    }

    /// With a part's entries in this order. One that is left out is removed, and one that comes twice is copied.
    pub fn reordered(&self, part: Part, order: &[usize]) -> Result<ScenarioDraft, String> {
        let mut edited = self.clone();
        match part {
            Part::Story => {}
            Part::Characters => reorder(&mut edited.characters, order),
            Part::Enemies => reorder(&mut edited.enemies, order),
            Part::Equipment => reorder(&mut edited.equipment, order),
            Part::Map => edited.map.iter_mut().for_each(|map| reorder(&mut map.features, order)),
            Part::Events => reorder(&mut edited.events, order),
            Part::Counters => reorder(&mut edited.counters, order),
            Part::Deeds => reorder(&mut edited.deeds, order),
            Part::Orders => reorder(&mut edited.orders, order),
            Part::Triggers => reorder(&mut edited.triggers, order),
            Part::Aims => reorder(&mut edited.aims, order),
            Part::Ending => reorder(&mut edited.ending, order),
        }
        edited.within_limits()?;
        let is_a_copy = |at: usize| order[..at].contains(&order[at]);
        for copy in (0..order.len()).filter(|&at| is_a_copy(at)) {
            edited.tell_apart(part.entry(copy));
        }
        let was = |entry: Entry| match entry.part == part {
            true => order.get(entry.at).copied().filter(|_| !is_a_copy(entry.at)),
            false => Some(entry.at),
        };
        edited.follow(self, &was);
        Ok(edited)
    }

    /// Gives a copy a name, or a place on the map, of its own.
    fn tell_apart(&mut self, copy: Entry) {
        let Some(old) = self.names(copy.part).get(copy.at).map(|&name| name.to_owned()) else { return };
        let new = self.unused_name(copy.part, &old);
        if copy.part == Part::Equipment {
            let damage = self.damage.iter().find(|damage| damage.weapon.eq_ignore_ascii_case(&old)).cloned();
            self.damage.extend(damage.map(|damage| Damage { weapon: new.clone(), ..damage }));
        }
        if let Some(feature) = self.feature_mut(copy.at).filter(|_| copy.part == Part::Map) {
            let beside = feature.centre().shifted([2.0, 2.0]);
            self.put_feature(copy.at, beside);
        }
        if let Some(name) = self.name_mut(copy) {
            *name = new;
        }
    }

    fn within_limits(&self) -> Result<(), String> {
        let mut sheets = self.sheets();
        match Part::ALL.into_iter().find(|&part| self.names(part).len() > part.limit()) {
            _ if self.figure_count() > MAX_FIGURES => {
                Err(tr!("A scenario holds {limit} figures at most.", limit = MAX_FIGURES))
            }
            _ if let Some(excess) = self.map.as_ref().and_then(Map::excess) => Err(excess),
            _ if sheets.any(|sheet| sheet.skills.len().max(sheet.kit.len()) > Sheet::LIST_LIMIT) => {
                Err(tr!("A sheet holds {limit} skills and as many items at most.", limit = Sheet::LIST_LIMIT))
            }
            Some(part) => Err(tr!("There is no room for that: the limit is {limit}.", limit = part.limit())),
            None => Ok(()),
        }
    }
}

pub(crate) fn unused_among<'a>(taken: impl Iterator<Item = &'a str>, name: &str) -> String {
    let taken: Vec<String> = taken.map(text::folded_name).collect();
    let stem = name.rsplit_once(' ').filter(|(_, last)| last.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    let stem: String = stem.chars().take(NAME_LIMIT - 4).collect();
    let mut names = [name.into()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    names.find(|name| !taken.contains(&text::folded_name(name))).unwrap_or_default()
}
