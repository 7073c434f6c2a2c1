//! What can be wrong with the text of a position.

use std::fmt;

use crate::formats::text::{Place, TextError, TextErrorKind};
use crate::words::counted;

/// A text that does not show one position beyond doubt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {kind}")]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is.
    pub place: Place,
    /// What the fault is.
    pub kind: ReadErrorKind,
}

/// What is wrong with the text of a position. Any text that it quotes is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The encoding, a cell, a label or a bracket is wrong.
    #[error(transparent)]
    Text(TextErrorKind),
    /// The text is longer than [`MAX_POSITION_BYTES`](super::MAX_POSITION_BYTES).
    #[error("the text is over the limit of 1 MB for one position")]
    TooLong,
    /// Nothing in the text looks like a board.
    #[error("found no board; expected FEN, or 8 rows of 8 cells such as `...R...p`")]
    NoBoard,
    /// The text shows a different board here, where only one is wanted.
    #[error("a second board starts here; give one board at a time")]
    SecondBoard,
    /// The board has this number of rows.
    #[error("the board has {}, not 8", counted(*.0, "row"))]
    Height(usize),
    /// A row has this number of cells.
    #[error("the row has {}, not 8", counted(*.0, "cell"))]
    Width(usize),
    /// The labels do not tell which way up the board is.
    #[error(
        "the labels may count rows or show Black's view; \
         add the letters of the files, or remove the numbers"
    )]
    Orientation,
    /// The text shows or names Black's view, but the board has no letters of its own to turn by.
    #[error("the board may be seen from Black's side; put the letters of the files right under it")]
    BlacksView,
    /// The text goes on to change the board, by moves or by code.
    #[error("this changes the board, and moves and code are not run; give the final position")]
    Changed,
    /// The text names a side to move, but not one for each board.
    #[error("it is unclear which side is to move; name one side for each board")]
    UnclearTurn,
    /// The second field of a FEN is this.
    #[error("the side to move is `{0}`; expected w or b")]
    Turn(String),
    /// The third field of a FEN is this.
    #[error("the castling rights are `{0}`; expected - or letters such as KQkq")]
    Castling(String),
    /// The fourth field of a FEN is this.
    #[error("the en passant square is `{0}`; expected - or a square on rank 3 or 6")]
    EnPassant(String),
    /// A row of a table has nothing in its column of positions, which counts from 1.
    #[error("column {0} holds no FEN")]
    EmptyColumn(usize),
}

impl ReadErrorKind {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place, kind: self }
    }
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        ReadErrorKind::Text(error.kind).at(error.place)
    }
}

/// Something that the reader mended or passed over, and that its user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A short row that held no piece was taken as 8 empty cells.
    Padded {
        /// The row.
        place: Place,
        /// How many cells it had.
        cells: usize,
    },
    /// A line above a list of positions was taken as its title, and got no answer.
    Title {
        /// The line.
        place: Place,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Padded { place, cells } => {
                write!(f, "{place}: the empty row has {}; padded it to 8", counted(cells, "cell"))
            }
            Self::Title { place } => write!(f, "{place}: skipped as a title"),
        }
    }
}
