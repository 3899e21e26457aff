//! After the last turn: the closing arguments, development and the report.

pub mod arguments;
pub mod development;
pub mod report;
pub mod verdict;
