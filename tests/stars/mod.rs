//! Star Battle, hints, grades, mends and the generator.

mod brute_force;
mod commands;
mod engines;
mod generator;
mod hints;
mod mend;
mod published;
mod publishing;
mod reading;
