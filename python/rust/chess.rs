//! The questions about a chess position. Each takes microseconds once it is read.

use pyo3::prelude::*;
use queenside::board::{Bitboard, Square};
use queenside::captures::{self, RookMethod};
use queenside::formats::chess::{PositionFormat, Reading, read_position_as};

use crate::error::bad_input;
use crate::input::{format_named, refused};
use crate::settings::choose;

const ROOK_METHODS: [(&str, RookMethod); 2] =
    [("bitboards", RookMethod::Bitboards), ("walk", RookMethod::Walk)];

#[derive(IntoPyObject)]
struct Attacks {
    square: String,
    piece: Option<char>,
    white: Vec<String>,
    black: Vec<String>,
    xray: Vec<String>,
    pinned_by: Option<String>,
    pins: Vec<String>,
    hanging: bool,
    en_passant: Vec<String>,
}

#[pyclass(frozen, module = "queenside._native")]
pub struct Position(Reading);

#[pymethods]
impl Position {
    #[new]
    fn read(py: Python<'_>, text: &[u8], read_as: Option<&str>) -> PyResult<Self> {
        let format = read_as.map(format_named::<PositionFormat>).transpose()?;
        py.detach(|| read_position_as(text, format)).map(Self).map_err(refused)
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().map(ToString::to_string).collect()
    }

    fn occupied(&self) -> Vec<String> {
        names(self.0.position.board.occupied())
    }

    fn rook_captures(&self, method: &str) -> PyResult<Vec<String>> {
        let answer =
            captures::rook(&self.0.position.board, choose("method", method, &ROOK_METHODS)?);
        Ok(names(answer.map_err(bad_input)?.captures()))
    }

    fn captures(&self, pseudo_legal: bool, uci: bool) -> Vec<String> {
        let find =
            if pseudo_legal { captures::pseudo_legal_captures } else { captures::legal_captures };
        let found = find(&self.0.position);
        let found: Vec<_> = if uci { found.uci().collect() } else { found.collect() };
        found.iter().map(ToString::to_string).collect()
    }

    fn attacks(&self, square: &str) -> PyResult<Attacks> {
        let square: Square =
            square.parse().map_err(|error| bad_input(format_args!("{square:?}: {error}")))?;
        let found = captures::attacks_in(&self.0.position, square);
        Ok(Attacks {
            square: square.to_string(),
            piece: found.piece.map(|piece| piece.letter()),
            white: names(found.white),
            black: names(found.black),
            xray: names(found.xray),
            pinned_by: found.pinned_by.map(|square| square.to_string()),
            pins: names(found.pins),
            hanging: found.hanging,
            en_passant: names(found.en_passant),
        })
    }
}

fn names(squares: Bitboard) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}
