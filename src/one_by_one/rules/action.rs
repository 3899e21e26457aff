//! What the table can do, and what comes of it.
//! Actions are saved under these names, so a variant is never renamed or given another meaning.

use super::cast::{Assignment, Token};
use super::fields::Field;
use super::refusal::Refusal;
use super::turns::{Pairing, Seat};
use crate::dice::Die;
use crate::log::Halt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Moves on from a step that has nothing left to decide.
    Next,
    SetLimit {
        topic: String,
        limit: Limit,
    },
    /// One player's limits. Where they differ from another's, the stricter stands.
    AddLimits {
        limits: Vec<(String, Limit)>,
    },
    /// Lines that somebody wants no more of, by their keys.
    Replace {
        keys: Vec<u32>,
    },
    /// The table option that lets a bystander rewrite.
    AnyoneMayRewrite {
        is_on: bool,
    },
    /// Whether a roll always gets its own row, even one that has come up before.
    ByTheBook {
        is_on: bool,
    },
    /// The minutes that are left, if the table cares, and the time now in milliseconds.
    SetPace {
        minutes: Option<u16>,
        now: u64,
    },
    /// Assigns the dice of the player whose lap it is, and rolls their connection.
    Connect {
        assignment: Assignment,
    },
    RerollConnection {
        seat: Seat,
    },
    WriteConnection {
        seat: Seat,
        text: String,
    },
    SwapRoles {
        seat: Seat,
    },
    /// Rolls the motivation and ability of the player whose lap it is.
    RollCharacter,
    RerollMotivation {
        seat: Seat,
    },
    /// Rolls whatever both laps still lack, names included, and then for the first player.
    DealEveryone,
    RollOff,
    /// Begins a scene.
    Frame {
        pairing: Pairing,
        extras: Vec<Seat>,
        question: String,
    },
    /// Draws a twist for a scene that is stuck.
    Twist,
    Resolve {
        die: Die,
    },
    HandBack {
        die: Die,
    },
    /// The survival roll, with the supporting player's die. Their face is drawn first, then the lead's.
    Survive {
        die: Die,
    },
    RollAgain,
    Spend {
        seat: Seat,
        token: Token,
    },
    /// Spends an ability that has the last roll made again.
    SpendToRollAgain {
        seat: Seat,
    },
    Trade {
        offers: [(Seat, Die); 2],
    },
    /// Spends the first seat's ability, which trades a die with another.
    SpendToTrade {
        offers: [(Seat, Die); 2],
    },
    Leave {
        seat: Seat,
    },
    /// Another player takes over the last living character.
    TakeOver {
        seat: Seat,
        by: Seat,
    },
    /// A latecomer, who plays the monster and the extras.
    Join {
        name: String,
    },
    GuestLeaves {
        name: String,
    },
    /// In the climax, one of the dead gives the keepsake that a scene left.
    Give {
        seat: Seat,
        scene: u8,
    },
    /// The survivor has used it, or after all has used none.
    Use {
        scene: Option<u8>,
    },
    /// The remaining flashbacks lapse.
    CutToTheChase,
    SkipToClimax,
    End {
        ending: Ending,
    },
    Write {
        field: Field,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Fine,
    OffScreen,
    LeaveOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub monster_defeated: bool,
    pub survivor_lives: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    LimitsAgreed,
    PassedOn(Seat),
    CrisisBegun,
    Planned,
    Answered,
    SceneClosed,
    LimitSet,
    Replaced,
    OptionSet,
    Connected(Seat),
    RolesSwapped,
    CharacterRolled(Seat),
    Dealt,
    RolledOff,
    Framed(Seat),
    Resolved { lead: Seat, face: u8 },
    HandedBack { supporting: Seat, die: Die },
    Died(Seat),
    RolledAgain,
    Spent { seat: Seat, token: Token },
    Traded { one: Seat, other: Seat },
    Left(Seat),
    TakenOver(Seat),
    Skipped,
    Ended,
    Wrote,
    Twisted,
    Joined,
    GuestLeft,
    Gave(Seat),
    Used,
    CutToTheChase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Connection(Seat),
    SpecificConnection(Seat),
    Motivation(Seat),
    Ability(Seat),
    Deal,
    RollOff(Seat),
    Resolution(Seat),
    Survival(Seat),
}

pub(crate) type Played<T = Event> = Result<T, Halt<Refusal, Purpose>>;
