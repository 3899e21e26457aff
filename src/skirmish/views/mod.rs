//! What the umpire, the players and the report are given, and the words for it.

mod ending;
mod figure;
mod ground;
mod happening;
mod headlines;
mod orders;
mod outcomes;
mod players;
mod prospects;
mod report;
pub mod terms;
mod umpire;
mod verdict;

pub use ending::{ArgumentsView, Learner, SkillView, umpires_notes};
pub use figure::{Allegiance, Arms, FigureView, Health, short_name};
pub use ground::{Ground, Landmark, unveiled};
pub use happening::{Attack, Happening};
pub use headlines::{headline, named_deed};
pub use orders::{present_order, reason, since_the_last_move, who};
pub use outcomes::{outcome, ruling, sentence, sums, upshot};
pub use players::{LogEntry, PlayersView};
pub use prospects::{Outlines, Outlook, Prospects, pointed_at, prompt};
pub use report::{AfterAction, Fate, after_action_report};
pub use umpire::{TurnView, UmpiresFigure, UmpiresView};
pub use verdict::{AimView, VerdictView, aim_words};
