//! The things that screens are made of. Both games use them, each with its own colours.

mod bar;
mod buttons;
mod choosers;
mod dialog;
mod dice;
mod field;
mod flow;
mod problems;
mod prose;

pub use bar::*;
pub use buttons::*;
pub use choosers::*;
pub use dialog::*;
pub use dice::*;
pub use field::*;
pub use flow::*;
pub use problems::*;
pub use prose::*;
