//! The names of pieces, squares and captures as Python's strings. Making them anew would take
//! longer than finding the answers.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};
use queenside::board::{Bitboard, Piece, Square};
use queenside::captures::Capture;

use crate::error::bad_input;

type Name = PyOnceLock<Py<PyString>>;

static PIECES: [Name; 128] = [const { Name::new() }; 128];
static SQUARES: [Name; 64] = [const { Name::new() }; 64];
static CAPTURES: [[Name; 64]; 64] = [const { [const { Name::new() }; 64] }; 64];

pub fn piece(py: Python<'_>, piece: Piece) -> &Bound<'_, PyString> {
    let letter = piece.letter();
    PIECES[letter as usize].get_or_init(py, || name(py, letter).unbind()).bind(py)
}

pub fn square(py: Python<'_>, square: Square) -> &Bound<'_, PyString> {
    SQUARES[index(square)].get_or_init(py, || name(py, square).unbind()).bind(py)
}

pub fn squares(py: Python<'_>, squares: Bitboard) -> PyResult<Bound<'_, PyList>> {
    if squares.is_empty() {
        return Ok(PyList::empty(py));
    }
    PyList::new(py, squares.iter().map(|each| square(py, each)))
}

pub fn capture(py: Python<'_>, capture: Capture) -> Bound<'_, PyString> {
    if capture.promotion.is_some() {
        return name(py, capture);
    }
    let kept = &CAPTURES[index(capture.from)][index(capture.to)];
    kept.get_or_init(py, || name(py, capture).unbind()).bind(py).clone()
}

pub fn read_square(name: &str) -> PyResult<Square> {
    name.parse().map_err(|error| bad_input(format_args!("{name:?}: {error}")))
}

fn name(py: Python<'_>, named: impl ToString) -> Bound<'_, PyString> {
    PyString::new(py, &named.to_string())
}

fn index(square: Square) -> usize {
    8 * square.row() + square.column()
}
