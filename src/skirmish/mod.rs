//! The Single Scenario Role-Playing Rules, by Tim Price: an umpired skirmish on two dice.

pub(crate) mod actions;
pub mod battle;
pub(crate) mod figure;
pub mod map_file;
pub(crate) mod play;
pub mod scenario;
pub(crate) mod state;
pub(crate) mod tactics;
pub(crate) mod terrain;
pub(crate) mod turn;
pub mod views;

pub use figure::{
    Armoury, Base, Characteristic, Figure, FigureId, Flag, FollowOn, Gait, Genre, Gun, Item, ItemKind, Modifier,
    Nature, Posture, Range, Score, Sheet, SheetText, Side, Trait,
};
pub use play::{Activity, Alternative, Choice, Intent, Manner, Selection, Stake, Weapon};
pub use state::{
    Action, Argument, Check, Claim, Deed, Found, Game, Grenade, LineOfFire, Location, Move, Moved, Phase, Piece,
    Purpose, Refusal, Report, Sequel, Setting, Shot, Standing, Stride, Subject, Task, Throw, Verdict, Volley, Working,
    opposed_winner, roll_off_winner,
};
pub use state::{Company, Level, Outcome, Prize};
pub use tactics::{Simulation, Tally};
pub use terrain::{
    BASE, Cover, Door, Feature, Frame, Going, Inches, Map, Outline, Pace, Point, Preset, Properties, Route, Shape,
    Sight, Survey, Terrain, Tracing, Units,
};
pub use turn::{MAX_GAIN, MAX_LOSS};
