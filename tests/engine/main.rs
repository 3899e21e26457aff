//! The engine's tests, as one program so that they link once.

mod arrivals;
mod carrying_on;
mod editions;
mod evening;
mod files;
mod handouts;
mod host;
mod host_properties;
mod map;
mod one_by_one;
mod one_by_one_properties;
mod one_by_one_record;
mod own_rules;
mod players_view;
mod scenarios;
mod scripts;
mod skirmish;
mod skirmish_offers;
mod skirmish_properties;
mod skirmish_record;
mod skirmish_refusals;
mod support;
mod table;
mod tellings;
mod together;
mod typing;
