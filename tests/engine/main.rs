//! The engine's tests, as one program so that they link once.

mod evening;
mod files;
mod one_by_one;
mod one_by_one_properties;
mod scenarios;
mod scripts;
mod skirmish;
mod skirmish_offers;
mod skirmish_properties;
mod skirmish_refusals;
mod support;
mod table;
mod typing;
