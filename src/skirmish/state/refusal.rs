//! Why an action may be refused.

use crate::skirmish::figure::FigureId;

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
    WhichGrenade,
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
    NotWhile {
        counter: String,
        value: String,
    },
    /// The item that a deed uses up.
    Needs(String),
    /// The counter, which alone moves that feature.
    FollowsCounter(String),
    HasMoved,
    NoSight,
    NotSideBySide,
    OutOfReach,
    /// The place where a deed is done.
    NotThere(String),
    NoWay,
    NoRoom,
    Locked,
    NotTheBlast,
    /// The scenario keeps a deed for others, or for another time.
    NotTheirDeed,
    NeedsAnUmpire,
}

impl Refusal {
    /// Whether the umpire can allow the action anyway.
    pub fn can_be_waived(&self) -> bool {
        use Refusal::{HasMoved, Locked, NoRoom, NoSight, NoWay, NotSideBySide, NotTheBlast, NotThere, OutOfReach};
        *self == Refusal::NotTheirDeed
            || matches!(
                self,
                HasMoved | NoSight | NotSideBySide | OutOfReach | NotThere(_) | NoWay | NoRoom | Locked | NotTheBlast
            )
    }
}
