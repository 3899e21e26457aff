//! All that a scenario holds, as a draft that may still have problems.

use super::counter::Counter;
use super::damage::Damage;
use super::named_deed::NamedDeed;
use super::phrases::{Aim, Order, Trigger};
use super::timed_event::TimedEvent;
use crate::log::Edition;
use crate::skirmish::figure::{Armoury, Gait, Genre, Item, Sheet, skills};
use crate::skirmish::terrain::{Inches, Map};
use crate::text;
use serde::Serialize;
use std::ops::{Not, RangeInclusive};

pub(crate) const USUAL_RUN: u8 = 8;
/// In a scenario, and in a game.
pub const MAX_FIGURES: usize = 200;
/// The most items of equipment, events and prompts for the ending, each.
pub const LIST_LIMIT: usize = 100;

/// It is played only once it has been [checked](ScenarioDraft::checked).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ScenarioDraft {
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
    /// Its code, such as "de". Empty if it declares none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// How long it takes to play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u16>,
    /// What is needed to play it with miniatures.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub bring: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<Counter>,
    /// Those that the umpire is offered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<NamedDeed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage: Vec<Damage>,
    /// What the players must do to win, in a few words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub objective: String,
    /// Whether it has too much in its notes for the tablet to run.
    #[serde(skip_serializing_if = "Not::not")]
    pub needs_umpire: bool,
    /// Whether the players are shown only the ground that they have seen.
    #[serde(skip_serializing_if = "Not::not")]
    pub veiled: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<Order>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aims: Vec<Aim>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<Map>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Batch {
    pub count: u8,
    pub hidden: bool,
    /// Whether, if hidden, it stays so even where a player's figure could see it.
    #[serde(skip_serializing_if = "Not::not")]
    pub held_back: bool,
    /// How many there are against three characters, against four and against five. Any left unsaid is the whole count.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fewer: Vec<u8>,
    pub sheet: Sheet,
}

impl Batch {
    /// The numbers of characters that `fewer` is for.
    pub const SMALLER_TABLES: [u8; 3] = [3, 4, 5];

    pub fn of_one(sheet: Sheet) -> Self {
        Batch { count: 1, hidden: false, held_back: false, fewer: Vec::new(), sheet }
    }

    pub fn count_against(&self, characters: u8) -> u8 {
        let fewer = self.fewer.get(usize::from(characters.saturating_sub(Self::SMALLER_TABLES[0])));
        fewer.map_or(self.count, |&fewer| fewer.min(self.count))
    }
}

impl ScenarioDraft {
    pub const RUN_INCHES: RangeInclusive<i32> = 1..=99;
    pub const MINUTES: RangeInclusive<i32> = 1..=999;

    /// With nobody in it.
    pub fn blank(title: &str, genre: Genre) -> Self {
        ScenarioDraft {
            title: title.into(),
            genre,
            mechanised: true,
            run_inches: USUAL_RUN,
            ..ScenarioDraft::default()
        }
    }

    pub fn armoury(&self) -> Armoury {
        Armoury::with(&self.equipment, Edition::LATEST)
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
        skills::standard(self.mechanised)
    }

    /// The characters', then one for each batch.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.characters.iter().chain(self.enemies.iter().map(|batch| &batch.sheet))
    }

    /// Wherever an item is named: on the sheets, and in the deeds that use one up.
    pub(crate) fn item_names(&mut self) -> impl Iterator<Item = &mut String> {
        let sheets = self.characters.iter_mut().chain(self.enemies.iter_mut().map(|batch| &mut batch.sheet));
        let used = self.deeds.iter_mut().map(|deed| &mut deed.uses).filter(|item| !item.is_empty());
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

    /// One die, unless the scenario says otherwise.
    pub fn damage_of(&self, weapon: Option<&Item>) -> Damage {
        let is_its = |damage: &&Damage| weapon.is_some_and(|weapon| weapon.name.eq_ignore_ascii_case(&damage.weapon));
        self.damage.iter().find(is_its).cloned().unwrap_or(Damage::of(1))
    }

    pub fn counter_named(&self, name: &str) -> Option<usize> {
        self.counters.iter().position(|counter| text::same_name(&counter.name, name))
    }

    pub fn can_run_itself(&self) -> bool {
        !self.needs_umpire && self.map.is_some() && !self.characters.is_empty()
    }

    pub fn deed_named(&self, name: &str) -> Option<u8> {
        self.deeds.iter().position(|deed| text::same_name(&deed.name, name)).map(|at| at as u8)
    }

    pub fn figure_count(&self) -> usize {
        self.characters.len() + self.enemies.iter().map(|batch| usize::from(batch.count)).sum::<usize>()
    }
}
