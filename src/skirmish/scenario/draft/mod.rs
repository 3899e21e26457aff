//! Changing a draft, as the editor does.

mod drawing;
mod entries;
pub mod form;
mod lines;
mod part;
mod references;

pub(crate) use entries::unused_among;
pub use lines::Line;
pub use part::{Entry, Part};
