//! Weapons and gear. They are data: a scenario adds its own, and changes the book's by using the same name.

use super::sheet::Sheet;
use super::skills::{MOUNTED_GUN, SHOOTING};
use crate::log::Edition;
use serde::Serialize;
use std::ops::RangeInclusive;

/// The book's own, by its name.
pub(crate) const GRENADE: &str = "Grenade";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Item {
    pub name: String,
    #[serde(flatten)]
    pub kind: ItemKind,
    pub weight: u8,
    /// Its weapon factor in melee. 0 is no better than bare hands.
    pub blow: i8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ItemKind {
    Gun(Gun),
    Melee,
    Grenade,
    Magazine,
    Helmet,
    BodyArmour,
    Gear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gun {
    /// Close range reaches this many runs.
    pub close_runs: u8,
    pub close: i8,
    pub long: i8,
    pub automatic: bool,
    pub skill: String,
}

impl Gun {
    pub const RUNS: RangeInclusive<i32> = 1..=9;
}

impl Default for Gun {
    fn default() -> Self {
        Gun { close_runs: 1, close: 0, long: 3, automatic: false, skill: SHOOTING.into() }
    }
}

impl ItemKind {
    pub fn all() -> [ItemKind; 7] {
        [
            Self::Gun(Gun::default()),
            Self::Melee,
            Self::Grenade,
            Self::Magazine,
            Self::Helmet,
            Self::BodyArmour,
            Self::Gear,
        ]
    }

    pub fn name(&self) -> &'static str {
        match self {
            ItemKind::Gun(_) => "Gun",
            ItemKind::Melee => "Melee",
            ItemKind::Grenade => "Grenade",
            ItemKind::Magazine => "Magazine",
            ItemKind::Helmet => "Helmet",
            ItemKind::BodyArmour => "Body armour",
            ItemKind::Gear => "Gear",
        }
    }
}

impl Item {
    pub const WEIGHTS: RangeInclusive<i32> = 0..=12;
    /// For its blow, and for a gun at either range.
    pub const MODIFIERS: RangeInclusive<i32> = -9..=9;

    pub fn gun(&self) -> Option<&Gun> {
        match &self.kind {
            ItemKind::Gun(gun) => Some(gun),
            _ => None,
        }
    }
}

/// Every item that a game knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Armoury(Vec<Item>);

impl Armoury {
    pub(crate) fn with(own: &[Item], edition: Edition) -> Self {
        use ItemKind::{BodyArmour, Gear, Grenade, Gun, Helmet, Magazine, Melee};
        let gun = |close_runs: u8, automatic: bool| Gun(self::Gun { close_runs, automatic, ..Default::default() });
        let sniper = Gun(self::Gun { close_runs: 2, close: 1, long: -2, ..Default::default() });
        let skill = if edition >= Edition::Third { MOUNTED_GUN } else { SHOOTING }.into();
        let mounted = Gun(self::Gun { close_runs: 3, automatic: true, skill, ..Default::default() });
        let book = [
            ("Pistol", gun(1, false), 1, 0),
            ("SMG", gun(1, true), 2, -1),
            ("Rifle", gun(2, false), 3, -2),
            ("Rifle and bayonet", gun(2, false), 3, -3),
            ("Sniper rifle", sniper, 3, -2),
            ("Mounted gun", mounted, 5, 0),
            ("Knife", Melee, 1, -1),
            ("Club", Melee, 1, -1),
            ("Spade", Melee, 2, -2),
            (GRENADE, Grenade, 1, 0),
            ("Magazine", Magazine, 1, 0),
            ("Helmet", Helmet, 1, 0),
            ("Body armour", BodyArmour, 2, 0),
            ("First-aid pack", Gear, 2, 0),
            ("Radio", Gear, 1, 0),
            ("Backpack", Gear, 1, 0),
        ];
        let mut armoury = Armoury(own.to_vec());
        for (name, kind, weight, blow) in book {
            if armoury.find(name).is_none() {
                armoury.0.push(Item { name: name.into(), kind, weight, blow });
            }
        }
        armoury
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.name.eq_ignore_ascii_case(name))
    }

    /// Each kind of item on a sheet, once.
    pub fn carried<'a>(&'a self, sheet: &Sheet) -> Vec<&'a Item> {
        sheet.kit_counts().iter().filter_map(|(name, _)| self.find(name)).collect()
    }

    pub(crate) fn first_of(&self, sheet: &Sheet, kind: &ItemKind) -> Option<&Item> {
        sheet.kit.iter().filter_map(|name| self.find(name)).find(|item| item.kind == *kind)
    }

    /// How many of a kind are carried, such as spare magazines.
    pub fn count(&self, sheet: &Sheet, kind: &ItemKind) -> usize {
        sheet.kit.iter().filter_map(|name| self.find(name)).filter(|item| item.kind == *kind).count()
    }

    /// Worn gear counts too.
    pub fn load(&self, sheet: &Sheet) -> i32 {
        sheet.kit.iter().filter_map(|name| self.find(name)).map(|item| i32::from(item.weight)).sum()
    }

    /// A warning only: it changes no roll.
    pub fn is_overloaded(&self, sheet: &Sheet) -> bool {
        self.load(sheet) > sheet.strength.get()
    }
}
