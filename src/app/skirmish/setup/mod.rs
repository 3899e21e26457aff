//! From choosing a scenario to the first turn.

pub mod add_figures;
pub mod briefing;
pub mod library;
pub mod muster;
pub mod scenario;
