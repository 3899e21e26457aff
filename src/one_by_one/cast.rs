//! The players, and what each of them holds.

use super::host::Told;
use super::script::Section;
use super::{Refusal, Seat};
use crate::dice::{Die, Roll};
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

    pub(super) fn exchanged(mut self, given: Die, taken: Die) -> Result<Hand, Refusal> {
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

    pub(super) fn connection(self) -> Die {
        self.0[0]
    }

    pub(super) fn motivation(self) -> Die {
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
pub(super) enum Source {
    Rolled([Roll; 2], Told),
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    Roles([String; 2]),
    Shared(String),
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
    pub(super) sitter: String,
    /// The character's, while it is what they are called.
    pub(super) first_name: Option<String>,
    pub hand: Hand,
    pub assignment: Option<Assignment>,
    pub motivation: Option<Roll>,
    pub ability: Option<Roll>,
    /// With the player on the right.
    pub(super) connection: Option<Source>,
    pub(super) roles_swapped: bool,
    /// The words that the two rolls gave.
    pub(super) motivation_line: Option<Told>,
    pub(super) ability_line: Option<Told>,
    pub(super) spent: Vec<Token>,
}

impl Player {
    pub(super) fn new(name: &str) -> Self {
        Player {
            name: name.into(),
            sitter: name.into(),
            first_name: None,
            hand: Hand(Die::ALL),
            assignment: None,
            motivation: None,
            ability: None,
            connection: None,
            roles_swapped: false,
            motivation_line: None,
            ability_line: None,
            spent: Vec::new(),
        }
    }

    pub(super) fn line(&self, section: Section) -> Option<&Told> {
        match (section, &self.connection) {
            (Section::Connections, Some(Source::Rolled(_, told))) => Some(told),
            (Section::Motivations, _) => self.motivation_line.as_ref(),
            (Section::Abilities, _) => self.ability_line.as_ref(),
            _ => None,
        }
    }

    pub(super) fn lines(&mut self) -> impl Iterator<Item = &mut Told> {
        let connection = if let Some(Source::Rolled(_, told)) = &mut self.connection { Some(told) } else { None };
        connection.into_iter().chain(&mut self.motivation_line).chain(&mut self.ability_line)
    }

    pub fn holds(&self, token: Token) -> bool {
        !self.spent.contains(&token)
    }
}
