//! The rules of both games, with no browser, clock or randomness.
//!
//! A game is a [`Log`](save::Log): its set-up, and the actions played with the faces that they rolled.
//!
//! ```
//! use one_sitting::dice::Die;
//! use one_sitting::one_by_one::{Action, Game, Pairing, SceneKind, Setup};
//! use one_sitting::save::{Halt, Log};
//!
//! let script = include_str!("../scripts/arkham-county.md");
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
//! log.play(Action::Frame(pairing, vec![], "Who has the key?".into()), &[]).unwrap();
//! log.play(Action::Next, &[]).unwrap();
//! log.play(Action::Resolve(Die::D8), &[8]).unwrap();
//! log.play(Action::HandBack(Die::D4), &[]).unwrap();
//! assert!(!log.state().is_alive(supporting));
//! ```

pub mod dice;
pub mod one_by_one;
pub mod problem;
pub mod save;
pub mod skirmish;
pub mod story;
pub mod text;
#[doc(hidden)]
pub mod translate;
pub mod vocabulary;
