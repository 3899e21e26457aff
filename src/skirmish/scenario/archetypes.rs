//! Ready-made sheets. The book has no way to make characters, so these are ours.

use super::contents::ScenarioDraft;
use crate::log::Edition;
use crate::skirmish::figure::{Armoury, Characteristic, Figure, GRENADE, Genre, Item, Score, Sheet, skills};
use serde::{Deserialize, Serialize};

/// The book's normal values, as grades of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Weak = 5,
    Poor,
    Average,
    Good,
    Excellent,
}

impl Grade {
    pub const ALL: [Grade; 5] = [Grade::Weak, Grade::Poor, Grade::Average, Grade::Good, Grade::Excellent];

    pub fn name(self) -> &'static str {
        match self {
            Grade::Weak => "Weak",
            Grade::Poor => "Poor",
            Grade::Average => "Average",
            Grade::Good => "Good",
            Grade::Excellent => "Excellent",
        }
    }

    pub fn score(self) -> Score {
        Score::nearest(self as i32)
    }

    /// A sheet with every value at this grade.
    pub fn sheet(self, name: &str, scenario: &ScenarioDraft) -> Sheet {
        let mut sheet = Sheet::plain(name, self.score());
        skills::standard(scenario.mechanised).for_each(|skill| sheet.set_score(skill, self.score()));
        sheet
    }

    /// The same with a weapon, and with the skill that fires it. A name that the armoury lacks leaves it unarmed.
    pub fn armed_sheet(self, name: &str, weapon: &str, scenario: &ScenarioDraft, armoury: &Armoury) -> Sheet {
        let (mut sheet, weapon) = (self.sheet(name, scenario), armoury.find(weapon));
        sheet.kit.extend(weapon.map(|item| item.name.clone()));
        if let Some(gun) = weapon.and_then(Item::gun) {
            sheet.set_score(&gun.skill, self.score());
        }
        sheet
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Archetype {
    Leader,
    Marksman,
    Brawler,
    Scout,
    Medic,
    Specialist,
}

impl Archetype {
    pub const ALL: [Self; 6] =
        [Self::Leader, Self::Marksman, Self::Brawler, Self::Scout, Self::Medic, Self::Specialist];

    pub fn name(self) -> &'static str {
        match self {
            Self::Leader => "Leader",
            Self::Marksman => "Marksman",
            Self::Brawler => "Brawler",
            Self::Scout => "Scout",
            Self::Medic => "Medic",
            Self::Specialist => "Specialist",
        }
    }

    /// Average, but for what the archetype is good and bad at.
    pub fn sheet(self, name: &str, scenario: &ScenarioDraft) -> Sheet {
        let speciality = match scenario.genre {
            Genre::SecondWorldWar => "Explosives and booby traps",
            Genre::Gothic => "Archive searching",
            Genre::Modern | Genre::ScienceFiction => "Computer",
        };
        let gun = if scenario.genre == Genre::Gothic { "Pistol" } else { "SMG" };
        let (scores, kit): ([(&str, i32); 4], &[&str]) = match self {
            Self::Leader => (
                [("Intelligence", 8), ("Education", 8), ("Shooting", 8), ("Mechanical", 5)],
                &[gun, "Magazine", GRENADE],
            ),
            Self::Marksman => {
                ([("Shooting", 9), ("Searching", 8), ("Fighting", 5), ("Strength", 6)], &["Sniper rifle", "Magazine"])
            }
            Self::Brawler => {
                ([("Strength", 9), ("Fighting", 9), ("Education", 5), ("Agility", 6)], &["Rifle and bayonet", GRENADE])
            }
            Self::Scout => {
                ([("Agility", 9), ("Searching", 9), ("Fitness", 8), ("Strength", 5)], &["Rifle", "Knife", "Magazine"])
            }
            Self::Medic => {
                ([("Medic", 9), ("Education", 9), ("Shooting", 6), ("Fighting", 6)], &["Pistol", "First-aid pack"])
            }
            Self::Specialist => {
                ([(speciality, 9), ("Mechanical", 9), ("Intelligence", 8), ("Fitness", 6)], &["Pistol", "Backpack"])
            }
        };
        let mut sheet = Grade::Average.sheet(name, scenario);
        scores.into_iter().for_each(|(name, score)| sheet.set_score(name, Score::nearest(score)));
        if scenario.genre == Genre::Gothic {
            sheet.set_score("Sanity", Score::AVERAGE);
        }
        Sheet { role: self.name().into(), kit: kit.iter().map(|&item| item.into()).collect(), ..sheet }
    }
}

/// Every name that the engine gives a value, an item or a role. They are translated only to be shown.
pub fn built_in_terms() -> Vec<String> {
    let mut terms: Vec<String> = Characteristic::ALL.map(|it| it.name().into()).into();
    terms.extend(skills::STANDARD.into_iter().chain(["Hits", "Rating", Figure::STOPPAGE]).map(String::from));
    terms.extend(Genre::ALL.into_iter().flat_map(Genre::special_skills));
    terms.extend(Armoury::with(&[], Edition::LATEST).items().iter().map(|item| item.name.clone()));
    terms.extend(Archetype::ALL.map(|archetype| archetype.name().into()));
    terms.extend(Grade::ALL.map(|grade| grade.name().into()));
    terms
}
