//! The words that battles are dealt from, in one language. Any place, foe and mission of a genre fit together.

use crate::json::from_json;
use crate::skirmish::figure::Genre;
use crate::skirmish::scenario::Archetype;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Deck {
    pub(super) language: String,
    /// In the order of [`Genre::ALL`].
    pub(super) genres: [Suit; Genre::ALL.len()],
}

impl Deck {
    pub fn read(json: &str) -> Option<Deck> {
        from_json(json)
    }
}

/// One genre's.
#[derive(Deserialize)]
pub(super) struct Suit {
    /// Its own names for built-in weapons.
    pub arms: BTreeMap<String, String>,
    pub people: Vec<Person>,
    /// Opening lines for each locale, for an "abbey" or a "castle" alone, and under "other" for any map at all.
    pub places: BTreeMap<String, Vec<String>>,
    pub foes: Vec<Foe>,
    pub prizes: Vec<Prize>,
    pub missions: Vec<Mission>,
    pub complications: BTreeMap<Complication, Vec<Twist>>,
}

#[derive(Deserialize)]
pub(super) struct Person {
    pub archetype: Archetype,
    pub name: String,
    pub role: String,
    pub background: String,
}

#[derive(Default, Deserialize)]
pub(super) struct DeedWords {
    pub name: String,
    pub success: String,
    pub failure: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Arms {
    Rifles,
    Pistols,
    /// Only their leader shoots.
    Creatures,
}

#[derive(Deserialize)]
pub(super) struct Foe {
    pub kind: Arms,
    pub briefing: String,
    pub guard: String,
    pub reserve: String,
    pub leader: String,
    pub arrival: String,
    /// To put the leader out, to keep the leader in, and to do the deed.
    pub aims: [String; 3],
    pub deed: DeedWords,
}

/// Something on the map that is no part of the mission.
#[derive(Deserialize)]
pub(super) struct Prize {
    pub label: String,
    /// To take it, to spoil it, and to have it left alone.
    pub aims: [String; 3],
    pub take: DeedWords,
    pub spoil: DeedWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    Seize,
    Rescue,
    Escape,
    HoldOut,
    Sabotage,
    Hunt,
}

/// It has only those names and deeds that its objective uses.
#[derive(Deserialize)]
pub(super) struct Mission {
    pub objective: Objective,
    pub titles: Vec<String>,
    pub hook: String,
    pub briefing: String,
    /// With `{turns}`, and for an escape `{count}`.
    pub task: String,
    pub goal: String,
    /// The way out, or another thing to wreck.
    #[serde(default)]
    pub second: String,
    /// The captive or the quarry.
    #[serde(default)]
    pub person: String,
    #[serde(default)]
    pub counter: String,
    #[serde(default)]
    pub deed: DeedWords,
    #[serde(default)]
    pub second_deed: DeedWords,
    pub won: String,
    pub lost: String,
    pub question: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Complication {
    Dark,
    Barrage,
    /// The reserve comes from behind.
    Ambush,
    /// The enemy loses a move.
    Lull,
    /// The hurt lose a move.
    Stumble,
}

/// A complication's words. Only a barrage has a label and an outcome.
#[derive(Deserialize)]
pub(super) struct Twist {
    pub text: String,
    #[serde(default)]
    pub label: String,
    #[serde(default)]
    pub outcome: String,
}

/// The cards of one battle.
pub(super) struct Hand<'a> {
    pub suit: &'a Suit,
    pub mission: &'a Mission,
    pub foe: &'a Foe,
    pub prize: &'a Prize,
    pub complication: Complication,
    pub twist: &'a Twist,
}
