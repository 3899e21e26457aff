//! What older releases stored, turned into today's formats. The app loads this only when it meets something old.

mod actions;
mod dealer;
mod drafts;
mod games;
mod reader;
mod scripts;

pub use drafts::{NewDraft, Page, upgraded_drafts, upgraded_roll};
pub use games::upgraded;
pub use scripts::script_as_it_was_read;
