//! A file for each thing that can be done.

mod aid;
mod allowed;
mod counters;
mod deed;
mod ideas;
mod kit;
mod movement;
mod muster;
mod named_deeds;
mod on_the_map;
mod positions;
mod riders;
mod say_so;
mod scaling;
mod shoot;
mod stride;
mod strike;
mod tags;
mod test;
mod throw;
mod together;
mod volley;
mod wounds;
