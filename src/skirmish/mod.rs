//! The Single Scenario Role-Playing Rules, by Tim Price: an umpired skirmish on two dice.

mod action;
mod after_action;
mod archetypes;
mod checks;
mod ending;
mod equipment;
mod figure;
mod fire;
mod game;
mod modifiers;
mod muster;
mod overruling;
mod players_view;
mod roller;
pub mod scenario;
mod sheet;
mod skills;
mod tasks;
mod turn;
mod umpire;
mod wounds;

pub use action::{Action, Claim, Deed, Flag, Gait, Range, Refusal, Setting, Shot, Task};
pub use after_action::{AfterAction, Fate};
pub use archetypes::{Archetype, Grade};
pub use checks::{Check, Purpose, Report, Subject, Verdict, Working};
pub use ending::{Argument, MAX_GAIN, MAX_LOSS, Standing, roll_off_winner};
pub use equipment::{Armoury, Gun, Item, ItemKind};
pub use figure::{Figure, FigureId, Posture, Side};
pub use game::{Game, Grenade, Phase};
pub use modifiers::Modifier;
pub use players_view::PlayersView;
pub use sheet::{Characteristic, Score, Sheet};
pub use skills::Genre;
pub use turn::FollowOn;
pub use wounds::Location;
