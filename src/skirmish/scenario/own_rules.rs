//! What a scenario adds to the book: counters, tags, named deeds, weapons' own damage, and its map.

use super::json_fields::Fields;
use super::{Counter, LIST_LIMIT, Map, NamedDeed};
use crate::problem::quoted;
use crate::skirmish::Item;
use crate::{text, tr};
use serde::Serialize;
use std::ops::RangeInclusive;

/// What a hit does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Damage {
    pub(crate) weapon: String,
    pub(crate) dice: u8,
    pub(crate) pierces: bool,
}

impl Damage {
    pub const MOST_DICE: u8 = 6;

    /// From no weapon in particular.
    pub(crate) fn of(dice: u8) -> Self {
        Damage { weapon: String::new(), dice, pierces: false }
    }

    pub fn dice(&self) -> u8 {
        self.dice
    }

    /// Whether no armour stops it.
    pub fn pierces(&self) -> bool {
        self.pierces
    }

    fn read(fields: &mut Fields) -> Self {
        let dice = fields.number("dice", 0..=Self::MOST_DICE.into(), Some(1)) as u8;
        Damage { weapon: fields.text("weapon"), dice, pierces: fields.flag("pierces", false) }
    }
}

/// All that came with version 2 of the file, but for what is on a sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct OwnRules {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) language: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) minutes: Option<u16>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) bring: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) counters: Vec<Counter>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) tags: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) deeds: Vec<NamedDeed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) damage: Vec<Damage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) map: Option<Map>,
}

impl OwnRules {
    pub(super) const MINUTES: RangeInclusive<i32> = 1..=999;

    /// Its code, such as "de". Empty if it declares none.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// How long it takes to play.
    pub fn minutes(&self) -> Option<u16> {
        self.minutes
    }

    /// What is needed to play it with miniatures.
    pub fn bring(&self) -> &str {
        &self.bring
    }

    pub fn counters(&self) -> &[Counter] {
        &self.counters
    }

    /// Those that the umpire is offered.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    pub fn deeds(&self) -> &[NamedDeed] {
        &self.deeds
    }

    pub fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// One die, unless the scenario says otherwise.
    pub fn damage(&self, weapon: Option<&Item>) -> Damage {
        let is_its = |damage: &&Damage| weapon.is_some_and(|weapon| weapon.name.eq_ignore_ascii_case(&damage.weapon));
        self.damage.iter().find(is_its).cloned().unwrap_or(Damage::of(1))
    }

    pub(crate) fn counter_named(&self, name: &str) -> Option<usize> {
        self.counters.iter().position(|counter| text::same_name(&counter.name, name))
    }

    pub(super) fn read(fields: &mut Fields) -> Self {
        let typed = fields.text("language");
        let language = text::language_code(&typed).unwrap_or_default();
        if language.is_empty() && !typed.is_empty() {
            fields.fault(
                "language",
                tr!("{text} is not a language's code, such as en, de or pt-BR.", text = quoted(&typed)),
            );
        }
        OwnRules {
            language,
            minutes: fields.has("minutes").then(|| fields.number("minutes", Self::MINUTES, None) as u16),
            bring: fields.text("bring"),
            counters: fields.objects("counters", Counter::LIMIT, Counter::read),
            tags: fields.texts("tags", LIST_LIMIT),
            deeds: fields.objects("deeds", NamedDeed::LIMIT, NamedDeed::read),
            damage: fields.objects("damage", LIST_LIMIT, Damage::read),
            map: fields.take("map").map(|map| Fields::read(map, fields.path_to("map"), fields.problems, Map::read)),
        }
    }
}
