//! Reads an answer, to judge it or to draw it.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::AnswerReader;
use queenside::queens::{self, Answer, Base, Report};
use queenside::render;
use serde_json::json;

use crate::error::bad_input;
use crate::input::{Item, army, format_named, item, read_text, refused};
use crate::job;
use crate::picture::Picture;
use crate::problem::{Pair, Problem, Reading};
use crate::settings::Settings;

/// An answer, and how to take it. Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Asked {
    text: PyBackedBytes,
    problem: Option<Py<Problem>>,
    read_as: Option<String>,
    base: Option<u8>,
    pieces: Option<String>,
    torus: bool,
}

impl Asked {
    /// The reader, which has yet to get the problem.
    fn reader(&self) -> PyResult<AnswerReader<'static>> {
        let base = self.base.map(|first| if first == 0 { Base::Zero } else { Base::One });
        let reader = AnswerReader::new().format(format_named(self.read_as.as_deref())?).base(base);
        Ok(reader.pieces(army(self.pieces.as_deref())?).torus(self.torus))
    }

    fn read(self, py: Python<'_>) -> PyResult<(Option<Py<Problem>>, Answer)> {
        let reader = self.reader()?;
        read_text(py, self.text, move |text| {
            let answer = reader.problem(inner(&self.problem)).read(text).map_err(refused)?;
            Ok((self.problem, answer))
        })
    }
}

/// A report, with what its pictures need. Those are made only if they are asked for.
#[pyclass(frozen, module = "queenside._native")]
pub struct Verdict {
    problem: Option<Py<Problem>>,
    answer: Answer,
    report: Report,
}

impl Verdict {
    fn of(
        py: Python<'_>,
        (problem, answer): (Option<Py<Problem>>, Answer),
        all: bool,
        settings: &Settings,
    ) -> PyResult<Self> {
        let judge = if all { queens::check_all } else { queens::check };
        let report = job::run(py, settings, |options| judge(inner(&problem), &answer, options))?;
        Ok(Self { problem, answer, report })
    }
}

#[pymethods]
impl Verdict {
    #[new]
    fn check(py: Python<'_>, asked: Asked, all: bool, settings: Settings) -> PyResult<Self> {
        Self::of(py, asked.read(py)?, all, &settings)
    }

    fn json(&self) -> String {
        json!(self.report).to_string()
    }

    fn share(&self, py: Python<'_>) -> Option<String> {
        py.detach(|| self.report.share())
    }

    /// The height and the width of the board, if the JSON gives a missing solution as its pieces.
    fn sides(&self) -> Option<Pair> {
        let problem = inner(&self.problem).or(self.answer.problem())?;
        let has_columns = problem.is_n_queens() || problem.has_one_queen_a_row();
        (!has_columns).then(|| (problem.size(), problem.width()))
    }

    fn draw(&self, py: Python<'_>) -> PyResult<Vec<Picture>> {
        let Self { problem, answer, report } = self;
        py.detach(|| Picture::some_of(render::Picture::verdict(inner(problem), answer, report)))
    }
}

/// The verdict on each line of problem and answer, or the exception that says why it has none.
#[pyfunction]
pub fn check_each(
    py: Python<'_>,
    asked: Asked,
    reading: Reading,
    all: bool,
    settings: Settings,
) -> PyResult<Vec<Item>> {
    let (reader, problems) = (asked.reader()?, reading.reader()?);
    let entries = read_text(py, asked.text, move |text| {
        Ok(Vec::from_iter(reader.problem(inner(&asked.problem)).each(problems, text)))
    })?;
    let judge = |answer| Verdict::of(py, (None, answer), all, &settings);
    entries
        .into_iter()
        .map(|it| item(py, it.id, it.value.map_err(refused).and_then(judge)))
        .collect()
}

/// The placements of an answer as they stand.
#[pyfunction]
pub fn placements(py: Python<'_>, asked: Asked) -> PyResult<Vec<Picture>> {
    let (problem, answer) = asked.read(py)?;
    let (problem, mut sides) = (inner(&problem), answer.iter().map(|it| (it.size(), it.width())));
    if let Some(problem) = problem
        && let Some((height, width)) = sides.find(|&own| own != (problem.size(), problem.width()))
    {
        return Err(bad_input(format_args!(
            "a placement of {height} x {width} is not for {problem}"
        )));
    }
    py.detach(|| Picture::some_of(answer.iter().map(|it| render::Picture::placement(problem, it))))
}

fn inner(problem: &Option<Py<Problem>>) -> Option<&queens::Problem> {
    problem.as_ref().map(|problem| &problem.get().0)
}
