//! Puzzles in pictures: drawn here in many styles, or taken by players.

mod commands;
mod paint;
mod reading;
mod real;
