//! A scenario's counters, and what follows from their values.

use crate::log::Edition;
use crate::skirmish::figure::Figure;
use crate::skirmish::scenario::{Counter, NamedDeed};
use crate::skirmish::state::{Game, Piece, Refusal};
use crate::skirmish::terrain::{Feature, Point, in_reach};
use crate::text;

impl Game {
    /// Each with its index and its value.
    pub fn counters(&self) -> impl Iterator<Item = (u8, &Counter, u8)> {
        (0..).zip(&self.scenario.counters).zip(&self.counts).map(|((at, counter), &value)| (at, counter, value))
    }

    pub(crate) fn count(&mut self, index: u8, value: u8) -> Result<(), Refusal> {
        self.counters().find(|&(at, counter, _)| at == index && value <= counter.most).ok_or(Refusal::OutOfRange)?;
        self.counts[usize::from(index)] = value;
        Ok(())
    }

    pub(crate) fn tick_counters(&mut self) {
        self.counts = self.counters().map(|(_, counter, value)| counter.changed(value, counter.tick)).collect();
        self.counted.clear();
    }

    /// Whether the counters leave anything for a deed to do.
    pub(crate) fn counters_allow(&self, deed: &NamedDeed) -> Result<(), Refusal> {
        let rules = &self.scenario;
        if let Some(at) = rules.counter_named(&deed.needs).filter(|&at| self.counts[at] == 0) {
            return Err(Refusal::NotWhile {
                counter: rules.counters[at].name.clone(),
                value: rules.counters[at].shown(0),
            });
        }
        let Some(at) = rules.counter_named(&deed.counter) else { return Ok(()) };
        let (counter, value) = (&rules.counters[at], self.counts[at]);
        let is_at_its_end = deed.change != 0 && counter.changed(value, deed.change) == value;
        let is_its_time = deed.only_at.is_empty() || deed.only_at.contains(&value);
        if counter.once_a_turn && self.counted.contains(&at) {
            Err(Refusal::OnceATurn(counter.name.clone()))
        } else if is_at_its_end && self.edition >= Edition::Fourth || !is_its_time {
            Err(Refusal::NotWhile { counter: counter.name.clone(), value: counter.shown(value) })
        } else {
            Ok(())
        }
    }

    pub(crate) fn count_success(&mut self, deed: &NamedDeed) {
        let rules = &self.scenario;
        if let Some(at) = rules.counter_named(&deed.counter) {
            self.counts[at] = rules.counters[at].changed(self.counts[at], deed.change);
            self.counted.extend((!self.counted.contains(&at)).then_some(at));
        }
    }

    /// The counter that keeps a figure from being called, such as a truce that has not run out.
    pub fn held_by(&self, figure: &Figure) -> Option<&Counter> {
        let is_its_name =
            |name: &String| text::same_name(name, &figure.first_sheet.name) || self.scenario.numbers(name, figure.id);
        let holding = self.counters().find(|(_, counter, value)| *value > 0 && counter.holds.iter().any(is_its_name));
        holding.map(|(_, counter, _)| counter)
    }

    /// Where its counter says that a feature is.
    pub(crate) fn stop_of(&self, feature: &Feature) -> Option<Point> {
        let at = self.scenario.counter_named(&feature.counter)?;
        feature.stop(self.counts[at], self.scenario.counters[at].most)
    }

    /// Takes each feature that follows a counter to its stop.
    /// Before the fifth edition that was only on the screen, and only as the counter changed.
    pub(crate) fn follow_counters(&mut self, before: &Game) {
        let Some(survey) = self.map.clone() else { return };
        for (index, feature) in survey.map().moving() {
            let Some(stop) = self.stop_of(feature) else { continue };
            let has_changed = |at: usize| self.is_on_screen && self.counts[at] != before.counts[at];
            // A train waits off the edge of the map.
            let (goes, to) = match self.edition >= Edition::Fifth {
                true => (self.position(Piece::Feature(index)) != Some(in_reach(stop)), in_reach(stop)),
                false => {
                    (self.scenario.counter_named(&feature.counter).is_some_and(has_changed), survey.map().within(stop))
                }
            };
            if goes {
                _ = self.move_feature(index, to);
            }
        }
    }
}
