//! `queenside._native`: the library with plain values in and out.
//!
//! The Python code beside it has the public signatures, and `_native.pyi` the types of these.

mod check;
mod chess;
mod error;
mod estimate;
mod formula;
mod input;
mod job;
mod journal;
mod memory;
mod picture;
mod pieces;
mod problem;
mod regions;
mod search;
mod settings;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::check::{Pictures, check, placements};
    #[pymodule_export]
    use crate::chess::{Answers, Position, Question};
    #[pymodule_export]
    use crate::estimate::estimate;
    #[pymodule_export]
    use crate::formula::Formula;
    #[pymodule_export]
    use crate::input::require_text;
    #[pymodule_export]
    use crate::journal::{Journal, compute, merge, shard};
    #[pymodule_export]
    use crate::memory::expect_room;
    #[pymodule_export]
    use crate::picture::{Picture, in_text, sheet};
    #[pymodule_export]
    use crate::pieces::{Board, check_pieces, letters, read_question};
    #[pymodule_export]
    use crate::problem::{Problem, read_each};
    #[pymodule_export]
    use crate::regions::{generate, generate_sheet, grade, hints};
    #[pymodule_export]
    use crate::search::{
        Solutions, count, count_by_square, count_with_stats, heat_map, require_collectable,
        solutions, solve, staircases,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_PLAIN_SIZE: usize = queenside::queens::MAX_PLAIN_SIZE;
    #[pymodule_export]
    const MAX_PUZZLE_SIZE: usize = queenside::queens::MAX_PUZZLE_SIZE;
    #[pymodule_export]
    const MAX_PICTURE_SIZE: usize = queenside::render::MAX_PICTURE_SIZE;
    #[pymodule_export]
    const MAX_SHEET_BOARDS: usize = queenside::render::MAX_SHEET_BOARDS;
    #[pymodule_export]
    const HEAD_BYTES: usize = queenside::formats::text::HEAD_BYTES;
    #[pymodule_export]
    const MAX_POSITION_BYTES: usize = queenside::formats::chess::MAX_POSITION_BYTES;
}
