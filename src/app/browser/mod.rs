//! What the app asks of the browser. `js/` holds the only JavaScript.

pub mod clock;
pub mod device;
pub mod entropy;
pub mod files;
pub mod focus;
pub mod history;
pub mod language;
pub mod motion;
pub mod offline;
pub mod page;
pub mod pictures;
pub mod poster;
pub mod sound;
pub mod storage;
pub mod text_area;
