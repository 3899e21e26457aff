//! The state of an evening, and what each action does to it. Nothing here chooses a line.

mod action;
mod apply;
mod between_scenes;
mod cast;
mod choices;
mod creation;
mod fields;
mod keepsakes;
mod limits;
mod lines;
mod pace;
mod phase;
mod refusal;
mod scenes;
mod setup;
mod state;
mod time_left;
mod tokens;
mod turns;

pub(crate) use action::Played;
pub use action::{Action, Ending, Event, Limit, Purpose};
pub(crate) use cast::Source;
pub use cast::{Assignment, Bond, Hand, Player, Token};
pub use choices::Choice;
pub use fields::{Field, Line};
pub use keepsakes::Keepsake;
pub use lines::{Callback, Cue, Decision, Origin, Told};
pub use phase::{Phase, PlayedScene, Scene};
pub use refusal::Refusal;
pub use setup::Setup;
pub(crate) use state::Entry;
pub use state::Game;
pub use time_left::Pace;
pub use turns::{MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS, Move, Pairing, SceneKind, Seat, Turns};
