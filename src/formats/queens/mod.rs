//! The grammars of problems and answers for queens and stars on a square board.

mod answer;
mod cursor;
pub mod drawn;
pub mod fen;
mod problem;
mod stated;
pub mod terminal;

pub(super) use answer::{read_answer, read_models};
pub use problem::ProblemFormat;
pub(super) use problem::{
    check_surroundings, each, link, read_board, read_regions, read_with_diagonals,
};
