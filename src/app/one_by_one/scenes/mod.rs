//! The crisis, and each scene from its framing to its aftermath.

pub mod aftermath;
pub mod crisis;
pub mod frame;
mod outcomes;
pub mod questions;
pub mod roll;
pub mod rows;
mod stuck;
pub mod survival;
pub mod talk;
