//! A scenario's numbers.

use super::weapon::{damage, gun, set_damage};
use crate::skirmish::figure::{Gun, Item, Modifier};
use crate::skirmish::scenario::contents::{Batch, MAX_FIGURES, ScenarioDraft};
use crate::skirmish::scenario::counter::Counter;
use crate::skirmish::scenario::damage::Damage;
use crate::skirmish::scenario::draft::part::Entry;
use crate::skirmish::scenario::timed_event::TimedEvent;
use crate::skirmish::terrain::{Map, REACH};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Run,
    /// 0 leaves it unsaid.
    Minutes,
    Count,
    /// A batch's, against so many characters.
    CountAgainst(u8),
    Weight,
    Blow,
    Dice,
    CloseRuns,
    AtClose,
    AtLong,
    Turn,
    Start,
    Most,
    Tick,
    Difficulty,
    Change,
    /// These are in whole inches.
    MapWidth,
    MapHeight,
    /// 0 is no limit.
    SightLimit,
    East,
    South,
    Width,
    Height,
    Degrees,
}

trait Whole {
    fn get(&self) -> i32;
    fn set(&mut self, value: i32);
}

impl<T: Copy + Into<i32> + TryFrom<i32>> Whole for T {
    fn get(&self) -> i32 {
        (*self).into()
    }

    fn set(&mut self, value: i32) {
        *self = value.try_into().unwrap_or(*self);
    }
}

impl Number {
    pub fn range(self, scenario: &ScenarioDraft, entry: Entry) -> RangeInclusive<i32> {
        let counter = scenario.counters.get(entry.at);
        match self {
            Number::Run => ScenarioDraft::RUN_INCHES,
            Number::Minutes => 0..=*ScenarioDraft::MINUTES.end(),
            Number::Count => 1..=MAX_FIGURES as i32,
            Number::CountAgainst(_) => 0..=scenario.enemies.get(entry.at).map_or(0, |batch| batch.count.into()),
            Number::Weight => Item::WEIGHTS,
            Number::Blow | Number::AtClose | Number::AtLong => Item::MODIFIERS,
            Number::Dice => 0..=Damage::MOST_DICE.into(),
            Number::CloseRuns => Gun::RUNS,
            Number::Turn => TimedEvent::TURNS,
            Number::Start => 0..=counter.map_or(0, |counter| counter.most.into()),
            Number::Most => 1..=counter.map_or(1, |counter| Counter::highest(&counter.steps).into()),
            Number::Tick | Number::Change => Counter::CHANGES,
            Number::Difficulty => Modifier::UMPIRE,
            Number::MapWidth | Number::MapHeight => Map::SIDES,
            Number::SightLimit => 0..=*Map::SIGHT_LIMITS.end(),
            Number::East | Number::South => REACH,
            Number::Width | Number::Height => 1..=*REACH.end(),
            Number::Degrees => Map::DEGREES,
        }
    }

    pub fn get(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<i32> {
        match self {
            Number::Minutes => Some(scenario.minutes.map_or(0, i32::from)),
            Number::SightLimit => Some(scenario.map.as_ref()?.sight_limit.map_or(0, i32::from)),
            Number::CountAgainst(characters) => Some(scenario.enemies.get(entry.at)?.count_against(characters).into()),
            Number::Dice => Some(damage(scenario, entry.at)?.dice.into()),
            _ => Some(self.find(scenario, entry.at)?.get()),
        }
    }

    /// To the nearest in its range.
    pub fn set(self, scenario: &mut ScenarioDraft, entry: Entry, value: i32) {
        let range = self.range(scenario, entry);
        let value = value.clamp(*range.start(), *range.end());
        match (self, damage(scenario, entry.at)) {
            (Number::Minutes, _) => scenario.minutes = Some(value as u16).filter(|&minutes| minutes > 0),
            (Number::SightLimit, _) if let Some(map) = &mut scenario.map => {
                map.sight_limit = (value > 0).then(|| value.into());
            }
            (Number::CountAgainst(characters), _) if let Some(batch) = scenario.enemies.get_mut(entry.at) => {
                let counts = Batch::SMALLER_TABLES
                    .map(|table| if table == characters { value as u8 } else { batch.count_against(table) });
                batch.fewer = if counts == [batch.count; 3] { Vec::new() } else { counts.into() };
            }
            (Number::Dice, Some(damage)) => set_damage(scenario, Damage { dice: value as u8, ..damage }),
            _ => {
                if let Some(number) = self.find(scenario, entry.at) {
                    number.set(value);
                }
            }
        }
        scenario.counters.iter_mut().for_each(|counter| counter.start = counter.start.min(counter.most));
    }

    fn find(self, scenario: &mut ScenarioDraft, at: usize) -> Option<&mut dyn Whole> {
        Some(match self {
            Number::Run => &mut scenario.run_inches,
            Number::Minutes | Number::Dice | Number::SightLimit | Number::CountAgainst(_) => return None,
            Number::Count => &mut scenario.enemies.get_mut(at)?.count,
            Number::Weight => &mut scenario.equipment.get_mut(at)?.weight,
            Number::Blow => &mut scenario.equipment.get_mut(at)?.blow,
            Number::CloseRuns => &mut gun(scenario, at)?.close_runs,
            Number::AtClose => &mut gun(scenario, at)?.close,
            Number::AtLong => &mut gun(scenario, at)?.long,
            Number::Turn => &mut scenario.events.get_mut(at)?.turn,
            Number::Start => &mut scenario.counters.get_mut(at)?.start,
            Number::Most => &mut scenario.counters.get_mut(at)?.most,
            Number::Tick => &mut scenario.counters.get_mut(at)?.tick,
            Number::Difficulty => &mut scenario.deeds.get_mut(at)?.modifier,
            Number::Change => &mut scenario.deeds.get_mut(at)?.change,
            Number::MapWidth => &mut scenario.map.as_mut()?.width,
            Number::MapHeight => &mut scenario.map.as_mut()?.height,
            Number::East => &mut scenario.frame_mut(at)?.x,
            Number::South => &mut scenario.frame_mut(at)?.y,
            Number::Width => &mut scenario.frame_mut(at)?.width,
            Number::Height => &mut scenario.frame_mut(at)?.height,
            Number::Degrees => &mut scenario.frame_mut(at)?.turn,
        })
    }
}
