//! Problems and arrangements of [other pieces](crate::pieces) as text.
//!
//! The names of the formats, and the errors, are those of [`queens`](super::queens).

mod answer;
mod around;
mod dimacs;
mod grid;
mod problem;
mod write;

pub use answer::{AnswerReader, AnswerReading};
pub use dimacs::write_dimacs;
pub use problem::{ProblemReader, Question, read_problem};
pub use write::{write_solution, write_solutions};
