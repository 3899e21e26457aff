//! From the players' names to the whole cast.

pub mod by_hand;
pub mod cast;
pub mod character;
pub mod connections;
pub mod limits;
pub mod pace;
pub mod pair;
pub mod place_dice;
pub mod prologue;
mod ring;
pub mod seats;
