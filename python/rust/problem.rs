//! A board for queens, plain or with conditions.

use pyo3::prelude::*;
use queenside::formats::queens::{ProblemFormat, ProblemReader, write_dimacs};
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
    /// Runs `read` on the text, without the GIL.
    pub fn of<T: Send>(
        &self,
        py: Python<'_>,
        text: &[u8],
        read: impl FnOnce(ProblemReader, &str) -> T + Send,
    ) -> PyResult<T> {
        let format = self.read_as.as_deref().map(format_named::<ProblemFormat>).transpose()?;
        let reader = ProblemReader::new().format(format).regions(self.regions).stars(self.stars);
        let reader = if self.or_regions { reader.or_regions() } else { reader };
        py.detach(|| {
            require_text(text)?;
            expect_to_read(text)?;
            Ok(read(reader.diagonals(self.diagonals), &decode(text).map_err(bad_input)?))
        })
    }
}

/// Each problem of a text, or the exception that says why it cannot be read.
#[pyfunction]
pub fn read_each(py: Python<'_>, text: &[u8], reading: Reading) -> PyResult<Vec<Py<PyAny>>> {
    let all = reading.of(py, text, |reader, text| Vec::from_iter(reader.each(text)))?;
    let object = |(_, problem)| match problem {
        Ok(problem) => Py::new(py, Problem(problem)).map(Py::into_any),
        Err(error) => Ok(refused(error).into_value(py).into_any()),
    };
    all.into_iter().map(object).collect()
}

#[pyclass(frozen, eq, module = "queenside._native")]
#[derive(PartialEq)]
pub struct Problem(pub queens::Problem);

#[pymethods]
impl Problem {
    #[new]
    fn read(py: Python<'_>, text: &[u8], reading: Reading) -> PyResult<Self> {
        reading.of(py, text, |reader, text| reader.read(text))?.map(Self).map_err(refused)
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

    fn dimacs(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = Vec::new();
        py.detach(|| write_dimacs(&self.0, &mut text)).map_err(Raise::raise)?;
        String::from_utf8(text).map_err(bad_input)
    }

    #[getter]
    fn queens(&self) -> Vec<Pair> {
        pairs(self.0.queens())
    }

    fn contradiction(&self) -> Option<String> {
        self.0.contradiction().map(|fault| fault.to_string())
    }
}
