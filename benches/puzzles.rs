//! The puzzles benchmark.

fn main() {}
