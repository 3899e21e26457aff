//! A scenario: everything that an umpire prepares, and the JSON file that holds it.

mod fields;
mod reader;
mod soundness;

pub use reader::{SIZE_LIMIT, read};
pub(super) use soundness::sheet_problems;

use super::{Armoury, Genre, Item, Sheet};
use serde::{Deserialize, Serialize};

pub(crate) const FORMAT: &str = "one-sitting-scenario";
const VERSION: u32 = 1;
const USUAL_RUN: u8 = 8;
/// In a scenario, and in a game.
pub const MAX_FIGURES: usize = 200;
/// The most items of equipment, events and prompts for the ending, each.
pub const LIST_LIMIT: usize = 100;

/// It may be a draft: [`Scenario::problems`] says whether it can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Scenario {
    format: Format,
    version: u32,
    pub title: String,
    pub author: String,
    pub credit: String,
    pub hook: String,
    pub genre: Genre,
    pub mechanised: bool,
    pub read_aloud: String,
    pub layout: String,
    pub notes: String,
    /// Which figures to leave out for fewer players.
    pub scaling: String,
    /// How far a figure runs. The book leaves it to the umpire.
    pub run_inches: u8,
    pub equipment: Vec<Item>,
    pub characters: Vec<Sheet>,
    pub enemies: Vec<Batch>,
    pub events: Vec<TimedEvent>,
    pub ending: Vec<String>,
}

type Format = &'static str;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Batch {
    pub count: u8,
    pub hidden: bool,
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TimedEvent {
    pub turn: u8,
    pub text: String,
    /// The names of the hidden enemies that it brings on.
    pub reveals: Vec<String>,
}

impl TimedEvent {
    pub const TURNS: std::ops::RangeInclusive<i32> = 1..=99;
}

impl Scenario {
    pub const RUN_INCHES: std::ops::RangeInclusive<i32> = 1..=99;

    /// With nobody in it.
    pub fn blank(title: &str, genre: Genre) -> Self {
        let (author, credit, hook, read_aloud, layout, notes, scaling) = Default::default();
        let (equipment, characters, enemies, events, ending) = Default::default();
        Scenario {
            format: FORMAT,
            version: VERSION,
            title: title.into(),
            author,
            credit,
            hook,
            genre,
            mechanised: true,
            read_aloud,
            layout,
            notes,
            scaling,
            run_inches: USUAL_RUN,
            equipment,
            characters,
            enemies,
            events,
            ending,
        }
    }

    pub fn armoury(&self) -> Armoury {
        Armoury::with(&self.equipment)
    }

    /// The skills that a sheet might add: the standard ones of the era, then the genre's.
    pub fn skills(&self) -> Vec<String> {
        let mut skills: Vec<String> = self.standard_skills().map(String::from).collect();
        let special = self.genre.special_skills();
        skills.extend(special.into_iter().filter(|skill| !self.standard_skills().any(|standard| standard == skill)));
        skills
    }

    pub fn standard_skills(&self) -> impl Iterator<Item = &'static str> {
        super::skills::standard(self.mechanised)
    }

    pub fn figure_count(&self) -> usize {
        self.characters.len() + self.enemies.iter().map(|batch| usize::from(batch.count)).sum::<usize>()
    }

    pub fn to_json(&self) -> String {
        crate::save::to_json(self)
    }
}
