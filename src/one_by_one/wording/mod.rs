//! The lines that were drawn, with the characters' names in them.

mod callbacks;
mod question;
mod scene;

pub(crate) use callbacks::MOST_CALLBACKS;
pub use question::Question;
