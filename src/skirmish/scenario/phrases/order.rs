//! What figures do when the tablet runs them, and what a character secretly wants.

use super::condition::{ENEMIES, When};
use super::slots::{Kinds, Names, Phrase, Slot, Word};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Conduct {
    /// It fights from where it is.
    Hold,
    /// It goes there, and fights from the best place close by.
    Guard {
        at: String,
    },
    /// It goes there from cover to cover, and stops for any fair shot.
    Advance {
        at: String,
    },
    /// It stops for nothing.
    Rush {
        at: String,
    },
    /// With no name, the nearest opponent that its side has seen.
    Hunt {
        at: String,
    },
    /// Between there and its start, until it sees an opponent.
    Patrol {
        at: String,
    },
    /// With no place, away.
    Flee {
        at: String,
    },
    /// It goes to the deed's place first.
    Try {
        deed: String,
    },
    Wait,
}

impl Kinds for Conduct {
    fn kinds() -> Vec<(&'static str, Self)> {
        let at = String::new;
        vec![
            ("hold", Conduct::Hold),
            ("guard", Conduct::Guard { at: at() }),
            ("advance", Conduct::Advance { at: at() }),
            ("rush", Conduct::Rush { at: at() }),
            ("hunt", Conduct::Hunt { at: at() }),
            ("patrol", Conduct::Patrol { at: at() }),
            ("flee", Conduct::Flee { at: at() }),
            ("try", Conduct::Try { deed: String::new() }),
            ("wait", Conduct::Wait),
        ]
    }
}

/// A figure follows the first that is for it and whose condition holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Order {
    pub who: String,
    #[serde(flatten)]
    pub conduct: Conduct,
    /// The line that the table is given. It may be blank.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    #[serde(flatten)]
    pub when: When,
}

impl Default for Order {
    fn default() -> Self {
        Order { who: ENEMIES.into(), conduct: Conduct::Hold, reason: String::new(), when: When::default() }
    }
}

impl Phrase for Order {
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)> {
        Some(("do", &mut self.conduct))
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        use Conduct::{Advance, Flee, Guard, Hold, Hunt, Patrol, Rush, Try, Wait};
        let object = match &mut self.conduct {
            Hold | Wait => None,
            Guard { at } | Advance { at } | Rush { at } | Patrol { at } => Some(("at", Slot::Name(Names::Place, at))),
            Hunt { at } | Flee { at } => Some(("at", Slot::Name(Names::AnyPlace, at))),
            Try { deed } => Some(("deed", Slot::Name(Names::Deed, deed))),
        };
        let (who, reason) = (("who", Slot::Name(Names::Who, &mut self.who)), ("reason", Slot::Text(&mut self.reason)));
        [who].into_iter().chain(object).chain([reason]).collect()
    }
}

/// A character's secret aim is met if this holds when the game ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Aim {
    pub character: String,
    #[serde(flatten)]
    pub when: When,
}

impl Phrase for Aim {
    fn kind(&mut self) -> Option<(&'static str, &mut dyn Word)> {
        None
    }

    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        vec![("character", Slot::Name(Names::Character, &mut self.character))]
    }
}
