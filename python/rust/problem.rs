//! A board for queens, plain or with conditions.

use pyo3::prelude::*;
use queenside::formats::queens::{
    ProblemFormat, read_problem, read_problem_as, read_regions, read_regions_as,
};
use queenside::formats::text::decode;
use queenside::queens::{self, Diagonal, Square};

use crate::error::{Raise, bad_input};
use crate::input::{format_named, refused, require_text};
use crate::memory::expect_to_read;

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
    fn read(py: Python<'_>, text: &[u8], regions: bool, read_as: Option<&str>) -> PyResult<Self> {
        let format = read_as.map(format_named::<ProblemFormat>).transpose()?;
        py.detach(|| {
            require_text(text)?;
            expect_to_read(text)?;
            let text = decode(text).map_err(bad_input)?;
            let problem = match (regions, format) {
                (false, None) => read_problem(&text),
                (false, Some(format)) => read_problem_as(&text, format),
                (true, None) => read_regions(&text),
                (true, Some(format)) => read_regions_as(&text, format),
            };
            problem.map(Self).map_err(refused)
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
