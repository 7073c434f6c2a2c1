//! Other pieces and boards.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::NamedFormat;
use queenside::formats::pieces::{
    AnswerReader, AnswerReading, ProblemReader, Question, write_dimacs,
};
use queenside::pieces::{self, Army, Kind};
use queenside::queens::Square;
use queenside::render;

use crate::check::{Asked, Fault, Pictures, Report};
use crate::error::{Raise, bad_input};
use crate::input::{read_text, refused};
use crate::job;
use crate::picture::{MOST_PICTURES, Picture};
use crate::problem::{Pair, Problem, Reading, pairs};
use crate::search::{Solution, Solutions};
use crate::settings::Settings;

/// The name of a kind, and a square.
pub type Placed<Name> = (Name, Pair);

#[derive(IntoPyObject)]
pub enum Either {
    Queens(Problem),
    Pieces(Board),
}

/// Reads a problem for the engines that suit it.
#[pyfunction]
pub fn read_question(
    py: Python<'_>,
    text: PyBackedBytes,
    reading: Reading,
    pieces: Option<&str>,
    torus: bool,
) -> PyResult<Either> {
    let army = pieces.map(army).transpose()?;
    let reader = ProblemReader::new(reading.reader()?).pieces(army).torus(torus);
    Ok(match read_text(py, text, move |text| reader.read(text).map_err(refused))? {
        Question::Queens(problem) => Either::Queens(Problem(problem)),
        Question::Pieces(problem) => Either::Pieces(Board(problem)),
    })
}

/// Judges an answer on `board`, or else on that of its first placement.
#[pyfunction]
pub fn check_pieces(
    py: Python<'_>,
    asked: Asked,
    board: Option<&Board>,
    rules: (String, bool),
    settings: Settings,
) -> PyResult<Report> {
    let (army, is_torus) = (army(&rules.0)?, rules.1);
    let judge = if asked.all { pieces::check_all } else { pieces::check };
    let board = board.map(|board| board.0.clone());
    let (problem, reading) = asked.read(py, move |text, format, base| {
        let reader = AnswerReader::new().format(format).base(base);
        match board {
            Some(problem) => reader.read(text, &problem).map(|reading| (problem, reading)),
            None => reader.read_alone(text, army).map(|(flat, it)| (flat.on_torus(is_torus), it)),
        }
    })?;
    let AnswerReading { answer, read_as, passed_over, .. } = reading;
    let report = job::run(py, &settings, |options| judge(&problem, &answer, options))?;
    let faults = report.faults().iter().map(|fault| Fault {
        kind: fault.kind().name(),
        message: fault.to_string(),
        index: fault.index(),
        squares: pairs(fault.squares()),
        missing: fault.missing().map(|found| solution(&problem, found)),
    });
    Ok(Report {
        faults: faults.collect(),
        truncated: report.is_truncated(),
        diagnosis: report.diagnosis(),
        read_as: read_as.name(),
        passed_over,
        pictures: Pictures(Box::new(move || {
            Picture::some_of(render::Picture::verdict_on_pieces(&problem, &answer, &report).map(Ok))
        })),
    })
}

#[pyclass(frozen, eq, hash, str = "{0}", module = "queenside._native")]
#[derive(PartialEq, Hash)]
pub struct Board(pieces::Problem);

#[pymethods]
impl Board {
    #[new]
    fn on_board_of(board: &Problem, pieces: &str, torus: bool) -> PyResult<Self> {
        let problem =
            pieces::Problem::on_board_of(&board.0, army(pieces)?).map_err(Raise::raise)?;
        Ok(Self(problem.on_torus(torus)))
    }

    fn with_conditions(&self, given: Vec<Placed<String>>, blocked: Vec<Pair>) -> PyResult<Self> {
        let problem = self.0.clone().with_given(kinds(given)?);
        let problem =
            problem.and_then(|problem| problem.with_blocked(blocked.into_iter().map(square)));
        problem.map(Self).map_err(Raise::raise)
    }

    #[getter]
    fn sides(&self) -> Pair {
        (self.0.height(), self.0.width())
    }

    /// The count in decimal, which is how a number of any size gets across.
    fn count(&self, py: Python<'_>, settings: Settings) -> PyResult<String> {
        Ok(job::run(py, &settings, |options| pieces::count(&self.0, options))?
            .solutions()
            .to_string())
    }

    fn most(&self, py: Python<'_>, settings: Settings) -> PyResult<Option<usize>> {
        job::run(py, &settings, |options| pieces::most(&self.0, options))
    }

    fn solve(&self, py: Python<'_>, settings: Settings) -> PyResult<Option<Solution>> {
        let found = job::run(py, &settings, |options| pieces::solve(&self.0, options))?;
        Ok(found.map(|found| solution(&self.0, &found)))
    }

    fn solutions(&self, py: Python<'_>, settings: Settings) -> PyResult<Solutions> {
        // Finding the most pieces may take long, so it must be open to Ctrl-C.
        let started = settings.start()?;
        let source = job::run_started(py, &settings, &started, |options| {
            pieces::solutions(&self.0, options)
        })?;
        let (problem, squares) = (self.0.clone(), self.0.height() * self.0.width());
        let source = source.map(move |found| Ok(solution(&problem, &found?)));
        Solutions::ahead(source, squares, started.1)
    }

    fn dimacs(&self, py: Python<'_>, settings: Settings) -> PyResult<String> {
        let mut text = Vec::new();
        job::run(py, &settings, |options| write_dimacs(&self.0, options, &mut text))?;
        String::from_utf8(text).map_err(bad_input)
    }

    fn picture(&self, pieces: Option<Vec<Placed<String>>>) -> PyResult<Picture> {
        let (height, width) = self.sides();
        let found = pieces.map(kinds).transpose()?;
        Ok(Picture(match found.map(|own| pieces::Arrangement::new(height, width, own)) {
            Some(found) => render::Picture::arrangement(&self.0, &found),
            None => render::Picture::of_pieces(&self.0),
        }))
    }

    /// The placements of an answer as they stand.
    fn placements(&self, py: Python<'_>, asked: Asked) -> PyResult<Vec<Picture>> {
        let problem = self.0.clone();
        let reading = asked.read(py, move |text, format, base| {
            AnswerReader::new().format(format).base(base).read(text, &problem)
        })?;
        let picture = |found: &pieces::Arrangement| match (found.height(), found.width()) {
            sides if sides == self.sides() => {
                Ok(Picture(render::Picture::arrangement(&self.0, found)))
            }
            (height, width) => Err(bad_input(format_args!(
                "a placement of {height} x {width} is not for {}",
                self.0
            ))),
        };
        reading.answer.arrangements().iter().take(MOST_PICTURES).map(picture).collect()
    }
}

/// The letter of each kind, by its name.
#[pyfunction]
pub fn letters() -> Vec<(&'static str, char)> {
    Kind::ALL.iter().map(|kind| (kind.name(), kind.letter())).collect()
}

fn army(text: &str) -> PyResult<Army> {
    text.parse::<Army>().map_err(Raise::raise)
}

fn square((row, column): Pair) -> Square {
    Square::new(row, column)
}

fn kinds(pieces: Vec<Placed<String>>) -> PyResult<Vec<(Kind, Square)>> {
    let piece = |(name, pair): Placed<String>| {
        Ok((name.parse::<Kind>().map_err(Raise::raise)?, square(pair)))
    };
    pieces.into_iter().map(piece).collect()
}

fn solution(problem: &pieces::Problem, found: &pieces::Arrangement) -> Solution {
    if problem.has_one_queen_a_row() {
        return Solution::Columns(found.pieces().map(|(_, square)| square.column as u32).collect());
    }
    let pieces = found.pieces().map(|(kind, square)| (kind.name(), (square.row, square.column)));
    Solution::Pieces((found.height(), found.width(), pieces.collect()))
}
