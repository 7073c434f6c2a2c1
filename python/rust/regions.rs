//! Hints, grades and new puzzles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::queens::{PuzzleFormat, read_state, write_puzzle};
use queenside::regions::{self, Error, Grade, Request, State};
use queenside::render::{self, MAX_SHEET_BOARDS};

use crate::error::bad_input;
use crate::input::read_text;
use crate::job;
use crate::picture::Picture;
use crate::problem::{Pair, Problem, pairs};
use crate::settings::{Settings, choose};

#[derive(IntoPyObject)]
pub struct Hint {
    rule: &'static str,
    message: String,
    place: Vec<Pair>,
    remove: Vec<Pair>,
    because: Vec<Pair>,
    blocks: Vec<Vec<Pair>>,
    supposed: Vec<Pair>,
}

#[derive(IntoPyObject)]
pub struct Rating {
    grade: &'static str,
    score: u32,
    guesses: usize,
    rules: Vec<(&'static str, usize)>,
}

/// The size, the stars, the count, the grade and the seed.
type Wanted = (usize, usize, usize, Option<String>, u64);

#[pyfunction]
pub fn hints(
    py: Python<'_>,
    problem: &Problem,
    state: Option<PyBackedBytes>,
    all: bool,
    settings: Settings,
) -> PyResult<Vec<(Hint, Picture)>> {
    let (problem, size) = (&problem.0, problem.0.size());
    let state = state.map_or(Ok(State::default()), |text| {
        read_text(py, text, move |text| read_state(text, size).map_err(bad_input))
    })?;
    let found = job::run(py, &settings, |options| {
        let hints = regions::hints(problem, &state, options)?;
        hints.take(if all { usize::MAX } else { 1 }).collect::<Result<Vec<_>, Error>>()
    })?;
    let plain = |hint: &regions::Hint| {
        let fields = Hint {
            rule: hint.rule().name(),
            message: hint.to_string(),
            place: pairs(hint.place()),
            remove: pairs(hint.remove()),
            because: pairs(hint.because()),
            blocks: hint.blocks().iter().map(|block| pairs(block)).collect(),
            supposed: pairs(hint.supposed()),
        };
        Ok((fields, Picture(render::Picture::hint(problem, hint).map_err(bad_input)?)))
    };
    found.iter().map(plain).collect()
}

#[pyfunction]
pub fn grade(py: Python<'_>, problem: &Problem, settings: Settings) -> PyResult<Rating> {
    let rating = job::run(py, &settings, |options| regions::grade(&problem.0, options))?;
    let rules = rating.rules().iter().map(|&(rule, uses)| (rule.name(), uses)).collect();
    let (grade, score, guesses) = (rating.grade().name(), rating.score(), rating.guesses());
    Ok(Rating { grade, score, guesses, rules })
}

/// Each puzzle as JSON and as an address.
#[pyfunction]
pub fn generate(py: Python<'_>, wanted: Wanted, settings: Settings) -> PyResult<Vec<[String; 2]>> {
    let write = |puzzle| [PuzzleFormat::Json, PuzzleFormat::Link].map(|f| write_puzzle(puzzle, f));
    let puzzles = puzzles(py, wanted, &settings)?;
    Ok(puzzles.iter().map(write).collect())
}

#[pyfunction]
pub fn generate_sheet(py: Python<'_>, wanted: Wanted, settings: Settings) -> PyResult<String> {
    if wanted.2 > MAX_SHEET_BOARDS {
        return Err(bad_input(render::Error::TooManyBoards));
    }
    render::Picture::booklet(&puzzles(py, wanted, &settings)?).map_err(bad_input)
}

fn puzzles(
    py: Python<'_>,
    (size, stars, count, grade, seed): Wanted,
    settings: &Settings,
) -> PyResult<Vec<regions::Generated>> {
    let grade = grade.map(|name| choose("grade", &name, &Grade::ALL, Grade::name)).transpose()?;
    let request = Request::new(size).stars(stars).count(count).grade(grade).seed(seed);
    job::run(py, settings, |options| {
        regions::generate(&request, options)?.collect::<Result<_, _>>()
    })
}
