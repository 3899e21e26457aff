//! The JSON file that holds a scenario.

mod json_fields;
mod map;
mod phrases;
mod reader;
mod saved;
mod writer;

pub use reader::read;
pub use writer::SIZE_LIMIT;
