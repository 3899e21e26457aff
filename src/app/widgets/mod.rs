//! The things that screens are made of. Both games use them, each with its own colours.

mod bar;
mod buttons;
mod dialog;
mod dice;
mod field;
mod flow;
mod prose;

pub use bar::*;
pub use buttons::*;
pub use dialog::*;
pub use dice::*;
pub use field::*;
pub use flow::*;
pub use prose::*;
