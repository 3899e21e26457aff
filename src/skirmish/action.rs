//! What the umpire can do, and why it may be refused.
//! Actions are saved under these names, so a variant is never renamed or given another meaning.

use super::{FigureId, House, Posture, Score, Sheet, Subject, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Moves on from the muster to the briefing, to play, to the closing arguments, to development, to the report.
    Next,
    AddPlayer(Box<Sheet>),
    /// The same, with every value rolled.
    RollPlayer(Box<Sheet>),
    /// A batch: how many, and whether they start hidden.
    AddEnemies(Box<Sheet>, u8, bool),
    Edit(FigureId, Box<Sheet>),
    Set(FigureId, Setting),
    /// Points at a figure that has not been called this turn.
    Call(FigureId),
    Act(FigureId, Deed),
    /// Who is caught by the grenade that has landed.
    Blast(Vec<FigureId>),
    EndTurn,
    /// Marks the scenario's event at this index as done, and shows the figures that it brings on.
    PlayEvent(u8),
    /// Changes a result of the last action that rolled any.
    Overrule(Subject, Verdict),
    Note(String),
    Argue(FigureId, Box<Claim>),
    /// The levels that a skill gains or loses, in all.
    Develop(FigureId, String, i8),
    House(House),
}

/// What a figure does with its move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Shoot(Shot),
    /// The target, the weapon if any, and the umpire's own modifier.
    Strike(FigureId, Option<String>, i8),
    Throw,
    Test(Task),
    Move(Gait),
    Reload,
    ClearStoppage,
    Bandage(FigureId),
    Recover,
    Dither,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// The target, then any beside it that a burst also takes in.
    pub targets: Vec<FigureId>,
    pub range: Range,
    pub burst: bool,
    pub snap: bool,
    pub unaware: bool,
    pub umpire: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Range {
    Close,
    Long,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub skill: String,
    /// The skill is only the nearest that the figure has.
    pub unsuited: bool,
    pub umpire: i8,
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
        use Gait::*;
        [Walk, Run, Rest, FallProne, GetUp, Lift, Aim, Observe, Draw, Shout, Door]
    };

    pub fn allows_snap_shot(self) -> bool {
        matches!(self, Gait::Walk | Gait::Draw | Gait::Observe | Gait::FallProne)
    }
}

/// Something that the umpire simply says is so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Flag(Flag, bool),
    Posture(Posture),
    HitsLeft(u8),
    Gun(String),
    /// Whether the next try at this skill or named deed, or at [`Figure::STOPPAGE`](super::Figure::STOPPAGE),
    /// counts as another try.
    Retry(String, bool),
    ExtraMove,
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// What happens next, then three reasons. Any may be left unwritten.
    pub words: [String; 4],
    pub rating: Score,
    /// The players whose standing claims this one contradicts.
    pub opposes: Vec<FigureId>,
}

impl Action {
    /// Whether it only changes the record, so that the last result still stands and can still be overruled.
    pub fn is_bookkeeping(&self) -> bool {
        match self {
            Action::House(House::CallBatch(_)) => false,
            Action::House(house) => house.is_bookkeeping(),
            _ => matches!(self, Action::Set(..) | Action::Note(_)),
        }
    }

    /// The figures that it names, the one who acts first.
    pub(super) fn figures(&self) -> Vec<FigureId> {
        match self {
            Action::Act(figure, Deed::Shoot(shot)) => [&[*figure], &shot.targets[..]].concat(),
            Action::Act(figure, Deed::Strike(other, ..) | Deed::Bandage(other)) => vec![*figure, *other],
            Action::Argue(figure, claim) => [&[*figure], &claim.opposes[..]].concat(),
            Action::Act(figure, _) | Action::Edit(figure, _) | Action::Set(figure, _) => vec![*figure],
            Action::Call(figure) | Action::Develop(figure, ..) => vec![*figure],
            Action::Blast(caught) => caught.clone(),
            Action::House(house) => house.figures(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    NoSuchFigure,
    TooManyFigures,
    NoPlayers,
    RepeatedName,
    /// What is wrong with the sheet or scenario.
    Unsound(String),
    TooLong(usize),
    NotInPlay(FigureId),
    IsDown,
    NotDown,
    AlreadyCalled,
    NoTarget,
    SameFigureTwice,
    NoGun,
    Unloaded,
    Stoppage,
    NotAutomatic,
    SeveralTargetsNeedBurst,
    SnapIsCloseOnly,
    NoMagazine,
    NoStoppage,
    NoGrenade,
    GrenadeHasLanded,
    NotCarried,
    NoSuchSkill,
    NotBleeding,
    NothingToOverrule,
    NotAPlayer,
    AlreadyArgued,
    NotStanding,
    TooMuchDevelopment,
    OutOfRange,
    /// The counter, which a deed has already changed this turn.
    OnceATurn(String),
    /// A counter and its value, at which a deed cannot be tried or would change nothing.
    NotWhile(String, String),
    /// The item that a deed uses up.
    Needs(String),
}
