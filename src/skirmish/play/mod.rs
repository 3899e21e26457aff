//! The one door through which a game changes, and the list of what may go through it.

mod choices;
mod measuring;
mod offers;
mod overruling;
mod perform;
mod permission;
mod preview;
mod rules;
mod selection;
mod sequels;
mod taps;

pub use choices::{Activity, Choice};
pub use offers::Alternative;
pub(crate) use overruling::not_overruled;
pub use selection::{Manner, Selection, Stake, Weapon};
pub use taps::Intent;
