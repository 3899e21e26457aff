//! The things that screens are made of. They know no game, route or storage.

mod buttons;
mod dialog;
mod dice;
mod dice_keys;
mod double_tap;
mod field;
mod flow;
mod notice;
mod picker;
mod problems;
mod prose;
mod qr_code;
mod screen;
mod stepper;

pub use buttons::*;
pub use dialog::*;
pub use dice::*;
pub use dice_keys::*;
pub use double_tap::Shield;
pub use field::*;
pub use flow::*;
pub use notice::*;
pub use picker::*;
pub use problems::*;
pub use prose::*;
pub use qr_code::*;
pub use screen::*;
pub use stepper::*;
