//! How a figure stands and moves, and what may be true of it for a while.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posture {
    Open,
    Kneeling,
    Prone,
    Corner,
    Foxhole,
}

impl Posture {
    pub const ALL: [Posture; 5] = [Self::Open, Self::Kneeling, Self::Prone, Self::Corner, Self::Foxhole];
}

/// A move that needs no target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Walk,
    Run,
    Rest,
    FallProne,
    GetUp,
    Lift,
    Aim,
    Observe,
    Draw,
    Shout,
    Door,
}

impl Gait {
    pub const ALL: [Gait; 11] = {
        use Gait::{Aim, Door, Draw, FallProne, GetUp, Lift, Observe, Rest, Run, Shout, Walk};
        [Walk, Run, Rest, FallProne, GetUp, Lift, Aim, Observe, Draw, Shout, Door]
    };

    pub fn allows_snap_shot(self) -> bool {
        matches!(self, Gait::Walk | Gait::Draw | Gait::Observe | Gait::FallProne)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flag {
    Hidden,
    Removed,
    Acted,
    Bleeding,
    Down,
    Dead,
    UnderFire,
    Evading,
    Tired,
    /// Its last move was a run.
    Ran,
    /// It ran, fought or lifted this turn.
    Strenuous,
    Unloaded,
    Stoppage,
    /// It is running across the line of fire, for the next shot at it.
    Crossing,
    /// It will lose its move in the next turn.
    Distracted,
    /// Neither its posture nor the ground covers it.
    Exposed,
    /// For its next move.
    Spurred,
}

/// The second half of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowOn {
    SnapShot,
    Move,
}
