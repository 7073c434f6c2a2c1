//! The region puzzles of the part Puzzles.

pub mod game;
pub mod new;
pub mod painting;
mod puzzle;

pub use puzzle::stars;
