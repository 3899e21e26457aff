//! The engine's tests, as one program so that they link once.

mod evening;
mod one_by_one;
mod one_by_one_properties;
mod skirmish;
mod skirmish_properties;
mod support;
mod table;
