//! A game as a log: its set-up, and each action with the faces that it rolled and what was decided after it.

mod edition;
mod history;
mod rules;
mod sealed;

pub use edition::Edition;
pub use history::{Log, STEP_LIMIT};
pub(crate) use history::{SetupLine, StepLine};
pub use rules::{Faces, GameKind, Halt, Halted, Request, Rules};
pub(crate) use sealed::{Seal, SealedLines, first_checksum};
