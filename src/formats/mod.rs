//! Text to values and back.
//!
//! | To | Use |
//! |---|---|
//! | Read a problem | [`str::parse`], or a [`ProblemReader`] for options and for many at once |
//! | Read someone's answer | [`str::parse`], or an [`AnswerReader`] for options |
//! | Read chess positions | [`chess`] |
//! | Write solutions | [`write_solutions`] and [`write_solution`] |
//! | Write a problem for a SAT solver | [`write_dimacs`] |
//!
//! Each format is a small reader with a name. A reader accounts for the whole input: it may pass
//! over titles, totals, timings and code, but it reads or refuses whatever could change the answer.
//! The readers take text, and [`decode`] makes that from the bytes of a file.

mod answer;
pub mod chess;
mod pieces;
mod problem;
mod queens;
mod raw_json;
pub(crate) mod text;
mod write;

pub use answer::AnswerReader;
pub use problem::ProblemReader;
pub use queens::ProblemFormat;
pub use text::{decode, require_text};
pub use write::{Format, write_dimacs, write_solution, write_solutions};

pub use crate::model::{AnswerFormat, Place, ReadError, ReadErrorKind};
