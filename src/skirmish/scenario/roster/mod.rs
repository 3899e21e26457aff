//! Reading figures from a spreadsheet.

mod cell;
mod columns;
mod filling;
mod grid;
mod kit;
mod reader;

pub use cell::Cell;
pub use reader::Roster;
