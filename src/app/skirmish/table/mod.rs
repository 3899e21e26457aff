//! The umpire's table with miniatures, and the forms that the map's table shares.

pub mod acting;
mod aid;
pub mod bar;
pub mod blast;
pub mod counters;
pub mod events;
pub mod figure_state;
mod idea;
mod kit;
pub mod log;
mod melee;
mod moves;
mod panel;
pub mod play;
pub mod reference;
pub mod result;
pub mod roll;
pub mod selection;
mod shot;
mod skill_test;
pub mod summary;
mod throw;
pub mod tiles;
