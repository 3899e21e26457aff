//! Making a script of the lines under each heading.

mod keepsakes;
mod passages;
mod prompts;
mod reader;
mod sets;
mod tables;
mod whole;

pub(crate) use whole::{Sections, read_sections};
