//! A problem: any board, pieces and conditions.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::{ProblemReader, is_image, write_grid, write_link, write_problem};
use queenside::pieces::{Amount, Kind};
use queenside::queens::{self, Answer, Diagonal, Square};
use queenside::render::{self, replay_page};

use crate::error::exception;
use crate::input::{Item, army, format_named, item, read_text, refused};
use crate::job;
use crate::memory::expect_room;
use crate::picture::Picture;
use crate::settings::Settings;

/// What stands for a square in no region.
const HOLE: &str = "#";

/// What the largest screenshot takes while it is read.
const IMAGE_BYTES: usize = 512 << 20;

/// A row and a column.
pub type Pair = (usize, usize);

pub fn pair(square: Square) -> Pair {
    (square.row, square.column)
}

fn square((row, column): Pair) -> Square {
    Square::new(row, column)
}

/// Pieces from the name and the square of each.
fn pieces(named: Vec<(String, Pair)>) -> PyResult<Vec<(Kind, Square)>> {
    named.into_iter().map(|(name, at)| Ok((name.parse().map_err(exception)?, square(at)))).collect()
}

/// The letter of each kind, by its name.
#[pyfunction]
pub fn letters() -> Vec<(&'static str, char)> {
    Kind::ALL.iter().map(|kind| (kind.name(), kind.letter())).collect()
}

/// Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Reading {
    regions: bool,
    stars: Option<usize>,
    diagonals: Option<usize>,
    read_as: Option<String>,
    pieces: Option<String>,
    torus: bool,
}

impl Reading {
    pub fn reader(&self) -> PyResult<ProblemReader> {
        let reader = ProblemReader::new().format(format_named(self.read_as.as_deref())?);
        let reader = reader.regions(self.regions).stars(self.stars).diagonals(self.diagonals);
        Ok(reader.pieces(army(self.pieces.as_deref())?).torus(self.torus))
    }
}

/// Each problem of a text, or the exception that says why it cannot be read.
#[pyfunction]
pub fn read_each(py: Python<'_>, text: PyBackedBytes, reading: Reading) -> PyResult<Vec<Item>> {
    if is_image(&text) {
        return Ok(vec![item(py, None, Problem::read(py, text, reading))?]);
    }
    let reader = reading.reader()?;
    let all =
        read_text(py, text, move |text| reader.each(text).map(Vec::from_iter).map_err(exception))?;
    all.into_iter().map(|it| item(py, it.id, it.value.map(Problem).map_err(refused))).collect()
}

#[pyclass(frozen, eq, str = "{0}", module = "queenside._native")]
#[derive(PartialEq)]
pub struct Problem(pub queens::Problem);

#[pymethods]
impl Problem {
    #[new]
    fn read(py: Python<'_>, text: PyBackedBytes, reading: Reading) -> PyResult<Self> {
        let reader = reading.reader()?;
        if is_image(&text) {
            expect_room("reading this picture", IMAGE_BYTES)?;
            return job::run_or_leave(py, move || {
                reader.read_image(&text).map(Self).map_err(refused)
            });
        }
        read_text(py, text, move |text| reader.read(text).map(Self).map_err(refused))
    }

    fn with_pieces(&self, pieces: &str, torus: bool) -> PyResult<Self> {
        let problem = pieces.parse().and_then(|army| self.0.clone().with_pieces(army));
        problem.and_then(|problem| problem.on_torus(torus)).map(Self).map_err(exception)
    }

    fn with_stars(&self, stars: usize) -> PyResult<Self> {
        self.0.clone().with_stars(stars).map(Self).map_err(exception)
    }

    fn with_conditions(
        &self,
        given: Vec<(String, Pair)>,
        blocked: Vec<Pair>,
        rising: Vec<usize>,
        falling: Vec<usize>,
    ) -> PyResult<Self> {
        let rising = rising.into_iter().map(Diagonal::Rising);
        let diagonals = rising.chain(falling.into_iter().map(Diagonal::Falling));
        let problem = self.0.clone().with_given(pieces(given)?);
        let problem =
            problem.and_then(|problem| problem.with_blocked(blocked.into_iter().map(square)));
        problem.and_then(|problem| problem.with_excluded(diagonals)).map(Self).map_err(exception)
    }

    #[getter]
    fn has_range(&self) -> bool {
        self.0.army().parts().iter().any(|part| matches!(part.1, Amount::Between(..)))
    }

    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    #[getter]
    fn is_n_queens(&self) -> bool {
        self.0.is_n_queens()
    }

    #[getter]
    fn has_one_queen_a_row(&self) -> bool {
        self.0.has_one_queen_a_row()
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
        self.0.queens().iter().copied().map(pair).collect()
    }

    // A large board has 10⁸ squares, so Python asks row by row and can stop between.

    fn blocked_in(&self, row: usize) -> Vec<Pair> {
        self.row(row).filter(|&square| self.0.is_blocked(square)).map(pair).collect()
    }

    fn labels_in(&self, row: usize) -> Vec<&str> {
        let label = |square| self.0.region_label(self.0.region(square)?);
        self.row(row).map(|square| label(square).unwrap_or(HOLE)).collect()
    }

    fn contradiction(&self) -> Option<String> {
        self.0.contradiction().map(|fault| fault.to_string())
    }

    fn passed_over(&self) -> Option<String> {
        self.0.passed_over()
    }

    fn how_read(&self) -> Option<&str> {
        self.0.how_read()
    }

    /// The problem as a grid, as a link, or else as JSON.
    fn written(&self, py: Python<'_>, format: &str, settings: Settings) -> PyResult<String> {
        let mut text = Vec::new();
        job::run(py, &settings, |options| match format {
            "grid" => write_grid(&self.0, options, &mut text),
            "link" => write_link(&self.0, options, &mut text),
            _ => write_problem(&self.0, options, &mut text),
        })?;
        Ok(String::from_utf8(text)?)
    }

    /// The board with its given pieces, or else with these.
    fn picture(&self, placed: Option<Vec<(String, Pair)>>) -> PyResult<Picture> {
        let mut answer = Answer::new();
        if let Some(placed) = placed {
            answer.push_pieces(self.0.size(), self.0.width(), pieces(placed)?);
        }
        let placement = answer.get(0).map(|it| render::Picture::placement(Some(&self.0), it));
        placement
            .unwrap_or_else(|| render::Picture::problem(&self.0))
            .map(Picture)
            .map_err(exception)
    }

    fn replay_page(this: Py<Self>, py: Python<'_>, settings: Settings) -> PyResult<String> {
        let (options, _) = settings.start()?;
        job::run_or_leave(py, move || replay_page(&this.get().0, &options).map_err(exception))
    }
}

impl Problem {
    fn row(&self, row: usize) -> impl Iterator<Item = Square> {
        (0..self.0.width()).map(move |column| Square::new(row, column))
    }
}
