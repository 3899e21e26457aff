//! Each text, number and switch of a scenario's entries, with its limits, so that no form can make a file unreadable.
//!
//! One function finds a field both to read it and to change it, which is why reading asks for `&mut`.

use super::{
    Counter, Damage, Entry, Inches, LIST_LIMIT, MAX_FIGURES, Map, OwnRules, Part, Scenario, Shape, TimedEvent,
};
use crate::problem::quoted;
use crate::skirmish::{Gun, Item, ItemKind, Modifier};
use crate::text::{self, LINE_LIMIT, NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use crate::tr;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Text {
    Title,
    Hook,
    Author,
    Credit,
    ReadAloud,
    Layout,
    Notes,
    Scaling,
    Bring,
    /// Its code, or blank.
    Language,
    /// One on each line, as are a counter's steps.
    Tags,
    Steps,
    Name,
    /// Of a deed or a gun.
    Skill,
    Event,
    Prompt,
    Success,
    Failure,
    /// The counter that a deed changes or a feature follows. This and the next two are blank for none.
    Counter,
    Needs,
    Uses,
    Label,
}

impl Text {
    pub fn limit(self, part: Part) -> usize {
        match self {
            Text::Title => TITLE_LIMIT,
            Text::Name if part == Part::Deeds => TITLE_LIMIT,
            Text::Name | Text::Label => NAME_LIMIT,
            Text::ReadAloud | Text::Layout | Text::Notes | Text::Tags | Text::Steps => PASSAGE_LIMIT,
            _ => LINE_LIMIT,
        }
    }

    pub fn get(self, scenario: &mut Scenario, entry: Entry) -> Option<String> {
        match self {
            Text::Language => Some(scenario.own.language.clone()),
            Text::Tags => Some(scenario.own.tags.join("\n")),
            Text::Steps => Some(scenario.own.counters.get(entry.at())?.steps.join("\n")),
            _ => self.find(scenario, entry).cloned(),
        }
    }

    pub fn set(self, scenario: &mut Scenario, entry: Entry, typed: &str) -> Result<(), String> {
        match (self, scenario.own.counters.get_mut(entry.at())) {
            (Text::Tags, _) => scenario.own.tags = lines(typed)?,
            (Text::Steps, Some(counter)) => counter.set_steps(lines(typed)?),
            (Text::Language, _) => scenario.own.language = text::language_code(typed).unwrap_or_default(),
            (Text::Name, _) => may_be_called(scenario, entry, typed)?,
            _ => {}
        }
        self.find(scenario, entry).into_iter().for_each(|text| *text = typed.into());
        if let Some(feature) = scenario.feature_mut(entry.at()).filter(|_| entry.part() == Part::Map) {
            feature.moves |= !feature.counter.is_empty();
        }
        Ok(())
    }

    fn find(self, scenario: &mut Scenario, entry: Entry) -> Option<&mut String> {
        let at = entry.at();
        Some(match self {
            Text::Title => &mut scenario.title,
            Text::Hook => &mut scenario.hook,
            Text::Author => &mut scenario.author,
            Text::Credit => &mut scenario.credit,
            Text::ReadAloud => &mut scenario.read_aloud,
            Text::Layout => &mut scenario.layout,
            Text::Notes => &mut scenario.notes,
            Text::Scaling => &mut scenario.scaling,
            Text::Bring => &mut scenario.own.bring,
            Text::Tags | Text::Steps | Text::Language => return None,
            Text::Name => scenario.name_mut(entry)?,
            Text::Skill if entry.part() == Part::Equipment => &mut gun(scenario, at)?.skill,
            Text::Skill => &mut scenario.own.deeds.get_mut(at)?.skill,
            Text::Event => &mut scenario.events.get_mut(at)?.text,
            Text::Prompt => scenario.ending.get_mut(at)?,
            Text::Success => &mut scenario.own.deeds.get_mut(at)?.success,
            Text::Failure => &mut scenario.own.deeds.get_mut(at)?.failure,
            Text::Counter if entry.part() == Part::Map => &mut scenario.feature_mut(at)?.counter,
            Text::Counter => &mut scenario.own.deeds.get_mut(at)?.counter,
            Text::Needs => &mut scenario.own.deeds.get_mut(at)?.needs,
            Text::Uses => &mut scenario.own.deeds.get_mut(at)?.uses,
            Text::Label => &mut scenario.feature_mut(at)?.label,
        })
    }
}

fn lines(typed: &str) -> Result<Vec<String>, String> {
    let lines: Vec<String> = typed.split('\n').filter(|_| !typed.is_empty()).map(String::from).collect();
    if lines.len() <= LIST_LIMIT { Ok(lines) } else { Err(tr!("The limit is {limit}.", limit = LIST_LIMIT)) }
}

/// Other parts know an entry by its name, so half-way through typing one it must not become another's.
fn may_be_called(scenario: &Scenario, entry: Entry, name: &str) -> Result<(), String> {
    let (part, names) = (entry.part(), scenario.names(entry.part()));
    let is_own = |(at, _): &(usize, &&str)| *at == entry.at();
    let is_anothers = names.iter().enumerate().any(|it| !is_own(&it) && text::same_name(it.1, name));
    let mut sheets = scenario.sheets();
    let is_carried = part == Part::Equipment
        && scenario.armoury().find(name).is_some()
        && !names.get(entry.at()).is_some_and(|own| own.eq_ignore_ascii_case(name))
        && sheets.any(|sheet| sheet.kit.iter().any(|item| item.eq_ignore_ascii_case(name)));
    match name.trim() {
        "" => Err(tr!("The name is blank. Type one.")),
        _ if is_carried || is_anothers && part != Part::Enemies => Err(tr!("{name} is taken.", name = quoted(name))),
        _ => Ok(()),
    }
}

fn gun(scenario: &mut Scenario, at: usize) -> Option<&mut Gun> {
    match &mut scenario.equipment.get_mut(at)?.kind {
        ItemKind::Gun(gun) => Some(gun),
        _ => None,
    }
}

fn damage(scenario: &Scenario, at: usize) -> Option<Damage> {
    let item = scenario.equipment.get(at)?;
    Some(Damage { weapon: item.name.clone(), ..scenario.own.damage(Some(item)) })
}

/// One die that armour stops is every weapon's damage, and is not written down.
fn set_damage(scenario: &mut Scenario, damage: Damage) {
    scenario.own.damage.retain(|other| !other.weapon.eq_ignore_ascii_case(&damage.weapon));
    scenario.own.damage.extend(Some(damage).filter(|damage| damage.dice != 1 || damage.pierces));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Number {
    Run,
    /// 0 leaves it unsaid.
    Minutes,
    Count,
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

impl From<Inches> for i32 {
    fn from(length: Inches) -> i32 {
        length.get().round() as i32
    }
}

impl From<i32> for Inches {
    fn from(inches: i32) -> Inches {
        f64::from(inches).into()
    }
}

impl Number {
    pub fn range(self, scenario: &Scenario, entry: Entry) -> RangeInclusive<i32> {
        let counter = scenario.own.counters.get(entry.at());
        match self {
            Number::Run => Scenario::RUN_INCHES,
            Number::Minutes => 0..=*OwnRules::MINUTES.end(),
            Number::Count => 1..=MAX_FIGURES as i32,
            Number::Weight => Item::WEIGHTS,
            Number::Blow | Number::AtClose | Number::AtLong => Item::MODIFIERS,
            Number::Dice => 0..=Damage::MOST_DICE.into(),
            Number::CloseRuns => Gun::RUNS,
            Number::Turn => TimedEvent::TURNS,
            Number::Start => 0..=counter.map_or(0, |counter| counter.most().into()),
            Number::Most => 1..=counter.map_or(1, |counter| Counter::highest(&counter.steps).into()),
            Number::Tick | Number::Change => Counter::CHANGES,
            Number::Difficulty => Modifier::UMPIRE,
            Number::MapWidth | Number::MapHeight => Map::SIDES,
            Number::East | Number::South => Map::REACH,
            Number::Width | Number::Height => 1..=*Map::REACH.end(),
            Number::Degrees => Map::DEGREES,
        }
    }

    pub fn get(self, scenario: &mut Scenario, entry: Entry) -> Option<i32> {
        match self {
            Number::Minutes => Some(scenario.own.minutes.map_or(0, i32::from)),
            Number::Dice => Some(damage(scenario, entry.at())?.dice.into()),
            _ => Some(self.find(scenario, entry.at())?.get()),
        }
    }

    /// To the nearest in its range.
    pub fn set(self, scenario: &mut Scenario, entry: Entry, value: i32) {
        let range = self.range(scenario, entry);
        let value = value.clamp(*range.start(), *range.end());
        match (self, damage(scenario, entry.at())) {
            (Number::Minutes, _) => scenario.own.minutes = Some(value as u16).filter(|&minutes| minutes > 0),
            (Number::Dice, Some(damage)) => set_damage(scenario, Damage { dice: value as u8, ..damage }),
            _ => self.find(scenario, entry.at()).into_iter().for_each(|number| number.set(value)),
        }
        scenario.own.counters.iter_mut().for_each(|counter| counter.start = counter.start.min(counter.most));
    }

    fn find(self, scenario: &mut Scenario, at: usize) -> Option<&mut dyn Whole> {
        Some(match self {
            Number::Run => &mut scenario.run_inches,
            Number::Minutes | Number::Dice => return None,
            Number::Count => &mut scenario.enemies.get_mut(at)?.count,
            Number::Weight => &mut scenario.equipment.get_mut(at)?.weight,
            Number::Blow => &mut scenario.equipment.get_mut(at)?.blow,
            Number::CloseRuns => &mut gun(scenario, at)?.close_runs,
            Number::AtClose => &mut gun(scenario, at)?.close,
            Number::AtLong => &mut gun(scenario, at)?.long,
            Number::Turn => &mut scenario.events.get_mut(at)?.turn,
            Number::Start => &mut scenario.own.counters.get_mut(at)?.start,
            Number::Most => &mut scenario.own.counters.get_mut(at)?.most,
            Number::Tick => &mut scenario.own.counters.get_mut(at)?.tick,
            Number::Difficulty => &mut scenario.own.deeds.get_mut(at)?.modifier,
            Number::Change => &mut scenario.own.deeds.get_mut(at)?.change,
            Number::MapWidth => &mut scenario.own.map.as_mut()?.width,
            Number::MapHeight => &mut scenario.own.map.as_mut()?.height,
            Number::East => &mut scenario.feature_mut(at)?.x,
            Number::South => &mut scenario.feature_mut(at)?.y,
            Number::Width => &mut scenario.feature_mut(at)?.width,
            Number::Height => &mut scenario.feature_mut(at)?.height,
            Number::Degrees => &mut scenario.feature_mut(at)?.turn,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    Hidden,
    Automatic,
    Pierces,
    Public,
    OnceATurn,
    Reaction,
    Oval,
    Moves,
    Secret,
    /// Whether an event reveals the batch at this place, or a counter holds it.
    Names(usize),
}

impl Setting {
    pub fn get(self, scenario: &mut Scenario, entry: Entry) -> Option<bool> {
        match self {
            Setting::Pierces => Some(damage(scenario, entry.at())?.pierces),
            Setting::Oval => Some(scenario.feature_mut(entry.at())?.shape == Shape::Oval),
            Setting::Names(batch) => Some(named_batches(scenario, entry)?.contains(&batch)),
            _ => self.find(scenario, entry.at()).copied(),
        }
    }

    pub fn flip(self, scenario: &mut Scenario, entry: Entry) -> Option<()> {
        let (is_on, at) = (!self.get(scenario, entry)?, entry.at());
        match self {
            Setting::Pierces => set_damage(scenario, Damage { pierces: is_on, ..damage(scenario, at)? }),
            Setting::Oval => scenario.feature_mut(at)?.shape = if is_on { Shape::Oval } else { Shape::Box },
            Setting::Names(batch) => {
                let old = named_batches(scenario, entry)?;
                let new: Vec<usize> =
                    (0..scenario.enemies.len()).filter(|&it| old.contains(&it) != (it == batch)).collect();
                *enemy_list(scenario, entry)? = scenario.names_for(&new);
            }
            _ => *self.find(scenario, at)? = is_on,
        }
        if self == Setting::Moves && !is_on {
            scenario.feature_mut(at)?.counter.clear();
        }
        Some(())
    }

    fn find(self, scenario: &mut Scenario, at: usize) -> Option<&mut bool> {
        Some(match self {
            Setting::Hidden => &mut scenario.enemies.get_mut(at)?.hidden,
            Setting::Automatic => &mut gun(scenario, at)?.automatic,
            Setting::Public => &mut scenario.own.counters.get_mut(at)?.public,
            Setting::OnceATurn => &mut scenario.own.counters.get_mut(at)?.once_a_turn,
            Setting::Reaction => &mut scenario.own.deeds.get_mut(at)?.reaction,
            Setting::Moves => &mut scenario.feature_mut(at)?.moves,
            Setting::Secret => &mut scenario.feature_mut(at)?.secret,
            Setting::Pierces | Setting::Oval | Setting::Names(_) => return None,
        })
    }
}

fn enemy_list(scenario: &mut Scenario, entry: Entry) -> Option<&mut Vec<String>> {
    match entry.part() {
        Part::Events => Some(&mut scenario.events.get_mut(entry.at())?.reveals),
        _ => Some(&mut scenario.own.counters.get_mut(entry.at())?.holds),
    }
}

fn named_batches(scenario: &mut Scenario, entry: Entry) -> Option<Vec<usize>> {
    let names = enemy_list(scenario, entry)?.clone();
    Some(names.iter().flat_map(|name| scenario.batches_named(name)).collect())
}
