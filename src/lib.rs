//! The rules of both games, with no browser, clock or randomness.
//!
//! A game is a [`Log`](log::Log): its set-up, and each action with its dice and the lines that were drawn.
//!
//! ```
//! use one_sitting::dice::Die;
//! use one_sitting::one_by_one::{Action, Game, Pairing, SceneKind, Setup, script};
//! use one_sitting::log::{Halt, Log};
//!
//! let script = script::read(include_str!("../scripts/arkham-county.md")).script;
//! let mut log = Log::<Game>::new(Setup::new(script, &["Ana", "Ben", "Cy"])).unwrap();
//! log.play(Action::Next, &[]).unwrap();
//!
//! // The engine asks for dice until it has been told enough faces.
//! let mut faces = Vec::new();
//! while let Err(Halt::NeedsDice(request)) = log.play(Action::DealEveryone, &faces) {
//!     for _ in request.dice {
//!         faces.push(fastrand::Rng::with_seed(faces.len() as u64).u8(1..=4));
//!     }
//! }
//! log.play(Action::Next, &[]).unwrap(); // the cast
//! log.play(Action::Next, &[]).unwrap(); // the crisis
//!
//! let lead = log.state().lead().unwrap();
//! let supporting = log.state().left_of(lead);
//! let pairing = Pairing { kind: SceneKind::Continuing, supporting };
//! log.play(Action::Frame { pairing, extras: vec![], question: "Who has the key?".into() }, &[]).unwrap();
//! log.play(Action::Next, &[]).unwrap();
//! log.play(Action::Resolve { die: Die::D8 }, &[8]).unwrap();
//! log.play(Action::HandBack { die: Die::D4 }, &[]).unwrap();
//! assert!(!log.state().is_alive(supporting));
//! ```

pub mod dice;
pub mod json;
pub mod log;
pub mod one_by_one;
pub mod picture;
pub mod problem;
pub mod save;
pub mod skirmish;
pub mod story;
pub mod text;
#[doc(hidden)]
pub mod translate;
mod version;
pub mod vocabulary;
pub mod words;
