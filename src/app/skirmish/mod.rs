//! The screens of the Single Scenario rules. The tablet is the umpire's clipboard.

mod after_action;
mod arguments;
mod briefing;
mod clipboard;
mod deeds;
mod development;
mod editor;
mod figure_state;
mod handout;
mod library;
mod muster;
mod narration;
mod panel;
mod play;
mod reference;
mod results;
mod selection;
mod sheet_form;
mod tiles;
mod veil;
mod words;

pub use clipboard::clipboard;
pub use editor::editor;
pub use library::{library, scenario_page};

type Session = super::session::Session<one_sitting::skirmish::Game>;

const RULES: &str = include_str!("../../../docs/rules-single-scenario.md");
