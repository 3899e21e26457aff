//! A scenario: everything that an umpire prepares, and the JSON file that holds it.

mod drawing;
mod fields;
pub mod form;
mod map;
mod own_rules;
mod parts;
mod reader;
mod references;
mod soundness;

pub use map::{Feature, Inches, Map, Point, Shape, Terrain};
pub use own_rules::{Counter, Damage, NamedDeed, OwnRules};
pub use parts::{Entry, Part};
pub use reader::{SIZE_LIMIT, read};
pub(super) use soundness::sheet_problems;

use super::{Armoury, Genre, Item, Nature, Sheet};
use crate::save::Edition;
use crate::text::NAME_LIMIT;
use crate::vocabulary::Vocabulary;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TimedEvent {
    pub turn: u8,
    pub text: String,
    /// The names of the hidden enemies that it brings on.
    pub reveals: Vec<String>,
}

impl TimedEvent {
    /// What happens, for the table and the report.
    pub fn story(&self) -> &str {
        self.text[..self.text.len() - self.directions().len()].trim_end()
    }

    /// The rest of the text, from a later line that opens with "Umpire:" in any of our languages.
    pub fn directions(&self) -> &str {
        let mut lines = self.text.match_indices('\n').map(|(at, _)| self.text[at + 1..].trim_start_matches(' '));
        let is_umpire = |word: &str| {
            word.eq_ignore_ascii_case("Umpire")
                || Vocabulary::all().any(|(_, it)| it.english(word.trim()) == Some("Umpire"))
        };
        let opens = |rest: &&str| {
            rest.char_indices().take(NAME_LIMIT).find(|(_, c)| *c == ':').is_some_and(|(at, _)| is_umpire(&rest[..at]))
        };
        lines.find(opens).unwrap_or_default()
    }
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
