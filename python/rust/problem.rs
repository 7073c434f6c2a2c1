//! A board for queens, plain or with conditions.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::queens::ProblemReader;
use queenside::queens::{self, Diagonal, Square};
use queenside::render::{self, replay_page, seeded_replay_page};

use crate::error::{Raise, bad_input};
use crate::input::{format_named, read_text, refused};
use crate::job;
use crate::picture::Picture;
use crate::settings::method_named;

/// What stands for a square in no region.
const HOLE: &str = "#";

/// A row and a column.
pub type Pair = (usize, usize);

pub fn pairs(squares: &[Square]) -> Vec<Pair> {
    squares.iter().map(|square| (square.row, square.column)).collect()
}

/// Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Reading {
    regions: bool,
    or_regions: bool,
    stars: Option<usize>,
    diagonals: Option<usize>,
    read_as: Option<String>,
}

impl Reading {
    pub fn reader(&self) -> PyResult<ProblemReader> {
        let reader = ProblemReader::new().format(format_named(self.read_as.as_deref())?);
        let reader = reader.regions(self.regions).stars(self.stars).diagonals(self.diagonals);
        Ok(if self.or_regions { reader.or_regions() } else { reader })
    }
}

/// Each problem of a text, or the exception that says why it cannot be read.
#[pyfunction]
pub fn read_each(
    py: Python<'_>,
    text: PyBackedBytes,
    reading: Reading,
) -> PyResult<Vec<Py<PyAny>>> {
    let reader = reading.reader()?;
    let all = read_text(py, text, move |text| Ok(Vec::from_iter(reader.each(text))))?;
    let object = |(_, problem)| match problem {
        Ok(problem) => Py::new(py, Problem(problem)).map(Py::into_any),
        Err(error) => Ok(refused(error).into_value(py).into_any()),
    };
    all.into_iter().map(|read| py.check_signals().and_then(|()| object(read))).collect()
}

#[pyclass(frozen, eq, module = "queenside._native")]
#[derive(PartialEq)]
pub struct Problem(pub queens::Problem);

#[pymethods]
impl Problem {
    #[new]
    fn read(py: Python<'_>, text: PyBackedBytes, reading: Reading) -> PyResult<Self> {
        let reader = reading.reader()?;
        read_text(py, text, move |text| reader.read(text).map(Self).map_err(refused))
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
    fn stars(&self) -> usize {
        self.0.stars()
    }

    #[getter]
    fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    #[getter]
    fn has_regions(&self) -> bool {
        self.0.has_regions()
    }

    #[getter]
    fn queens(&self) -> Vec<Pair> {
        pairs(self.0.queens())
    }

    // A large board has 10⁸ squares, so Python asks row by row and can stop between.

    fn blocked_in(&self, row: usize) -> Vec<Pair> {
        pairs(&Vec::from_iter(self.row(row).filter(|&square| self.0.is_blocked(square))))
    }

    fn labels_in(&self, row: usize) -> Vec<&str> {
        let label = |square| self.0.region_label(self.0.region(square)?);
        self.row(row).map(|square| label(square).unwrap_or(HOLE)).collect()
    }

    fn contradiction(&self) -> Option<String> {
        self.0.contradiction().map(|fault| fault.to_string())
    }

    fn picture(&self) -> PyResult<Picture> {
        render::Picture::problem(&self.0).map(Picture).map_err(bad_input)
    }

    fn replay_page(
        this: Py<Self>,
        py: Python<'_>,
        method: &str,
        seed: Option<u64>,
    ) -> PyResult<String> {
        let method = method_named(method)?;
        job::run_or_leave(py, move || {
            let problem = &this.get().0;
            let seeded = seed.map(|seed| seeded_replay_page(problem, method, seed));
            seeded.unwrap_or_else(|| replay_page(problem, method)).map_err(Raise::raise)
        })
    }
}

impl Problem {
    fn row(&self, row: usize) -> impl Iterator<Item = Square> {
        (0..self.0.size()).map(move |column| Square::new(row, column))
    }
}
