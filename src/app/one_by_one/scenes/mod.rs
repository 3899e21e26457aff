//! The crisis, and each scene from its framing to its aftermath.

pub mod aftermath;
pub mod frame;
pub mod roll;
pub mod rows;
pub mod talk;
