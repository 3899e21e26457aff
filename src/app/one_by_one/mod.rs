//! The screens of One by One. The tablet is a lamp in the middle of the table.

mod aftermath;
mod bonds;
mod cast;
mod climax;
mod credits;
mod frame;
mod laps;
mod library;
mod limits;
mod parts;
mod premise;
mod resolution;
mod roll;
mod scene;
mod script_tables;
mod seat_tiles;
mod seats;
mod sheet;
mod table;
mod table_options;
mod words;
mod workshop;

pub use library::Library;
pub use premise::premise;
pub use script_tables::page as tables;
pub use seats::seats;
pub use table::table;
pub use workshop::workshop;

type Session = super::session::Session<one_sitting::one_by_one::Game>;

const RULES: &str = include_str!("../../../docs/rules-one-by-one.md");
