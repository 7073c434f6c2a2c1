//! Other pieces and boards.

mod brute_force;
mod commands;
mod known;
mod large;
mod reading;
