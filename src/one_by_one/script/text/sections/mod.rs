//! Making a script of the lines under each heading.

mod passages;
mod prompts;
mod reader;
mod tables;
mod whole;

pub(crate) use whole::{Sections, read_sections};
