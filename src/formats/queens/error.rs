//! Where and why a problem or an answer could not be read.

use std::fmt;

use crate::formats::text::{Place, TextError, TextErrorKind};
use crate::queens;

/// A text that is no problem, or no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is, unless it is the text as a whole.
    pub place: Option<Place>,
    /// What the fault is.
    pub kind: ReadErrorKind,
}

/// What is wrong with a problem or an answer. Excerpts of the text are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A grid is unreadable.
    #[error(transparent)]
    Text(TextErrorKind),
    /// The text reads well, but the problem that it states is not allowed.
    #[error(transparent)]
    Problem(queens::Error),
    /// The text holds nothing of the kind that was wanted, which this names.
    #[error("found no {0}")]
    NotFound(&'static str),
    /// A word or a mark is out of place.
    #[error("expected {expected}, found {found}")]
    #[non_exhaustive]
    Unexpected {
        /// What may stand here.
        expected: &'static str,
        /// What does.
        found: String,
    },
    /// A file lacks a part, or its parts disagree.
    #[error("{0}")]
    Inconsistent(String),
    /// A square is off the board.
    #[error("square [{row}, {column}] is off the board of n = {size}, counting from {origin}")]
    #[non_exhaustive]
    OffBoard {
        /// The row, as written.
        row: i64,
        /// The column, as written.
        column: i64,
        /// The size of the board.
        size: usize,
        /// The number of the first row and column in this format.
        origin: i64,
    },
    /// A row is longer or shorter than the others.
    #[error("the grid is ragged: this row has {cells} cells, and others have {usual}")]
    #[non_exhaustive]
    Ragged {
        /// The length of this row.
        cells: usize,
        /// The length of most rows.
        usual: usize,
    },
    /// A grid has more or fewer rows than columns.
    #[error("the grid is not square: it is {columns} cells wide and {rows} high")]
    #[non_exhaustive]
    NotSquare {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// A problem has more than one grid.
    #[error("a second grid starts here, and a problem has only one")]
    SecondGrid,
    /// [`read_problem`](super::read_problem) met a grid for [`read_regions`](super::read_regions).
    #[error("this looks like a grid of regions, not of `Q`, `.` and `x`")]
    LooksLikeRegions,
}

impl ReadErrorKind {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), kind: self }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        self.at(Place::line(line))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        Self { place: None, kind }
    }
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        ReadErrorKind::Text(error.kind).at(error.place)
    }
}

impl From<queens::Error> for ReadError {
    fn from(error: queens::Error) -> Self {
        ReadErrorKind::Problem(error).into()
    }
}
