//! A script: the passages and tables that set a game. `text/` reads one as people write it.

mod connection;
mod contents;
mod dashes;
mod names;
mod own_setting;
mod poster;
mod section;
mod sentences;
mod subjects;
mod telling;
mod text;

pub use connection::{Connection, Tie};
pub(crate) use contents::MOST_TOPICS;
pub use contents::{Group, Mystery, PromptList, Script, UNWRITTEN};
pub use names::{Names, fill};
pub use own_setting::OwnSetting;
pub use poster::{Billing, Poster};
pub use section::{Hour, PassageKind, Prompt, Section};
pub(crate) use sentences::{questions, sentences, statements};
pub use subjects::Subject;
pub(crate) use telling::prose;
pub use telling::{Detail, Effect, Paragraphs, Role, Telling, Tellings};
pub(crate) use text::read_top;
pub use text::{Reading, SIZE_LIMIT, another_telling, format_words, is_heading, read, retitled, with_outcome};
