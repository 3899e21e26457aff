//! The phrases of an order, a trigger, an aim or a deed, as the editor finds and changes them.

use super::part::{Entry, Part};
use crate::skirmish::scenario::contents::ScenarioDraft;
use crate::skirmish::scenario::phrases::{Clause, Effect, Names, Phrase, Slot, When};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Line {
    /// The entry itself.
    Head,
    Clause(usize),
    Effect(usize),
}

impl ScenarioDraft {
    pub fn when_mut(&mut self, Entry { part, at }: Entry) -> Option<&mut When> {
        Some(match part {
            Part::Orders => &mut self.orders.get_mut(at)?.when,
            Part::Triggers => &mut self.triggers.get_mut(at)?.when,
            Part::Aims => &mut self.aims.get_mut(at)?.when,
            Part::Deeds => &mut self.deeds.get_mut(at)?.when,
            _ => return None,
        })
    }

    pub fn phrase_mut(&mut self, entry: Entry, line: Line) -> Option<&mut dyn Phrase> {
        Some(match (line, entry.part) {
            (Line::Clause(at), _) => self.when_mut(entry)?.clauses.get_mut(at)?,
            (Line::Effect(at), _) => self.triggers.get_mut(entry.at)?.effects.get_mut(at)?,
            (Line::Head, Part::Orders) => self.orders.get_mut(entry.at)?,
            (Line::Head, Part::Aims) => self.aims.get_mut(entry.at)?,
            (Line::Head, _) => self.triggers.get_mut(entry.at)?,
        })
    }

    pub fn slot_mut(&mut self, entry: Entry, line: Line, key: &str) -> Option<Slot<'_>> {
        let phrase = self.phrase_mut(entry, line)?;
        if phrase.kind().is_some_and(|kind| kind.0 == key) {
            return phrase.kind().map(|kind| Slot::Word(kind.1));
        }
        phrase.slots().into_iter().find(|slot| slot.0 == key).map(|slot| slot.1)
    }

    /// Chooses one of a slot's words. Any name that the phrase then lacks is the first that there is.
    pub fn choose_word(&mut self, entry: Entry, line: Line, key: &str, at: usize) {
        if let Some(Slot::Word(word)) = self.slot_mut(entry, line, key) {
            word.choose(at);
        }
        let firsts = [Names::Place, Names::Counter, Names::Deed, Names::Tag]
            .map(|kind| (kind, self.names_of(kind).into_iter().next()));
        for (_, slot) in self.phrase_mut(entry, line).into_iter().flat_map(Phrase::slots) {
            if let Slot::Name(kind, name) = slot
                && let Some((_, Some(first))) = firsts.iter().find(|first| first.0 == kind && name.is_empty())
            {
                name.clone_from(first);
            }
        }
    }

    /// Takes out a clause or an effect. One past the last is added instead, if there is room.
    pub fn add_or_remove(&mut self, entry: Entry, line: Line) -> Option<()> {
        fn change<T: Default>(list: &mut Vec<T>, at: usize) {
            match at < list.len() {
                true => drop(list.remove(at)),
                false => list.extend((list.len() < When::LIMIT).then(T::default)),
            }
        }
        match line {
            Line::Clause(at) => change::<Clause>(&mut self.when_mut(entry)?.clauses, at),
            Line::Effect(at) => change::<Effect>(&mut self.triggers.get_mut(entry.at)?.effects, at),
            Line::Head => {}
        }
        Some(())
    }
}
