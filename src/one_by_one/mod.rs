//! One by One, by WJ MacGuffin: survival horror with no game master.

mod action;
mod between_scenes;
mod cast;
mod creation;
mod game;
mod host;
mod odds;
mod questions;
mod record;
mod sample;
mod scenes;
pub mod script;
mod setup;
mod story;
mod tokens;
mod turns;

pub use action::{Action, Ending, Event, Field, Limit, Line, Purpose, Refusal};
pub use cast::{Assignment, Bond, Hand, Player, Tie, Token};
pub use game::{Game, Phase};
pub use host::{Callback, House, Job, Origin, Pace};
pub use odds::{Stakes, TieBreak, survival_chance};
pub use questions::Question;
pub use sample::sample_evening;
pub use scenes::{Contest, PlayedScene, Scene};
pub use setup::{MAX_PLAYERS, MIN_PLAYERS, Setup};
pub use story::{Order, Part, Passage};
pub use turns::{Move, Pairing, SceneKind, Seat, Turns};
