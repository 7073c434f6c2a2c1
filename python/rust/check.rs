//! Reads an answer, to judge it or to draw it.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::NamedFormat;
use queenside::formats::queens::{AnswerFormat, AnswerReader, AnswerReading, ReadError};
use queenside::queens::{self, Base};
use queenside::render;

use crate::error::bad_input;
use crate::input::{format_named, read_text, refused};
use crate::job;
use crate::picture::Picture;
use crate::problem::{Pair, Problem, pairs};
use crate::search::Solution;
use crate::settings::Settings;

#[derive(IntoPyObject)]
pub struct Fault {
    pub kind: &'static str,
    pub message: String,
    pub index: Option<usize>,
    pub squares: Vec<Pair>,
    pub missing: Option<Solution>,
}

#[derive(IntoPyObject)]
pub struct Report {
    pub faults: Vec<Fault>,
    pub truncated: bool,
    pub diagnosis: Option<String>,
    pub read_as: &'static str,
    pub passed_over: Vec<usize>,
    pub pictures: Pictures,
}

/// The pictures of a verdict, which are made only if they are asked for.
#[pyclass(frozen, module = "queenside._native")]
pub struct Pictures(pub Box<dyn Fn() -> PyResult<Vec<Picture>> + Send + Sync>);

#[pymethods]
impl Pictures {
    fn draw(&self, py: Python<'_>) -> PyResult<Vec<Picture>> {
        py.detach(|| self.0())
    }
}

/// An answer, and how to take it. Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Asked {
    text: PyBackedBytes,
    pub all: bool,
    read_as: Option<String>,
    base: Option<u8>,
}

impl Asked {
    /// Gives `read` the text, its format and its base.
    pub fn read<T: Send + 'static>(
        self,
        py: Python<'_>,
        read: impl FnOnce(&str, Option<AnswerFormat>, Option<Base>) -> Result<T, ReadError>
        + Send
        + 'static,
    ) -> PyResult<T> {
        let format = format_named(self.read_as.as_deref())?;
        let base = self.base.map(|first| if first == 0 { Base::Zero } else { Base::One });
        read_text(py, self.text, move |text| read(text, format, base).map_err(refused))
    }

    fn read_queens(self, py: Python<'_>, problem: &Option<Py<Problem>>) -> PyResult<AnswerReading> {
        let problem = problem.as_ref().map(|problem| problem.clone_ref(py));
        self.read(py, move |text, format, base| {
            AnswerReader::new().format(format).base(base).problem(inner(&problem)).read(text)
        })
    }
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    asked: Asked,
    problem: Option<Py<Problem>>,
    settings: Settings,
) -> PyResult<Report> {
    let judge = if asked.all { queens::check_all } else { queens::check };
    let AnswerReading { answer, read_as, passed_over, .. } = asked.read_queens(py, &problem)?;
    let report = job::run(py, &settings, |options| judge(inner(&problem), &answer, options))?;
    let faults = report.faults().iter().map(|fault| Fault {
        kind: fault.kind().name(),
        message: fault.to_string(),
        index: fault.index(),
        squares: pairs(fault.squares()),
        missing: fault.missing().map(|solution| Solution::Columns(solution.columns().to_vec())),
    });
    Ok(Report {
        faults: faults.collect(),
        truncated: report.is_truncated(),
        diagnosis: report.diagnosis().map(ToString::to_string),
        read_as: read_as.name(),
        passed_over,
        pictures: Pictures(Box::new(move || {
            Picture::some_of(render::Picture::verdict(inner(&problem), &answer, &report))
        })),
    })
}

/// The placements of an answer as they stand.
#[pyfunction]
pub fn placements(
    py: Python<'_>,
    asked: Asked,
    problem: Option<Py<Problem>>,
) -> PyResult<Vec<Picture>> {
    let (answer, problem) = (asked.read_queens(py, &problem)?.answer, inner(&problem));
    if let Some(n) = problem.map(queens::Problem::size)
        && let Some(rows) = answer.iter().map(|attempt| attempt.size()).find(|&rows| rows != n)
    {
        return Err(bad_input(format_args!("a placement has {rows} rows, and the board has {n}")));
    }
    py.detach(|| Picture::some_of(answer.iter().map(|it| render::Picture::placement(problem, it))))
}

fn inner(problem: &Option<Py<Problem>>) -> Option<&queens::Problem> {
    problem.as_ref().map(|problem| &problem.get().0)
}
