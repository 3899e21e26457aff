//! The climax, the epilogues and the credits.

pub mod climax;
pub mod credits;
pub mod epilogues;
mod poster;
