//! One by One, by WJ MacGuffin: survival horror with no game master.

mod game;
pub(crate) mod host;
pub(crate) mod odds;
pub(crate) mod rules;
mod sample;
pub mod script;
pub(crate) mod views;
pub(crate) mod wording;

pub use odds::{Contest, Outcome, Stakes, TieBreak, survival_chance};
pub use rules::{
    Action, Assignment, Bond, Callback, Choice, Cue, Decision, Ending, Event, Field, Game, Hand, Keepsake, Limit, Line,
    MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS, Move, Origin, Pace, Pairing, Phase, PlayedScene, Player, Purpose, Refusal,
    Scene, SceneKind, Seat, Setup, Token, Told, Turns,
};
pub use sample::sample_evening;
pub use views::{CharacterView, EveningView, Job, Monster, Order, Part, Passage, SceneView, SeatNames, SeatView, Turn};
pub use wording::Question;
