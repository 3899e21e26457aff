//! What a scenario says as data: conditions, orders, triggers and aims. Each is a phrase with slots, so that one
//! reader, one checker and one form serve them all.

mod condition;
mod order;
mod slots;
mod trigger;

pub use condition::{Clause, Compare, ENEMIES, Figures, PLAYERS, Quantity, State, When};
pub use order::{Aim, Conduct, Order};
pub use slots::{Names, Phrase, Slot, Word};
pub use trigger::{Effect, Moment, Trigger};
