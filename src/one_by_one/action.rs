//! What the table can do, what comes of it, and why it may be refused.
//! Actions are saved under these names, so a variant is never renamed or given another meaning.

use super::{Assignment, House, Pairing, Seat, Token};
use crate::dice::Die;
use crate::text::{LINE_LIMIT, NAME_LIMIT, TITLE_LIMIT};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Moves on from a step that has nothing left to decide.
    Next,
    SetLimit(String, Limit),
    /// The table option that lets a bystander rewrite.
    AnyoneMayRewrite(bool),
    /// Assigns the dice of the player whose lap it is, and rolls their connection.
    Connect(Assignment),
    RerollConnection(Seat),
    WriteConnection(Seat, String),
    SwapRoles(Seat),
    /// Rolls the motivation and ability of the player whose lap it is.
    RollCharacter,
    RerollMotivation(Seat),
    /// Rolls whatever both laps still lack, names included, and then for the first player.
    DealEveryone,
    RollOff,
    /// Begins a scene, with its extras and its central question.
    Frame(Pairing, Vec<Seat>, String),
    Resolve(Die),
    HandBack(Die),
    /// The survival roll, with the supporting player's die. Their face is drawn first, then the lead's.
    Survive(Die),
    RollAgain,
    Spend(Seat, Token),
    Trade([(Seat, Die); 2]),
    Leave(Seat),
    /// The second seat's player takes over the last living character.
    TakeOver(Seat, Seat),
    SkipToClimax,
    End(Ending),
    Write(Field, String),
    House(House),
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

/// Somewhere that the table may type. All are optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Name(Seat),
    Age(Seat),
    Gender(Seat),
    Notes(Seat),
    /// On the connection that this seat made.
    ConnectionNotes(Seat),
    Monster,
    Plan,
    /// The table's own line about a scene, which answers its question, by the scene's index.
    Epilogue(u8),
    Finale,
    /// Replaces a line of the story that the app wrote.
    Retold(Line),
    /// The answer to a script's setting question.
    Setting,
    LastWords(Seat),
    /// What became of a character, or of their memory.
    Afterwards(Seat),
    Title,
}

impl Field {
    /// The most characters that it takes.
    pub fn limit(self) -> usize {
        match self {
            Field::Name(_) | Field::Age(_) | Field::Gender(_) => NAME_LIMIT,
            Field::Title => TITLE_LIMIT,
            Field::Retold(_) => 4 * LINE_LIMIT,
            _ => LINE_LIMIT,
        }
    }
}

/// A line of the story that the app writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Background,
    Character(Seat),
    Connection(Seat),
    Crisis,
    Framing(u8),
    Outcome(u8),
    /// What went on the record after so many scenes.
    Record(u8),
    Climax,
    /// What became of a living character whose player left.
    Departure(Seat),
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
    OptionSet,
    Connected(Seat),
    RolesSwapped,
    CharacterRolled(Seat),
    Dealt,
    RolledOff,
    Framed(Seat),
    Resolved(Seat, u8),
    HandedBack(Seat, Die),
    Died(Seat),
    RolledAgain,
    Spent(Seat, Token),
    Traded(Seat, Seat),
    Left(Seat),
    TakenOver(Seat),
    Skipped,
    Ended,
    Wrote,
    Twisted,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnreadableScript,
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
}
