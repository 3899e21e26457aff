//! Each text, number and switch of a scenario's entries, with its limits, so that no form can make a file unreadable.
//!
//! One function finds a field both to read it and to change it, which is why reading asks for `&mut`.

mod number;
mod setting;
mod text;
mod typed;
mod weapon;

pub use number::Number;
pub use setting::Setting;
pub use text::Text;
pub use typed::Typed;
