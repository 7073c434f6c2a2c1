//! Puzzles, huge boards and `check`.

mod answer_formats;
mod base;
mod brute_force;
mod checking;
mod commands;
mod corpus;
mod diagnosis;
mod dimacs;
mod engines;
mod labels;
mod large;
mod problem_formats;
mod published;
mod reading;
mod solvers;
mod textbook;
mod verdicts;
mod writers;

// The library's own tests share `brute_force`, and give it this module by another path.
use queenside::queens;
