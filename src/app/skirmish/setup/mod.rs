//! From choosing a scenario to the first turn.

pub mod add_figures;
pub mod briefing;
mod ground;
pub mod library;
pub mod muster;
pub mod notes;
mod pack;
pub mod scenario;
