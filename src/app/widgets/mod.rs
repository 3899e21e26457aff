//! The things that screens are made of. They know no game, route or storage.

mod buttons;
mod dialog;
mod dice;
mod dice_keys;
mod double_tap;
mod field;
mod flow;
mod notice;
mod paper;
mod picker;
mod problems;
mod prose;
mod qr_code;
mod screen;
mod stepper;

pub use buttons::{Button, Chip, Group, Link, LinkTile, Look, Step, Tap, Tile, Toggle, ignore_held_enter};
pub use dialog::Dialog;
pub use dice::{DieFace, Pips, Rolled, Size, Windows, svg};
pub use dice_keys::{FaceKeys, PairKeys};
pub use double_tap::{Shield, guard_spot};
pub use field::{Enter, Field};
pub use flow::{Each, Switch, When, each};
pub use notice::PageNotices;
pub use paper::printing;
pub use picker::{ActionPicker, Picker};
pub use problems::Problems;
pub use prose::{Card, Chapters, Heading, HouseMark, RuleBook, Section, paragraphs, text};
pub use qr_code::qr_code;
pub use screen::{BroughtIntoView, Screen};
pub use stepper::Stepper;
