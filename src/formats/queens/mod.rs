//! Queens problems and placements as text.
//!
//! The readers take text; [`decode`](super::text::decode) makes that from the bytes of a file.

mod answer;
mod cursor;
mod dimacs;
pub(super) mod drawn;
mod error;
pub(super) mod fen;
mod placements;
mod problem;
mod puzzle;
mod reader;
mod solution;
mod stated;
pub(super) mod terminal;

pub use answer::{AnswerFormat, AnswerReader, AnswerReading, read_answer};
pub use dimacs::write_dimacs;
pub use error::{ReadError, ReadErrorKind};
pub use placements::{Format, WriteError, write_solutions};
pub use problem::{
    ProblemFormat, read_problem, read_problem_as, read_regions, read_regions_as, read_size,
    read_state,
};
pub use puzzle::{PuzzleFormat, write_puzzle};
pub use reader::ProblemReader;
pub use solution::write_solution;
pub(super) use {answer::read_models, dimacs::write_rules, problem::check_aside};
