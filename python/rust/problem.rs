//! A board for queens, plain or with conditions.

use pyo3::prelude::*;
use queenside::formats::queens::{ReadErrorKind, read_problem, read_regions};
use queenside::formats::text::decode;
use queenside::queens::{self, Diagonal, Square};

use crate::error::{Raise, bad_input};

/// A row and a column.
pub type Pair = (usize, usize);

pub fn pairs(squares: &[Square]) -> Vec<Pair> {
    squares.iter().map(|square| (square.row, square.column)).collect()
}

#[pyclass(frozen, eq, module = "queenside._native")]
#[derive(PartialEq)]
pub struct Problem(pub queens::Problem);

#[pymethods]
impl Problem {
    #[new]
    fn read(py: Python<'_>, text: &[u8], regions: bool) -> PyResult<Self> {
        py.detach(|| {
            let text = decode(text).map_err(bad_input)?;
            let problem = if regions { read_regions(&text) } else { read_problem(&text) };
            problem.map(Self).map_err(|error| match error.kind {
                ReadErrorKind::LooksLikeRegions => {
                    bad_input(format_args!("{error}; read it with Puzzle(grid, regions=True)"))
                }
                _ => bad_input(error),
            })
        })
    }

    fn with_conditions(
        &self,
        queens: Vec<Pair>,
        blocked: Vec<Pair>,
        rising: Vec<usize>,
        falling: Vec<usize>,
    ) -> PyResult<Self> {
        let squares = |pairs: Vec<Pair>| pairs.into_iter().map(|(r, c)| Square::new(r, c));
        let rising = rising.into_iter().map(Diagonal::Rising);
        let diagonals = rising.chain(falling.into_iter().map(Diagonal::Falling));
        let problem = self.0.clone().with_queens(squares(queens));
        let problem = problem.and_then(|problem| problem.with_blocked(squares(blocked)));
        problem.and_then(|problem| problem.with_excluded(diagonals)).map(Self).map_err(Raise::raise)
    }

    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    #[getter]
    fn queens(&self) -> Vec<Pair> {
        pairs(self.0.queens())
    }

    fn contradiction(&self) -> Option<String> {
        self.0.contradiction().map(|fault| fault.to_string())
    }
}
