//! The parts of a scenario, and an entry in one.

use crate::problem::Problem;
use crate::skirmish::scenario::contents::{LIST_LIMIT, MAX_FIGURES, ScenarioDraft};
use crate::skirmish::scenario::counter::Counter;
use crate::skirmish::scenario::named_deed::NamedDeed;
use crate::skirmish::scenario::timed_event::TimedEvent;
use crate::skirmish::terrain::Map;
use serde::{Deserialize, Serialize};

/// The story has one entry, and the map has one for each feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    #[default]
    Story,
    Characters,
    Enemies,
    Equipment,
    Map,
    Events,
    Counters,
    Deeds,
    Orders,
    Triggers,
    Aims,
    Ending,
}

impl Part {
    pub const ALL: [Part; 12] = {
        use Part::{
            Aims, Characters, Counters, Deeds, Ending, Enemies, Equipment, Events, Map, Orders, Story, Triggers,
        };
        [Story, Characters, Enemies, Equipment, Map, Events, Counters, Deeds, Orders, Triggers, Aims, Ending]
    };

    pub fn entry(self, at: usize) -> Entry {
        Entry { part: self, at }
    }

    pub(crate) fn limit(self) -> usize {
        match self {
            Part::Characters | Part::Enemies => MAX_FIGURES,
            Part::Counters => Counter::LIMIT,
            Part::Deeds => NamedDeed::LIMIT,
            Part::Map => Map::MOST_FEATURES,
            _ => LIST_LIMIT,
        }
    }
}

/// Entries have no ids, only their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    pub part: Part,
    pub at: usize,
}

impl Entry {
    /// Where one of a scenario's problems is, and the key of its field.
    pub fn of(problem: &Problem) -> (Entry, &str) {
        let (list, rest) = problem.place.split_once('[').unwrap_or((&problem.place, ""));
        let (at, key) = rest.split_once(']').unwrap_or(("", list));
        let part = match list {
            "characters" => Part::Characters,
            "enemies" => Part::Enemies,
            "equipment" => Part::Equipment,
            "map.features" | "map.starts" => Part::Map,
            "events" => Part::Events,
            "counters" => Part::Counters,
            "deeds" => Part::Deeds,
            "orders" => Part::Orders,
            "triggers" => Part::Triggers,
            "aims" => Part::Aims,
            "ending" => Part::Ending,
            _ => return (Entry::default(), list),
        };
        (part.entry(at.parse().unwrap_or(0)), key.rsplit('.').next().unwrap_or(key))
    }
}

/// Where an entry stood before an edit. `None` for a new one.
pub(crate) type Was<'a> = &'a dyn Fn(Entry) -> Option<usize>;

impl ScenarioDraft {
    /// What each entry of a part is called. Events and prompts have only their words.
    pub fn names(&self, part: Part) -> Vec<&str> {
        match part {
            Part::Story => vec![&self.title],
            Part::Characters => self.characters.iter().map(|sheet| &*sheet.name).collect(),
            Part::Enemies => self.enemies.iter().map(|batch| &*batch.sheet.name).collect(),
            Part::Equipment => self.equipment.iter().map(|item| &*item.name).collect(),
            Part::Map => self.map.iter().flat_map(|map| &map.features).map(|it| &*it.label).collect(),
            Part::Events => self.events.iter().map(TimedEvent::story).collect(),
            Part::Counters => self.counters.iter().map(|it| &*it.name).collect(),
            Part::Deeds => self.deeds.iter().map(|it| &*it.name).collect(),
            Part::Orders => self.orders.iter().map(|it| &*it.who).collect(),
            Part::Triggers => self.triggers.iter().map(|it| it.story().next().unwrap_or_default()).collect(),
            Part::Aims => self.aims.iter().map(|it| &*it.character).collect(),
            Part::Ending => self.ending.iter().map(String::as_str).collect(),
        }
    }
}
