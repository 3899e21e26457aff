//! How a continuing scene can end, who wins a survival roll, and exact odds for the lead.

use crate::dice::{Chance, Die, Roll};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    LeadDies,
    SurvivalRoll,
    SupportingDies,
}

impl Outcome {
    pub const ALL: [Outcome; 3] = [Outcome::LeadDies, Outcome::SurvivalRoll, Outcome::SupportingDies];

    /// How a row opens with it.
    pub fn words(self) -> &'static str {
        match self {
            Outcome::LeadDies => "Lead dies",
            Outcome::SurvivalRoll => "Survival roll",
            Outcome::SupportingDies => "Supporting dies",
        }
    }
}

/// The two dice of a survival roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub lead: Roll,
    pub supporting: Roll,
}

/// What settles a survival roll whose two dice show the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    BiggerDie,
    Lead,
}

impl Contest {
    pub fn tie_break(self) -> Option<TieBreak> {
        let by = if self.lead.die() == self.supporting.die() { TieBreak::Lead } else { TieBreak::BiggerDie };
        (self.lead.face() == self.supporting.face()).then_some(by)
    }

    /// The lowest face of the lead's die that beats this roll, if any does.
    pub fn lead_needs(die: Die, supporting: Roll) -> Option<Roll> {
        die.rolls().find(|&lead| Contest { lead, supporting }.lead_wins())
    }

    pub(crate) fn lead_wins(self) -> bool {
        match self.tie_break() {
            None => self.lead.face() > self.supporting.face(),
            Some(TieBreak::BiggerDie) => self.lead.die() > self.supporting.die(),
            Some(TieBreak::Lead) => true,
        }
    }
}

fn contests(lead: Die, supporting: Die) -> impl Iterator<Item = bool> {
    lead.rolls()
        .flat_map(move |lead| supporting.rolls().map(move |supporting| Contest { lead, supporting }.lead_wins()))
}

/// The lead's chance in a survival roll.
pub fn survival_chance(lead: Die, supporting: Die) -> Chance {
    Chance::count(contests(lead, supporting))
}

/// What rolling one die on a script's continuing table risks.
#[derive(Clone, Copy)]
pub struct Stakes {
    rows: [Outcome; 8],
    die: Die,
}

impl Stakes {
    pub fn new(rows: [Outcome; 8], die: Die) -> Self {
        Stakes { rows, die }
    }

    fn outcomes(self) -> impl Iterator<Item = Outcome> {
        self.die.rolls().map(move |roll| *roll.row(&self.rows))
    }

    /// The lead's chance to live, if any survival roll is against this die.
    pub(crate) fn lead_lives(self, against: Die) -> Chance {
        Chance::count(self.outcomes().flat_map(|outcome| {
            contests(self.die, against).map(move |wins| match outcome {
                Outcome::LeadDies => false,
                Outcome::SurvivalRoll => wins,
                Outcome::SupportingDies => true,
            })
        }))
    }

    /// The lead's worst and best chance to live, against the dice of a hand.
    pub fn lead_lives_between(self, [smallest, _, largest]: [Die; 3]) -> [Chance; 2] {
        [self.lead_lives(largest), self.lead_lives(smallest)]
    }
}
