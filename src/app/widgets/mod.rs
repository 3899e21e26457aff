//! The things that screens are made of. They know no game, route or storage.

mod buttons;
mod choosers;
mod dialog;
mod dice;
mod dice_keys;
mod double_tap;
mod field;
mod flow;
mod notice;
mod problems;
mod prose;
mod qr_code;
mod screen;

pub use buttons::*;
pub use choosers::*;
pub use dialog::*;
pub use dice::*;
pub use dice_keys::*;
pub use double_tap::Shield;
pub use field::*;
pub use flow::*;
pub use notice::*;
pub use problems::*;
pub use prose::*;
pub use qr_code::*;
pub use screen::*;
