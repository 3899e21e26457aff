//! Why an action may be refused.

use crate::dice::Die;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFewPlayers,
    TooManyPlayers,
    BlankName,
    RepeatedName,
    BlankText,
    TooLong(usize),
    TooManyLimits,
    NoSuchSeat,
    NotNow,
    NoRoles,
    IllegalPairing,
    IllegalExtra,
    DieNotHeld(Die),
    SameSeat,
    AlreadySpent,
    LeadCannotCut,
    OnlySupportingRewrites,
    NotInClimax,
    NotInScene,
    OnlyBetweenScenes,
    PlayerHasLeft,
    LastOneLiving,
    SeveralAlive,
    NeedsBothPlayers,
}
