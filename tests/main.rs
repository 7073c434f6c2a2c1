//! The tests of the library and the program. They are one binary, so that they compile once.

mod chess;
mod count;
mod inputs;
mod journal;
mod judge;
mod known;
mod manual;
mod memory;
mod pictures;
mod pieces;
mod puzzles;
mod questions;
mod screenshots;
mod stars;
mod support;
