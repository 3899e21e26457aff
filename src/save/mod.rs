//! The files that hold games, and backups and links.

pub mod backup;
mod contents;
mod copies;
mod file;
pub mod formats;
mod kept_sheet;
mod kind;
mod label;
pub mod limits;
pub mod link;
mod story_link;

pub use contents::Contents;
pub use copies::{Copies, Likeness};
pub use file::{Damage, OpenError, Opened, SaveFile};
pub use kept_sheet::{KeptSheet, Ticks};
pub use kind::Kind;
pub use label::{Label, Progress};
pub use story_link::{SharedSheet, write_handout, write_story};
