//! The lines that were drawn, with the characters' names in them.

mod callbacks;
mod question;
mod scene;

pub use question::Question;
