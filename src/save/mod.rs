//! The files that hold games, and backups and links.

pub mod backup;
mod contents;
mod copies;
mod file;
pub mod formats;
mod kind;
pub mod limits;
pub mod link;
mod story_link;

pub use contents::Contents;
pub use copies::{Copies, Likeness};
pub use file::{Damage, Label, OpenError, Opened, SaveFile};
pub use kind::Kind;
pub use story_link::{SharedSheet, write_handout, write_story};
