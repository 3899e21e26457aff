//! A scenario's switches.

use super::weapon::{damage, gun, set_damage};
use crate::skirmish::scenario::contents::ScenarioDraft;
use crate::skirmish::scenario::damage::Damage;
use crate::skirmish::scenario::draft::part::{Entry, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Hidden,
    HeldBack,
    Automatic,
    Pierces,
    Public,
    OnceATurn,
    Reaction,
    Moves,
    Secret,
    NeedsUmpire,
    Veiled,
    Once,
    Repeats,
    /// Whether one clause of a condition is enough.
    Any,
    /// Whether an event reveals the batch at this place, or a counter holds it.
    Names(usize),
    /// Whether a deed is kept for this value of its counter.
    OnlyAt(u8),
}

impl Setting {
    pub fn get(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<bool> {
        match self {
            Setting::Pierces => Some(damage(scenario, entry.at)?.pierces),
            Setting::Names(batch) => Some(named_batches(scenario, entry)?.contains(&batch)),
            Setting::OnlyAt(value) => Some(scenario.deeds.get(entry.at)?.only_at.contains(&value)),
            _ => self.find(scenario, entry).copied(),
        }
    }

    pub fn flip(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<()> {
        let (is_on, at) = (!self.get(scenario, entry)?, entry.at);
        match self {
            Setting::Pierces => set_damage(scenario, Damage { pierces: is_on, ..damage(scenario, at)? }),
            Setting::Names(batch) => {
                let old = named_batches(scenario, entry)?;
                let new: Vec<usize> =
                    (0..scenario.enemies.len()).filter(|&it| old.contains(&it) != (it == batch)).collect();
                *enemy_list(scenario, entry)? = scenario.names_for(&new);
            }
            Setting::OnlyAt(value) => {
                let values = &mut scenario.deeds.get_mut(at)?.only_at;
                *values = (0..=u8::MAX).filter(|it| values.contains(it) != (*it == value)).collect();
            }
            _ => *self.find(scenario, entry)? = is_on,
        }
        if self == Setting::Moves && !is_on {
            scenario.feature_mut(at)?.counter.clear();
        }
        Some(())
    }

    fn find(self, scenario: &mut ScenarioDraft, entry: Entry) -> Option<&mut bool> {
        let at = entry.at;
        Some(match self {
            Setting::NeedsUmpire => &mut scenario.needs_umpire,
            Setting::Veiled => &mut scenario.veiled,
            Setting::Once => &mut scenario.deeds.get_mut(at)?.once,
            Setting::Repeats => &mut scenario.triggers.get_mut(at)?.repeats,
            Setting::Any => &mut scenario.when_mut(entry)?.any,
            Setting::Hidden => &mut scenario.enemies.get_mut(at)?.hidden,
            Setting::HeldBack => &mut scenario.enemies.get_mut(at)?.held_back,
            Setting::Automatic => &mut gun(scenario, at)?.automatic,
            Setting::Public => &mut scenario.counters.get_mut(at)?.public,
            Setting::OnceATurn => &mut scenario.counters.get_mut(at)?.once_a_turn,
            Setting::Reaction => &mut scenario.deeds.get_mut(at)?.reaction,
            Setting::Moves => &mut scenario.feature_mut(at)?.moves,
            Setting::Secret => &mut scenario.feature_mut(at)?.secret,
            Setting::Pierces | Setting::Names(_) | Setting::OnlyAt(_) => return None,
        })
    }
}

fn enemy_list(scenario: &mut ScenarioDraft, entry: Entry) -> Option<&mut Vec<String>> {
    match entry.part {
        Part::Events => Some(&mut scenario.events.get_mut(entry.at)?.reveals),
        _ => Some(&mut scenario.counters.get_mut(entry.at)?.holds),
    }
}

fn named_batches(scenario: &mut ScenarioDraft, entry: Entry) -> Option<Vec<usize>> {
    let names = enemy_list(scenario, entry)?.clone();
    Some(names.iter().flat_map(|name| scenario.batches_named(name)).collect())
}
