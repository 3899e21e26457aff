//! Something that happens by itself, when its condition holds.

use super::condition::{ENEMIES, Figures, PLAYERS, When};
use super::slots::{Kinds, Names, Phrase, Slot, Word};
use crate::skirmish::scenario::counter::Counter;
use crate::skirmish::scenario::damage::Damage;
use serde::Serialize;
use std::ops::Not;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moment {
    #[default]
    AnyTime,
    TurnEnd,
    TurnStart,
}

impl Kinds for Moment {
    fn kinds() -> Vec<(&'static str, Self)> {
        vec![("any-time", Moment::AnyTime), ("turn-start", Moment::TurnStart), ("turn-end", Moment::TurnEnd)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Effect {
    Say {
        text: String,
    },
    /// The words stay in view, pointing at the map, until the next takes their place.
    Teach {
        text: String,
        at: String,
    },
    Set {
        counter: String,
        number: i32,
    },
    Add {
        counter: String,
        number: i32,
    },
    Reveal(Figures),
    Remove(Figures),
    LoseMove(Figures),
    Tag {
        #[serde(flatten)]
        figures: Figures,
        tag: String,
    },
    Harm {
        #[serde(flatten)]
        figures: Figures,
        dice: i32,
    },
    Test {
        #[serde(flatten)]
        figures: Figures,
        deed: String,
    },
    /// The next timed event waits a turn.
    Delay,
    Win {
        text: String,
    },
    Lose {
        text: String,
    },
}

impl Default for Effect {
    fn default() -> Self {
        Effect::Say { text: String::new() }
    }
}

impl Kinds for Effect {
    fn kinds() -> Vec<(&'static str, Self)> {
        let (blank, players, enemies) = (String::new, || Figures::of(PLAYERS), || Figures::of(ENEMIES));
        vec![
            ("say", Effect::default()),
            ("teach", Effect::Teach { text: blank(), at: blank() }),
            ("set", Effect::Set { counter: blank(), number: 1 }),
            ("add", Effect::Add { counter: blank(), number: 1 }),
            ("reveal", Effect::Reveal(enemies())),
            ("remove", Effect::Remove(enemies())),
            ("lose-move", Effect::LoseMove(enemies())),
            ("tag", Effect::Tag { figures: players(), tag: blank() }),
            ("harm", Effect::Harm { figures: players(), dice: 1 }),
            ("test", Effect::Test { figures: players(), deed: blank() }),
            ("delay", Effect::Delay),
            ("win", Effect::Win { text: blank() }),
            ("lose", Effect::Lose { text: blank() }),
        ]
    }
}

impl Effect {
    /// Whom it befalls.
    pub(crate) fn figures(&self) -> Option<&Figures> {
        match self {
            Effect::Reveal(figures) | Effect::Remove(figures) | Effect::LoseMove(figures) => Some(figures),
            Effect::Tag { figures, .. } | Effect::Harm { figures, .. } | Effect::Test { figures, .. } => Some(figures),
            _ => None,
        }
    }
}

impl Phrase for Effect {
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)> {
        Some(("do", self))
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        let (figures, own) = match self {
            Effect::Say { text } | Effect::Win { text } | Effect::Lose { text } => {
                (None, vec![("text", Slot::Text(text))])
            }
            Effect::Teach { text, at } => {
                (None, vec![("at", Slot::Name(Names::AnyPlace, at)), ("text", Slot::Text(text))])
            }
            Effect::Set { counter, number } | Effect::Add { counter, number } => (
                None,
                vec![
                    ("counter", Slot::Name(Names::Counter, counter)),
                    ("number", Slot::Number(Counter::CHANGES, number)),
                ],
            ),
            Effect::Reveal(figures) | Effect::Remove(figures) | Effect::LoseMove(figures) => {
                (Some(figures), Vec::new())
            }
            Effect::Tag { figures, tag } => (Some(figures), vec![("tag", Slot::Name(Names::Tag, tag))]),
            Effect::Harm { figures, dice } => {
                (Some(figures), vec![("dice", Slot::Number(1..=Damage::MOST_DICE.into(), dice))])
            }
            Effect::Test { figures, deed } => (Some(figures), vec![("deed", Slot::Name(Names::Deed, deed))]),
            Effect::Delay => (None, Vec::new()),
        };
        figures.into_iter().flat_map(Figures::slots).chain(own).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Trigger {
    pub at: Moment,
    /// Whether it may fire once in every turn, and not just once in the game.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeats: bool,
    #[serde(flatten)]
    pub when: When,
    pub effects: Vec<Effect>,
}

impl Trigger {
    /// What it tells the table.
    pub fn story(&self) -> impl Iterator<Item = &str> {
        self.effects.iter().filter_map(|effect| if let Effect::Say { text } = effect { Some(&**text) } else { None })
    }

    /// Whether it wins the game or loses it, and in what words.
    pub fn ending(&self) -> Option<(bool, &str)> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Win { text } => Some((true, &**text)),
            Effect::Lose { text } => Some((false, &**text)),
            _ => None,
        })
    }
}

impl Phrase for Trigger {
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)> {
        None
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        vec![("at", Slot::Word(&mut self.at))]
    }
}
