//! `queenside._native`: the library with plain values in and out.
//!
//! The Python code beside it has the public signatures, and `_native.pyi` the types of these.

mod check;
mod chess;
mod error;
mod formula;
mod input;
mod job;
mod journal;
mod memory;
mod mend;
mod picture;
mod problem;
mod random;
mod regions;
mod search;
mod settings;

// Nothing tests the module without the GIL, so a free-threaded Python must turn it on.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::check::{Verdict, check_each, placements};
    #[pymodule_export]
    use crate::chess::{Answers, Position, Question};
    #[pymodule_export]
    use crate::formula::Formula;
    #[pymodule_export]
    use crate::input::{is_image, require_text};
    #[pymodule_export]
    use crate::journal::{Journal, compute, estimate, merge, shard};
    #[pymodule_export]
    use crate::memory::expect_room;
    #[pymodule_export]
    use crate::mend::{diagnose, mend};
    #[pymodule_export]
    use crate::picture::{Picture, in_text, save, sheet};
    #[pymodule_export]
    use crate::problem::{Problem, letters, read_each};
    #[pymodule_export]
    use crate::random::{approx_count, sample};
    #[pymodule_export]
    use crate::regions::{booklet, generate, generate_sheet, grade, hints};
    #[pymodule_export]
    use crate::search::{
        Solutions, construct, count, count_by_square, count_with_stats, doubt_of_uniqueness,
        heat_map, most, solutions, solve,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const USUAL_PRECISION: f64 = queenside::queens::ApproxCount::USUAL_PRECISION;
    #[pymodule_export]
    const MAX_PLAIN_SIZE: usize = queenside::queens::Problem::MAX_PLAIN_SIZE;
    #[pymodule_export]
    const MAX_PUZZLE_SIZE: usize = queenside::queens::Problem::MAX_PUZZLE_SIZE;
    #[pymodule_export]
    const MAX_PICTURE_SIZE: usize = queenside::render::Picture::MAX_SIZE;
    #[pymodule_export]
    const MAX_SHEET_BOARDS: usize = queenside::render::Picture::MAX_SHEET_BOARDS;
    #[pymodule_export]
    const MAX_IMAGE_BYTES: usize = queenside::formats::ProblemReader::MAX_IMAGE_BYTES;
    #[pymodule_export]
    const MAX_POSITION_BYTES: usize = queenside::formats::chess::Reading::MAX_BYTES;
}
