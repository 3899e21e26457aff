//! From the players' names to the whole cast.

pub mod cast;
pub mod connections;
pub mod first_lap;
pub mod introduction;
pub mod limits;
pub mod pace;
pub mod prologue;
pub mod seats;
pub mod second_lap;
