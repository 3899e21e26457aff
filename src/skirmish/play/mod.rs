//! The one door through which a game changes, and the list of what may go through it.

mod choices;
mod measuring;
mod overruling;
mod perform;
mod preview;
mod rules;
mod selection;
mod sequels;

pub use choices::{Activity, Choice};
pub(crate) use overruling::not_overruled;
pub use selection::{Manner, Selection, Weapon};
