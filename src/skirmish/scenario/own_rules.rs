//! What a scenario adds to the book: counters, tags, named deeds, weapons' own damage, and its map.

use super::fields::Fields;
use super::{LIST_LIMIT, Map};
use crate::problem::quoted;
use crate::skirmish::{Characteristic, Item, Modifier};
use crate::{text, tr};
use serde::Serialize;
use std::ops::{Not, RangeInclusive};

/// A number from 0 up that the umpire keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Counter {
    pub(crate) name: String,
    pub(crate) start: u8,
    pub(super) most: u8,
    /// Added at the end of each turn.
    pub(crate) tick: i8,
    pub(super) public: bool,
    pub(crate) steps: Vec<String>,
    /// Whether deeds change it only once in a turn.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) once_a_turn: bool,
    /// The names of those who are not called while it is above 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) holds: Vec<String>,
}

impl Counter {
    pub(super) const LIMIT: usize = 12;
    pub(super) const CHANGES: RangeInclusive<i32> = -99..=99;
    const HIGHEST: u8 = 99;

    pub(super) fn named(name: String) -> Self {
        let (steps, holds) = Default::default();
        Counter { name, start: 0, most: 3, tick: 0, public: true, steps, once_a_turn: false, holds }
    }

    /// The most that a counter with these steps can go up to.
    pub(super) fn highest(steps: &[String]) -> u8 {
        if steps.is_empty() { Self::HIGHEST } else { (steps.len() as u8 - 1).max(1) }
    }

    pub(super) fn set_steps(&mut self, steps: Vec<String>) {
        let written = steps.iter().rposition(|step| !step.trim().is_empty()).map_or(0, |last| last + 1);
        let highest = Self::highest(&steps[..written]);
        self.most = if written > 0 { highest } else { self.most.min(Self::highest(&steps)) };
        (self.start, self.steps) = (self.start.min(self.most), steps);
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn most(&self) -> u8 {
        self.most
    }

    /// Whether the players see it.
    pub fn is_public(&self) -> bool {
        self.public
    }

    /// "mid-river", "2/3" or "17".
    pub fn shown(&self, value: u8) -> String {
        match self.steps.get(usize::from(value)).filter(|step| !step.trim().is_empty()) {
            Some(step) => step.clone(),
            None if self.most == Self::HIGHEST => value.to_string(),
            None => format!("{value}/{}", self.most),
        }
    }

    pub(crate) fn changed(&self, value: u8, by: i8) -> u8 {
        value.saturating_add_signed(by).min(self.most)
    }

    fn read(fields: &mut Fields) -> Self {
        let steps = fields.texts("steps", LIST_LIMIT);
        let most = i32::from(Self::highest(&steps));
        let most = fields.number("most", 1..=most, Some(most));
        Counter {
            name: fields.text("name"),
            start: fields.number("start", 0..=most, Some(0)) as u8,
            most: most as u8,
            tick: fields.number("tick", Self::CHANGES, Some(0)) as i8,
            public: fields.flag("public", false),
            steps,
            once_a_turn: fields.flag("once_a_turn", false),
            holds: fields.texts("holds", LIST_LIMIT),
        }
    }
}

/// A test with a name, and words for how it goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedDeed {
    pub(crate) name: String,
    pub(crate) skill: String,
    pub(crate) modifier: i8,
    pub(crate) success: String,
    pub(crate) failure: String,
    /// The counter that a success changes, if any.
    pub(crate) counter: String,
    pub(crate) change: i8,
    pub(crate) reaction: bool,
    /// The item that it needs and that a success uses up, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) uses: String,
    /// The counter that must be above 0 for it to be tried, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) needs: String,
}

impl NamedDeed {
    pub(super) const LIMIT: usize = 24;

    pub(super) fn named(name: String) -> Self {
        let (skill, (success, failure, counter, uses, needs)) =
            (Characteristic::Agility.name().into(), Default::default());
        NamedDeed { name, skill, modifier: 0, success, failure, counter, change: 1, reaction: false, uses, needs }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// One, or several parted by "or".
    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// Empty if the scenario has no words for that.
    pub fn told(&self, name: &str, is_success: bool) -> String {
        if is_success { &self.success } else { &self.failure }.replace("{name}", name)
    }

    fn read(fields: &mut Fields) -> Self {
        NamedDeed {
            name: fields.text("name"),
            skill: fields.text("skill"),
            modifier: fields.number("modifier", Modifier::UMPIRE, Some(0)) as i8,
            success: fields.text("success"),
            failure: fields.text("failure"),
            counter: fields.text("counter"),
            change: fields.number("change", Counter::CHANGES, Some(1)) as i8,
            reaction: fields.flag("reaction", false),
            uses: fields.text("uses"),
            needs: fields.text("needs"),
        }
    }
}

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
