//! A scenario: everything that an umpire prepares. `draft/` changes one, `file/` reads and writes one,
//! and `roster/` reads figures from a spreadsheet.

mod archetypes;
mod batch_names;
mod checked;
mod contents;
mod counter;
mod damage;
mod draft;
mod feeding;
mod file;
mod handout;
mod named_deed;
mod naming;
pub mod phrases;
mod problems;
mod roster;
mod timed_event;

pub use archetypes::{Archetype, Grade, built_in_terms};
pub use checked::Scenario;
pub use contents::{Batch, LIST_LIMIT, MAX_FIGURES, ScenarioDraft};
pub use counter::Counter;
pub use damage::Damage;
pub use draft::form;
pub use draft::{Entry, Line, Part};
pub use file::{SIZE_LIMIT, read};
pub use named_deed::NamedDeed;
pub(crate) use problems::sheet_problems;
pub use roster::{Cell, Roster};
pub use timed_event::TimedEvent;
