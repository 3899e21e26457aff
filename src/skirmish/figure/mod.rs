//! A figure: its sheet, skills and kit, and what has happened to it.

mod conditions;
mod equipment;
mod modifiers;
mod nature;
mod sheet;
mod sheet_text;
pub(crate) mod skills;
mod state;

pub use conditions::{Flag, FollowOn, Gait, Posture};
pub(crate) use equipment::GRENADE;
pub use equipment::{Armoury, Gun, Item, ItemKind};
pub use modifiers::{Modifier, Range};
pub use nature::{Nature, Trait};
pub use sheet::{Characteristic, Score, Sheet};
pub use sheet_text::SheetText;
pub use skills::Genre;
pub(crate) use skills::{FIGHTING, SHOOTING};
pub use state::{Base, Figure, FigureId, Side};
