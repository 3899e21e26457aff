//! What the tablet does by itself: it follows orders, and chooses among the legal actions. It changes nothing.

mod attacks;
mod mind;
mod moves;
mod orders;
mod simulation;
mod steps;

pub use simulation::{Simulation, Tally};
