//! `queenside._native`: the library with plain values in and out.
//!
//! The Python code beside it has the public signatures, and `_native.pyi` the types of these.

mod check;
mod chess;
mod error;
mod input;
mod job;
mod journal;
mod memory;
mod pieces;
mod problem;
mod regions;
mod search;
mod settings;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::check::check;
    #[pymodule_export]
    use crate::chess::Position;
    #[pymodule_export]
    use crate::input::require_text;
    #[pymodule_export]
    use crate::journal::{Journal, compute, merge};
    #[pymodule_export]
    use crate::pieces::{Board, check_pieces, letters, read_question};
    #[pymodule_export]
    use crate::problem::{Problem, read_each};
    #[pymodule_export]
    use crate::regions::{generate, generate_sheet, grade, hints};
    #[pymodule_export]
    use crate::search::{
        Solutions, count, count_by_square, count_with_stats, heat_map, solutions, solve,
        solve_n_queens,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_PLAIN_SIZE: usize = queenside::queens::MAX_PLAIN_SIZE;
    #[pymodule_export]
    const HEAD_BYTES: usize = queenside::formats::text::HEAD_BYTES;
    #[pymodule_export]
    const MAX_POSITION_BYTES: usize = queenside::formats::chess::MAX_POSITION_BYTES;
}
