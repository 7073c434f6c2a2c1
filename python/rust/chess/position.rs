//! One position.

use pyo3::prelude::*;
use pyo3::types::PyList;
use queenside::board::{Piece, Role, Side};
use queenside::captures::{self, RookAnswer, RookMethod};
use queenside::formats::ReadError;
use queenside::formats::chess::{PositionFormat, Reading, read_position};
use queenside::render::{self, walk_page};

use super::names;
use super::question::Question;
use crate::error::bad_input;
use crate::input::{format_named, refused};
use crate::picture::Picture;
use crate::settings::choose;

pub fn read(text: &[u8], format: Option<PositionFormat>) -> Result<Reading, ReadError> {
    format.map_or_else(|| read_position(text), |format| format.read(text))
}

#[pyclass(frozen, module = "queenside._native")]
pub struct Position(Reading);

#[pymethods]
impl Position {
    #[new]
    fn read(py: Python<'_>, text: &[u8], read_as: Option<&str>) -> PyResult<Self> {
        let format = format_named(read_as)?;
        py.detach(|| read(text, format)).map(Self).map_err(refused)
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().map(ToString::to_string).collect()
    }

    fn answer<'py>(&self, py: Python<'py>, question: Question) -> PyResult<Bound<'py, PyAny>> {
        question.answer(&self.0.position).into_object(py)
    }

    fn rook_captures<'py>(&self, py: Python<'py>, method: &str) -> PyResult<Bound<'py, PyList>> {
        names::squares(py, self.rook(choose("method", method)?)?.captures())
    }

    /// Whether it can be neither a board of queens, which has nothing else, nor a grid of regions,
    /// which has no empty square.
    fn is_surely_chess(&self) -> bool {
        let board = &self.0.position.board;
        let queens = board.squares_of(Piece::new(Side::White, Role::Queen));
        (queens.len() + 1..64).contains(&board.occupied().len())
    }

    fn picture(&self, show: Option<&str>, square: Option<&str>) -> PyResult<Picture> {
        let (position, board) = (&self.0.position, &self.0.position.board);
        Ok(Picture(match (show, square.map(names::read_square).transpose()?) {
            (Some(_), Some(_)) => return Err(bad_input("give either show or square, not both")),
            (None, Some(square)) => render::Picture::attacks(position, square),
            (None, None) => render::Picture::position(board),
            (Some("rook"), None) => render::Picture::rook(board, &self.rook(RookMethod::Walk)?),
            (Some("threats"), None) => render::Picture::threats(position),
            (Some("captures"), None) => {
                render::Picture::captures(position, captures::legal_captures(position))
            }
            (Some(other), None) => {
                return Err(bad_input(format_args!(
                    "show is {other:?}; expected one of captures, threats, rook"
                )));
            }
        }))
    }

    fn walk_page(&self) -> PyResult<String> {
        walk_page(&self.0.position.board).map_err(bad_input)
    }
}

impl Position {
    fn rook(&self, method: RookMethod) -> PyResult<RookAnswer> {
        captures::rook(&self.0.position.board, method).map_err(bad_input)
    }
}
