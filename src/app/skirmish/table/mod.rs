//! The umpire's table, in play.

pub mod bar;
mod counters;
mod deeds;
pub mod face;
pub mod figure_state;
mod kit;
pub mod log;
mod panel;
pub mod play;
pub mod reference;
pub mod result;
pub mod roll;
pub mod selection;
mod shot;
mod testing;
pub mod tiles;
