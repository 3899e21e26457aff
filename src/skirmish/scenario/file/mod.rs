//! The JSON file that holds a scenario.

mod json_fields;
mod map;
mod reader;
mod saved;
mod writer;

pub use reader::{SIZE_LIMIT, read};
