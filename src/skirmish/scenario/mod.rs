//! A scenario: everything that an umpire prepares, and the JSON file that holds it.

mod counter;
mod drawing;
mod entries;
mod feature;
pub mod form;
mod geometry;
mod json_fields;
mod map;
mod named_deed;
mod own_rules;
mod problems;
mod reader;
mod references;
mod timed_event;

pub use counter::Counter;
pub use entries::{Entry, Part};
pub use feature::{Feature, Shape, Terrain};
pub use geometry::{Inches, Point};
pub use map::Map;
pub use named_deed::NamedDeed;
pub use own_rules::{Damage, OwnRules};
pub(super) use problems::sheet_problems;
pub use reader::{SIZE_LIMIT, read};
pub use timed_event::TimedEvent;

use super::{Armoury, Gait, Genre, Item, Nature, Sheet};
use crate::save::Edition;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub(crate) const FORMAT: &str = "one-sitting-scenario";
const VERSION: u32 = 2;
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
    version: Version,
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
    #[serde(flatten)]
    pub(super) own: OwnRules,
}

/// Spelt out in the struct, serde would ask for input that lives for ever.
type Format = &'static str;

/// It says how a scenario was written down, and is no part of what the scenario is.
#[derive(Clone, Copy, Debug, Eq, Serialize)]
struct Version(u32);

impl PartialEq for Version {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Batch {
    pub count: u8,
    pub hidden: bool,
    pub sheet: Sheet,
}

impl Scenario {
    pub const RUN_INCHES: RangeInclusive<i32> = 1..=99;

    /// With nobody in it.
    pub fn blank(title: &str, genre: Genre) -> Self {
        let (author, credit, hook, read_aloud, layout, notes, scaling) = Default::default();
        let (equipment, characters, enemies, events, ending) = Default::default();
        Scenario {
            format: FORMAT,
            version: Version(1),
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
            own: OwnRules::default(),
        }
    }

    pub fn armoury(&self) -> Armoury {
        Armoury::with(&self.equipment, Edition::LATEST)
    }

    pub fn own_rules(&self) -> &OwnRules {
        &self.own
    }

    /// The skills that a sheet might add: the standard ones of the era, then the genre's, then any
    /// that a gun or another sheet has.
    pub fn skills(&self) -> Vec<String> {
        let mut skills: Vec<String> = self.standard_skills().map(String::from).collect();
        let special = self.genre.special_skills();
        skills.extend(special.into_iter().filter(|skill| !self.standard_skills().any(|standard| standard == skill)));
        let (armoury, sheets) = (self.armoury(), self.sheets());
        let guns = armoury.items().iter().filter_map(Item::gun).map(|gun| &gun.skill);
        for skill in guns.chain(sheets.flat_map(|sheet| &sheet.skills).map(|(skill, _)| skill)) {
            skills.extend((!skills.contains(skill)).then(|| skill.clone()));
        }
        skills
    }

    pub fn standard_skills(&self) -> impl Iterator<Item = &'static str> {
        super::skills::standard(self.mechanised)
    }

    /// The characters', then one for each batch.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.characters.iter().chain(self.enemies.iter().map(|batch| &batch.sheet))
    }

    /// Wherever an item is named: on the sheets, and in the deeds that use one up.
    fn item_names(&mut self) -> impl Iterator<Item = &mut String> {
        let sheets = self.characters.iter_mut().chain(self.enemies.iter_mut().map(|batch| &mut batch.sheet));
        let used = self.own.deeds.iter_mut().map(|deed| &mut deed.uses).filter(|item| !item.is_empty());
        sheets.flat_map(|sheet| &mut sheet.kit).chain(used)
    }

    /// How far an ordinary figure goes. Only a walk and a run go anywhere.
    pub fn reach(&self, gait: Gait) -> Inches {
        match gait {
            Gait::Run => self.runs(1),
            Gait::Walk => (self.runs(1).get() / 2.0).into(),
            _ => Inches::default(),
        }
    }

    /// The length of so many runs, which is how ranges are given.
    pub fn runs(&self, runs: u8) -> Inches {
        (f64::from(runs) * f64::from(self.run_inches)).into()
    }

    pub fn figure_count(&self) -> usize {
        self.characters.len() + self.enemies.iter().map(|batch| usize::from(batch.count)).sum::<usize>()
    }

    /// In the first version that can hold it, so that an older app still opens all that it can play.
    pub fn to_json(&self) -> String {
        let mut revealed = self.events.iter().flat_map(|event| &event.reveals);
        let is_plain = self.own == OwnRules::default()
            && self.sheets().all(|sheet| sheet.nature == Nature::default())
            && revealed.all(|name| self.numbered_batch(name).is_none());
        crate::save::to_json(&Scenario { version: Version(if is_plain { 1 } else { VERSION }), ..self.clone() })
    }
}
