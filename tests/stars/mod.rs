//! Star Battle, hints, grades and the generator.

mod brute_force;
mod commands;
mod engines;
mod generator;
mod hints;
mod published;
mod reading;
