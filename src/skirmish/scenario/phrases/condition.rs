//! A condition: some numbers about the game, each compared with a number.

use super::slots::{Kinds, Names, Phrase, Slot, Word};
use serde::Serialize;
use std::ops::Not;

/// The names of the two sides.
pub const PLAYERS: &str = "players";
pub const ENEMIES: &str = "enemies";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    InPlay,
    Standing,
    /// Knocked down, or out.
    Fallen,
    Hurt,
    /// Taken off the table since play began.
    Gone,
}

impl Kinds for State {
    fn kinds() -> Vec<(&'static str, Self)> {
        use State::{Fallen, Gone, Hurt, InPlay, Standing};
        vec![("in-play", InPlay), ("standing", Standing), ("fallen", Fallen), ("hurt", Hurt), ("gone", Gone)]
    }
}

/// Those of someone who are in some state, and perhaps within so many inches of a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figures {
    pub who: String,
    pub are: State,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub at: String,
    pub within: i32,
}

impl Figures {
    pub(super) fn of(who: &str) -> Self {
        Figures { who: who.into(), are: State::InPlay, at: String::new(), within: 1 }
    }

    pub(super) fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        let Figures { who, are, at, within } = self;
        let (who, at) = (Slot::Name(Names::Who, who), Slot::Name(Names::AnyPlace, at));
        vec![("who", who), ("are", Slot::Word(are)), ("at", at), ("within", Slot::Number(0..=99, within))]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "count", rename_all = "kebab-case")]
pub enum Quantity {
    Turn,
    Counter {
        counter: String,
    },
    Figures(Figures),
    /// How often someone has done it.
    Successes {
        deed: String,
        who: String,
    },
    /// 1 or 0.
    Umpires,
}

impl Kinds for Quantity {
    fn kinds() -> Vec<(&'static str, Self)> {
        vec![
            ("turn", Quantity::Turn),
            ("counter", Quantity::Counter { counter: String::new() }),
            ("figures", Quantity::Figures(Figures::of(PLAYERS))),
            ("successes", Quantity::Successes { deed: String::new(), who: PLAYERS.into() }),
            ("umpires", Quantity::Umpires),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    AtLeast,
    AtMost,
    Exactly,
    Not,
}

impl Kinds for Compare {
    fn kinds() -> Vec<(&'static str, Self)> {
        vec![
            ("at-least", Compare::AtLeast),
            ("at-most", Compare::AtMost),
            ("exactly", Compare::Exactly),
            ("not", Compare::Not),
        ]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Clause {
    #[serde(flatten)]
    pub quantity: Quantity,
    pub is: Compare,
    pub number: i32,
}

impl Default for Clause {
    fn default() -> Self {
        Clause { quantity: Quantity::Turn, is: Compare::AtLeast, number: 1 }
    }
}

impl Clause {
    pub(crate) fn holds_of(&self, value: i32) -> bool {
        match self.is {
            Compare::AtLeast => value >= self.number,
            Compare::AtMost => value <= self.number,
            Compare::Exactly => value == self.number,
            Compare::Not => value != self.number,
        }
    }
}

impl Phrase for Clause {
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)> {
        Some(("count", &mut self.quantity))
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        let mut slots = match &mut self.quantity {
            Quantity::Turn | Quantity::Umpires => Vec::new(),
            Quantity::Counter { counter } => vec![("counter", Slot::Name(Names::Counter, counter))],
            Quantity::Figures(figures) => figures.slots(),
            Quantity::Successes { deed, who } => {
                vec![("deed", Slot::Name(Names::Deed, deed)), ("who", Slot::Name(Names::Who, who))]
            }
        };
        slots.extend([("is", Slot::Word(&mut self.is)), ("number", Slot::Number(0..=200, &mut self.number))]);
        slots
    }
}

/// With no clauses, it always holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct When {
    #[serde(rename = "when", skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<Clause>,
    /// Whether one clause is enough.
    #[serde(skip_serializing_if = "Not::not")]
    pub any: bool,
}

impl When {
    /// The most clauses in one, and the most effects of a trigger.
    pub const LIMIT: usize = 12;
}
