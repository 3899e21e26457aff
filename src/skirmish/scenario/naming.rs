//! The names that a scenario's phrases may use, and every place where they do.

use super::contents::ScenarioDraft;
use super::phrases::{ENEMIES, Names, PLAYERS, Phrase, When};
use crate::text;

fn clauses<'a>(path: &str, when: &'a mut When) -> Vec<(String, &'a mut dyn Phrase)> {
    when.clauses.iter_mut().enumerate().map(|(at, it)| (format!("{path}.when[{at}]"), it as &mut dyn Phrase)).collect()
}

impl ScenarioDraft {
    /// Each once. One that may be blank has that first.
    pub fn names_of(&self, kind: Names) -> Vec<String> {
        let characters = || self.characters.iter().map(|sheet| sheet.name.clone());
        let all: Vec<String> = match kind {
            Names::Character => characters().collect(),
            Names::Who => {
                let batches =
                    (0..self.enemies.len()).flat_map(|at| [self.enemies[at].sheet.name.clone(), self.batch_name(at)]);
                [PLAYERS, ENEMIES]
                    .map(String::from)
                    .into_iter()
                    .chain(characters())
                    .chain(batches)
                    .chain(self.names_of(Names::Tag))
                    .collect()
            }
            Names::Place => [self.places(), self.names_of(Names::Who)].concat(),
            Names::AnyPlace => [vec![String::new()], self.names_of(Names::Place)].concat(),
            Names::Counter => self.counters.iter().map(|it| it.name.clone()).collect(),
            Names::Deed => self.deeds.iter().map(|it| it.name.clone()).collect(),
            Names::Tag => self.tags.iter().filter(|tag| !tag.trim().is_empty()).cloned().collect(),
        };
        let mut seen = std::collections::BTreeSet::new();
        all.into_iter().filter(|name| seen.insert(text::folded_name(name))).collect()
    }

    /// Shows `visit` every phrase, with its path in the file.
    pub(crate) fn each_phrase(&mut self, mut visit: impl FnMut(&str, &mut dyn Phrase)) {
        let mut visit_all =
            |phrases: Vec<(String, &mut dyn Phrase)>| phrases.into_iter().for_each(|(path, it)| visit(&path, it));
        for (at, order) in self.orders.iter_mut().enumerate() {
            visit_all(clauses(&format!("orders[{at}]"), &mut order.when));
            visit_all(vec![(format!("orders[{at}]"), order)]);
        }
        for (at, aim) in self.aims.iter_mut().enumerate() {
            visit_all(clauses(&format!("aims[{at}]"), &mut aim.when));
            visit_all(vec![(format!("aims[{at}]"), aim)]);
        }
        for (at, trigger) in self.triggers.iter_mut().enumerate() {
            visit_all(clauses(&format!("triggers[{at}]"), &mut trigger.when));
            for (place, effect) in trigger.effects.iter_mut().enumerate() {
                visit_all(vec![(format!("triggers[{at}].effects[{place}]"), effect)]);
            }
        }
        for (at, deed) in self.deeds.iter_mut().enumerate() {
            visit_all(clauses(&format!("deeds[{at}]"), &mut deed.when));
        }
    }
}
