//! Where an evening has got to.

use super::action::Ending;
use super::turns::{SceneKind, Seat, Turns};
use crate::dice::{Die, Roll};
use crate::one_by_one::odds::Contest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub kind: SceneKind,
    pub lead: Seat,
    pub supporting: Seat,
    pub extras: Vec<Seat>,
    /// May be empty: the table can ask it aloud.
    pub question: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedScene {
    pub scene: Scene,
    pub roll: Roll,
    /// The die that the lead got in exchange for the one rolled.
    pub returned: Die,
    pub contest: Option<Contest>,
    pub victim: Option<Seat>,
    /// Kept so that a survival roll can be made again.
    pub(crate) turns_before: Turns,
}

impl PlayedScene {
    /// As its lead or supporting character.
    pub(crate) fn has(&self, seat: Seat) -> bool {
        [self.scene.lead, self.scene.supporting].contains(&seat)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Limits,
    FirstLap(Seat),
    SecondLap(Seat),
    /// These players are tied for the first turn.
    RollOff(Vec<Seat>),
    Cast,
    Crisis,
    Framing(Seat),
    Scene(Scene),
    Resolution(Scene),
    HandBack {
        scene: Scene,
        roll: Roll,
    },
    SurvivalRoll {
        scene: Scene,
        roll: Roll,
    },
    Aftermath(PlayedScene),
    Climax(Seat),
    Credits {
        survivor: Seat,
        ending: Ending,
    },
}
