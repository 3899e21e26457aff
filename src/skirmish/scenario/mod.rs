//! A scenario: everything that an umpire prepares, and the JSON file that holds it.

mod fields;
mod map;
mod own_rules;
mod reader;
mod soundness;

pub use map::{Feature, Inches, Map, Point, Shape, Terrain};
pub use own_rules::{Counter, Damage, NamedDeed, OwnRules};
pub use reader::{SIZE_LIMIT, read};
pub(super) use soundness::sheet_problems;

use super::{Armoury, Genre, Item, Nature, Sheet};
use crate::save::Edition;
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

    /// The rest of the text, from a later line that opens with "Umpire:".
    pub fn directions(&self) -> &str {
        let mut lines = self.text.match_indices('\n').map(|(at, _)| self.text[at + 1..].trim_start_matches(' '));
        lines.find(|rest| rest.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("Umpire:"))).unwrap_or_default()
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

    /// The skills that a sheet might add: the standard ones of the era, then the genre's, then any gun's.
    pub fn skills(&self) -> Vec<String> {
        let mut skills: Vec<String> = self.standard_skills().map(String::from).collect();
        let special = self.genre.special_skills();
        skills.extend(special.into_iter().filter(|skill| !self.standard_skills().any(|standard| standard == skill)));
        for gun in self.armoury().items().iter().filter_map(Item::gun) {
            skills.extend((!skills.contains(&gun.skill)).then(|| gun.skill.clone()));
        }
        skills
    }

    pub fn standard_skills(&self) -> impl Iterator<Item = &'static str> {
        super::skills::standard(self.mechanised)
    }

    /// After an edit: a weapon's damage and a figure's starting place follow a new name, and go with what is removed.
    pub fn follow_names(&mut self, before: &Scenario) {
        let items = |it: &Scenario| it.equipment.iter().map(|item| item.name.clone()).collect::<Vec<_>>();
        let figures = |it: &Scenario| {
            it.characters
                .iter()
                .chain(it.enemies.iter().map(|batch| &batch.sheet))
                .map(|sheet| sheet.name.clone())
                .collect::<Vec<_>>()
        };
        let follow = |[old, new]: &[Vec<String>; 2], name: &mut String| {
            let at = old.iter().position(|old| old.eq_ignore_ascii_case(name)).filter(|_| old.len() == new.len());
            if let Some(at) = at.filter(|&at| !new.contains(&old[at])) {
                name.clone_from(&new[at]);
            }
        };
        let ([items, figures], armoury) =
            ([items, figures].map(|names: fn(&Scenario) -> Vec<String>| [names(before), names(self)]), self.armoury());
        self.own.damage.iter_mut().for_each(|damage| follow(&items, &mut damage.weapon));
        self.own.damage.retain(|damage| armoury.find(&damage.weapon).is_some());
        self.own.map.iter_mut().flat_map(|map| &mut map.starts).for_each(|start| follow(&figures, &mut start.who));
    }

    pub fn figure_count(&self) -> usize {
        self.characters.len() + self.enemies.iter().map(|batch| usize::from(batch.count)).sum::<usize>()
    }

    /// In the first version that can hold it, so that an older app still opens all that it can play.
    pub fn to_json(&self) -> String {
        let mut sheets = self.characters.iter().chain(self.enemies.iter().map(|batch| &batch.sheet));
        let is_plain = self.own == OwnRules::default() && sheets.all(|sheet| sheet.nature == Nature::default());
        crate::save::to_json(&Scenario { version: Version(if is_plain { 1 } else { VERSION }), ..self.clone() })
    }
}
