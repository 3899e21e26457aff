//! The Single Scenario Role-Playing Rules, by Tim Price: an umpired skirmish on two dice.

pub(crate) mod actions;
pub(crate) mod figure;
pub(crate) mod play;
pub mod scenario;
pub(crate) mod state;
pub(crate) mod terrain;
pub(crate) mod turn;
pub mod views;

pub use actions::{FollowOn, Stride};
pub use figure::{
    Armoury, Base, Characteristic, Figure, FigureId, Flag, Gait, Genre, Gun, Item, ItemKind, Modifier, Nature, Posture,
    Range, Score, Sheet, SheetText, Side, Trait,
};
pub use play::{Activity, Choice, Manner, Selection, Weapon};
pub use state::{
    Action, Argument, Check, Claim, Deed, Game, Grenade, Location, Phase, Piece, Purpose, Refusal, Report, Setting,
    Shot, Standing, Subject, Task, Throw, Verdict, Volley, Working, opposed_winner, roll_off_winner,
};
pub use terrain::{Feature, Inches, Map, Point, Shape, Terrain, Units};
pub use turn::{MAX_GAIN, MAX_LOSS};
