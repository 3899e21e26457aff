//! From choosing a scenario to the first turn.

pub mod add_figures;
pub mod briefing;
pub mod library;
mod map_choice;
pub mod muster;
pub mod notes;
pub mod outset;
mod pack;
pub mod scenario;
