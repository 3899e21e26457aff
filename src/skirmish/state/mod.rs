//! What a game is made of: its actions, rolls, reports and state.

mod action;
mod checks;
mod company;
mod found;
mod game;
mod refusal;
mod report;
mod roller;

pub use action::{Action, Claim, Deed, Piece, Prize, Setting, Shot, Task, Volley};
pub use checks::{Check, Purpose, Subject, Verdict};
pub use company::{Company, Level, Outcome};
pub use found::{Found, LineOfFire, Move, Sequel, Stride};
pub(crate) use game::Overrulable;
pub use game::{Argument, Game, Standing, Throw};
pub use refusal::Refusal;
pub use report::{Grenade, Location, Moved, Phase, Report, Working, opposed_winner, roll_off_winner};
pub(crate) use roller::{Done, Roller, Rolls};
