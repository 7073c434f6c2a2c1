//! Other pieces and boards.

mod brute_force;
#[cfg(feature = "cli")]
mod commands;
mod known;
mod large;
mod reading;
