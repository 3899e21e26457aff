//! The climax and the credits.

pub mod climax;
pub mod credits;
