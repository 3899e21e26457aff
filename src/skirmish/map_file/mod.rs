//! The maps that people bring: pictures, and Universal VTT files.

mod format;
mod universal_vtt;

pub use format::{Format, HEAD, MOST_BYTES, damaged, pixels};
pub use universal_vtt::UniversalVtt;
