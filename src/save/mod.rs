//! The log that a game is, and the files that hold it.

pub mod backup;
mod edition;
mod file;
mod holdings;
mod kind;
pub mod link;
mod log;
pub mod parcel;
mod sealed;
mod story_link;
pub(crate) mod version;

pub use edition::Edition;
pub use file::{Damage, GameKind, Label, OpenError, Opened, SaveFile};
pub use holdings::{Holdings, Likeness};
pub use kind::Kind;
pub use log::{Faces, Halt, Log, Request, Rules, STEP_LIMIT};

/// # Panics
/// If the value has a map whose keys are not text.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("only text is ever a key")
}

/// By way of a `Value`, so that the app holds one JSON parser and not a copy for each type.
pub fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(&crate::text::json(json).ok()?).ok()
}
