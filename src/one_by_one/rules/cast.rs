//! The players, and what each of them holds.

use super::refusal::Refusal;
use super::turns::Seat;
use crate::dice::{Die, Roll};
use crate::one_by_one::script::Tie;
use serde::{Deserialize, Serialize};

/// Always three dice, smallest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand([Die; 3]);

impl Hand {
    pub fn dice(self) -> [Die; 3] {
        self.0
    }

    /// Each size held, once.
    pub fn sizes(self) -> Vec<Die> {
        Die::ALL.into_iter().filter(|die| self.0.contains(die)).collect()
    }

    pub(crate) fn exchanged(mut self, given: Die, taken: Die) -> Result<Hand, Refusal> {
        *self.0.iter_mut().find(|die| **die == given).ok_or(Refusal::DieNotHeld(given))? = taken;
        self.0.sort();
        Ok(self)
    }
}

/// The dice put on connection, motivation and ability, in that order: one of each size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Die; 3]")]
pub struct Assignment([Die; 3]);

impl Assignment {
    pub const ALL: [Assignment; 6] = {
        use Die::{D4, D6, D8};
        [
            Assignment([D8, D6, D4]),
            Assignment([D8, D4, D6]),
            Assignment([D6, D8, D4]),
            Assignment([D6, D4, D8]),
            Assignment([D4, D8, D6]),
            Assignment([D4, D6, D8]),
        ]
    };

    pub fn dice(self) -> [Die; 3] {
        self.0
    }

    /// With `die` on the given part, and that part's die where `die` was.
    pub fn with(self, part: usize, die: Die) -> Self {
        let displaced = self.0[part];
        Assignment(self.0.map(|held| match held {
            held if held == die => displaced,
            held if held == displaced => die,
            held => held,
        }))
    }

    pub(crate) fn connection(self) -> Die {
        self.0[0]
    }

    pub(crate) fn motivation(self) -> Die {
        self.0[1]
    }

    pub fn ability(self) -> Die {
        self.0[2]
    }
}

impl TryFrom<[Die; 3]> for Assignment {
    type Error = &'static str;

    fn try_from(dice: [Die; 3]) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|assignment| assignment.0 == dice).ok_or("a die is assigned twice")
    }
}

/// Where a connection came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Rolled([Roll; 2]),
    Written(String),
}

/// A connection between a seat and the one on its right, as the table reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bond {
    /// The seat that made it, then the one on its right.
    pub seats: [Seat; 2],
    /// The general connection, and the two rolls. `None` when the table wrote its own.
    pub rolled: Option<(String, [Roll; 2])>,
    pub tie: Tie,
    pub question: String,
}

/// What each player may do once a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Token {
    Cut,
    Rewrite,
    Ability,
}

impl Token {
    pub const ALL: [Token; 3] = [Token::Cut, Token::Rewrite, Token::Ability];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who plays the seat now.
    pub name: String,
    /// Who sat down in it.
    pub(crate) sitter: String,
    /// What the character is called until it has a name.
    pub(crate) alias: String,
    /// The character's, while it is what they are called.
    pub(crate) first_name: Option<String>,
    pub hand: Hand,
    pub assignment: Option<Assignment>,
    pub motivation: Option<Roll>,
    pub ability: Option<Roll>,
    /// With the player on the right.
    pub(crate) connection: Option<Source>,
    pub(crate) roles_swapped: bool,
    /// Whether that was rolled by hand, and so has been talked over already.
    pub has_met: bool,
    pub(crate) spent: Vec<Token>,
}

impl Player {
    pub(crate) fn new(name: &str, alias: String) -> Self {
        Player {
            name: name.into(),
            sitter: name.into(),
            alias,
            first_name: None,
            hand: Hand(Die::ALL),
            assignment: None,
            motivation: None,
            ability: None,
            connection: None,
            roles_swapped: false,
            has_met: false,
            spent: Vec::new(),
        }
    }

    pub fn holds(&self, token: Token) -> bool {
        !self.spent.contains(&token)
    }
}
