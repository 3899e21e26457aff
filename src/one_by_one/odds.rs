//! Exact odds for the lead.

use super::script::{Outcome, Script};
use crate::dice::{Chance, Die, Roll};

/// The higher number, then the larger die, then the lead.
pub(super) fn lead_wins(lead: Roll, supporting: Roll) -> bool {
    (lead.face(), lead.die()) >= (supporting.face(), supporting.die())
}

fn contests(lead: Die, supporting: Die) -> impl Iterator<Item = bool> {
    lead.rolls().flat_map(move |lead| supporting.rolls().map(move |supporting| lead_wins(lead, supporting)))
}

/// The lead's chance in a survival roll.
pub fn survival_chance(lead: Die, supporting: Die) -> Chance {
    Chance::count(contests(lead, supporting))
}

/// What rolling one die on a script's continuing table risks.
#[derive(Clone, Copy)]
pub struct Stakes<'a> {
    script: &'a Script,
    die: Die,
}

impl<'a> Stakes<'a> {
    pub fn new(script: &'a Script, die: Die) -> Self {
        Stakes { script, die }
    }

    fn outcomes(self) -> impl Iterator<Item = Outcome> {
        self.die.rolls().map(|roll| roll.row(&self.script.continuing).outcome)
    }

    pub fn chance_of(self, outcome: Outcome) -> Chance {
        Chance::count(self.outcomes().map(|rolled| rolled == outcome))
    }

    /// The lead's chance to live, if any survival roll is against this die.
    pub(super) fn lead_lives(self, against: Die) -> Chance {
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
