//! Editions of the rules. A game is played to its end under the edition that it began under, so that it always
//! replays as it was played. To change a rule, add an edition here and have the rule ask for it.

/// Its number is also the format version of a saved game, so that an older release knows what it cannot replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Edition {
    First,
    Second,
    Third,
    Fourth,
}

impl Edition {
    const ALL: [Edition; 4] = [Edition::First, Edition::Second, Edition::Third, Edition::Fourth];
    pub(crate) const LATEST: Edition = Edition::Fourth;

    pub(super) fn number(self) -> u32 {
        match self {
            Edition::First => 1,
            Edition::Second => 2,
            Edition::Third => 3,
            Edition::Fourth => 4,
        }
    }

    pub(super) fn numbered(number: u32) -> Option<Edition> {
        Self::ALL.into_iter().find(|edition| edition.number() == number)
    }
}
