//! Reading a script's text. It goes in steps, a file each: `cleaning` makes lines, `outline` sorts them under
//! headings, `rows` numbers them, and `sections` makes the tables and lists.

mod asides;
mod cells;
mod cleaning;
pub(crate) mod connections;
mod editing;
mod front_matter;
mod heading;
pub(crate) mod language;
pub(crate) mod lengths;
mod line;
pub(crate) mod lists;
pub(crate) mod marker;
mod misspelt;
mod outline;
pub(crate) mod placeholders;
mod reader;
mod reading;
pub(crate) mod resolutions;
mod rows;
mod sections;
pub(crate) mod tags;
pub(crate) mod wrapping;

pub use editing::{another_telling, with_outcome};
pub use language::format_words;
pub use outline::is_heading;
pub(crate) use reader::read_top;
pub use reader::{SIZE_LIMIT, read, retitled};
pub use reading::Reading;
