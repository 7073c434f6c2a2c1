//! Hints, grades and new puzzles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::queens::Error;
use queenside::regions::{self, Generated, Grade, Hint, Request, State};
use queenside::render::{self, Booklet};
use serde_json::json;

use crate::error::{bad_input, exception};
use crate::input::read_text;
use crate::job;
use crate::picture::Picture;
use crate::problem::Problem;
use crate::settings::{Settings, choose};

/// The size, the stars, the count, the grades and the seed.
type Wanted = (usize, usize, usize, Vec<String>, u64);

/// Each hint as JSON, with its picture.
#[pyfunction]
pub fn hints(
    py: Python<'_>,
    problem: &Problem,
    state: Option<PyBackedBytes>,
    all: bool,
    settings: Settings,
) -> PyResult<Vec<(String, Picture)>> {
    let (problem, size) = (&problem.0, problem.0.size());
    let state = match state {
        Some(text) => read_text(py, text, move |text| State::read(text, size).map_err(bad_input))?,
        None => problem.marks().map_err(|it| bad_input(format_args!("{it}; give the state")))?,
    };
    let found: Vec<Hint> = job::run(py, &settings, |options| {
        regions::hints(problem, &state, options)?.take(if all { usize::MAX } else { 1 }).collect()
    })?;
    let picture = |hint| render::Picture::hint(problem, hint).map(Picture).map_err(exception);
    found.iter().map(|hint| Ok((json!(hint).to_string(), picture(hint)?))).collect()
}

/// The rating, as JSON.
#[pyfunction]
pub fn grade(py: Python<'_>, problem: &Problem, settings: Settings) -> PyResult<String> {
    job::run(py, &settings, |options| Ok(json!(regions::grade(&problem.0, options)?).to_string()))
}

/// Each puzzle as JSON and as an address.
#[pyfunction]
pub fn generate(py: Python<'_>, wanted: Wanted, settings: Settings) -> PyResult<Vec<[String; 2]>> {
    Ok(puzzles(py, wanted, &settings)?
        .iter()
        .map(|it| [json!(it).to_string(), it.link()])
        .collect())
}

#[pyfunction]
pub fn generate_sheet(py: Python<'_>, wanted: Wanted, settings: Settings) -> PyResult<String> {
    render::Picture::require_room(wanted.2).map_err(exception)?;
    render::Picture::booklet(&puzzles(py, wanted, &settings)?).map_err(exception)
}

/// The page, and the numbers of the puzzles that have several solutions.
#[pyfunction]
pub fn booklet(
    py: Python<'_>,
    problems: Vec<Py<Problem>>,
    settings: Settings,
) -> PyResult<(String, Vec<usize>)> {
    job::run(py, &settings, |options| {
        Booklet::require_room(problems.len())?;
        let (mut booklet, mut ambiguous) = (Booklet::new(), Vec::new());
        for (number, problem) in (1..).zip(&problems) {
            let grade = booklet.add(&problem.get().0, options).map_err(|error| match error {
                Error::Stopped(_) => error,
                _ => Error::Invalid(format!("puzzle {number}: {error}")),
            })?;
            ambiguous.extend(grade.is_none().then_some(number));
        }
        Ok((booklet.html(), ambiguous))
    })
}

fn puzzles(
    py: Python<'_>,
    (size, stars, count, grades, seed): Wanted,
    settings: &Settings,
) -> PyResult<Vec<Generated>> {
    let grades =
        grades.iter().map(|name| choose("grade", name)).collect::<PyResult<Vec<Grade>>>()?;
    let request = Request::new(size).stars(stars).count(count).grades(grades).seed(seed);
    job::run(py, settings, |options| {
        regions::generate(&request, options)?.collect::<Result<_, _>>()
    })
}
