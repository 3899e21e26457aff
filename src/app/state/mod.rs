//! What the app knows, as signals. There is no markup here.

pub mod address;
pub mod content;
pub mod cover;
pub mod draft;
pub mod field_text;
pub mod language;
pub mod notices;
pub mod offline;
pub mod old_drafts;
pub mod open_game;
pub mod route;
pub mod saved;
pub mod settings;
pub mod tumble;
pub mod undo;
pub mod unsaved;
pub mod words;
