//! Hints, grades and new puzzles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::regions::{self, Generated, Grade, Hint, Request, State};
use queenside::render;
use serde_json::json;

use crate::error::{bad_input, exception};
use crate::input::read_text;
use crate::job;
use crate::picture::Picture;
use crate::problem::Problem;
use crate::settings::{Settings, choose};

/// The size, the stars, the count, the grade and the seed.
type Wanted = (usize, usize, usize, Option<String>, u64);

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
    let state = state.map_or(Ok(State::default()), |text| {
        read_text(py, text, move |text| State::read(text, size).map_err(bad_input))
    })?;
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

fn puzzles(
    py: Python<'_>,
    (size, stars, count, grade, seed): Wanted,
    settings: &Settings,
) -> PyResult<Vec<Generated>> {
    let grade = grade.map(|name| choose::<Grade>("grade", &name)).transpose()?;
    let request = Request::new(size).stars(stars).count(count).grade(grade).seed(seed);
    job::run(py, settings, |options| {
        regions::generate(&request, options)?.collect::<Result<_, _>>()
    })
}
