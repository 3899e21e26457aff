//! The umpire's table, in play.

pub mod bar;
mod deeds;
pub mod figure_state;
pub mod log;
mod panel;
pub mod play;
pub mod reference;
pub mod result;
pub mod roll;
pub mod selection;
mod shot;
pub mod tiles;
