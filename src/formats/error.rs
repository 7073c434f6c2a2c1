//! Where and why a position, a problem or an answer could not be read.

use std::fmt;

use super::text::{Place, TextError, TextErrorKind, excerpt};
use crate::base::words::counted;
use crate::{pieces, queens};

/// A text that does not say one thing beyond doubt.
///
/// `P` is [`Place`] for chess, where every fault has one, and `Option<Place>` for Queens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError<P> {
    /// Where the fault is. `None` stands for the text as a whole.
    pub place: P,
    /// What the fault is.
    pub kind: ReadErrorKind,
}

/// What is wrong with a text, and what to do about it. Any text that it quotes is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The encoding, a cell, a label or a bracket is wrong.
    #[error(transparent)]
    Text(TextErrorKind),
    /// Two formats fit the text, and give it different meanings.
    #[error("the text reads one way as `{first}` and another as `{second}`; name the format")]
    #[non_exhaustive]
    Ambiguous {
        /// The name of one format.
        first: &'static str,
        /// The name of the other.
        second: &'static str,
    },
    /// A line is no part of the format, but says too much to be passed over.
    #[error("`{found}` could be {could_be}, but cannot be read as one; rewrite or remove it")]
    #[non_exhaustive]
    Unread {
        /// The start of the text in question.
        found: String,
        /// What it may be, such as "a placement".
        could_be: &'static str,
    },
    /// The text holds nothing of the kind that was wanted, which this names.
    #[error("found no {0}")]
    NotFound(&'static str),
    /// A word or a mark is out of place.
    #[error("expected {expected}, found {found}; correct or remove it")]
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

    /// The text is longer than [`MAX_POSITION_BYTES`](super::chess::MAX_POSITION_BYTES).
    #[error("the text is over the limit of 1 MB for one position; give a batch as one FEN a line")]
    TooLong,
    /// Nothing in the text looks like a chessboard.
    #[error("found no board; expected FEN, or 8 rows of 8 cells such as `...R...p`")]
    NoBoard,
    /// The text shows a different chessboard here, where only one is wanted.
    #[error("a second board starts here; give one board at a time")]
    SecondBoard,
    /// The chessboard has this number of rows.
    #[error("the board has {}, not 8; write every rank", counted(*.0, "row"))]
    Height(usize),
    /// A row of the chessboard has this number of cells.
    #[error("the row has {}, not 8; write one for each file", counted(*.0, "cell"))]
    Width(usize),
    /// The labels do not tell which way up the chessboard is.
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
    /// A game of PGN gives only its moves.
    #[error(
        "moves are not played, so no game without a FEN tag gets an answer; \
         export the positions as FEN"
    )]
    NoFenTag,
    /// This many entries of a batch in a row are bad, and the rest of it is left unread.
    #[error("stopped at the limit of {} in a row; give one FEN a line", counted(*.0, "bad line"))]
    TooManyFaults(usize),
    /// The text names a side to move, but not one for each board.
    #[error("it is unclear which side is to move; name one side for each board")]
    UnclearTurn,
    /// The position names no side to move, and a field of its record holds this, which may be one.
    #[error("`{0}` could be the side to move; name its field `turn`, or put the side in the FEN")]
    UnnamedTurn(String),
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
    #[error("column {0} holds no FEN; fill it in or remove the row")]
    EmptyColumn(usize),

    /// The text reads well, but the Queens problem that it states is not allowed.
    #[error(transparent)]
    Problem(queens::Error),
    /// A square is off the board.
    #[error(
        "square [{row}, {column}] is off the board of n = {size}, counting from {origin}; \
         correct the square or the size"
    )]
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
    #[error(
        "the grid is ragged: this row has {cells} cells, and others have {usual}; \
         give every row the same number"
    )]
    #[non_exhaustive]
    Ragged {
        /// The length of this row.
        cells: usize,
        /// The length of most rows.
        usual: usize,
    },
    /// A grid has more or fewer rows than columns.
    #[error(
        "the grid is not square: it is {columns} cells wide and {rows} high; \
         look for a missing or a spare row"
    )]
    #[non_exhaustive]
    NotSquare {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// A problem has more than one grid.
    #[error("a second grid starts here, and a problem has only one; give one at a time")]
    SecondGrid,
    /// An answer is a number of solutions, and nothing says what they are solutions of.
    #[error("this reads as a count of solutions; name the problem that it is for")]
    CountWithoutProblem,
    /// [`read_problem`](super::queens::read_problem) met a grid for
    /// [`read_regions`](super::queens::read_regions).
    #[error("this looks like a grid of regions, not of `Q`, `.` and `x`")]
    LooksLikeRegions,
    /// The text reads well, but the problem for other pieces that it states is not allowed.
    #[error(transparent)]
    Pieces(pieces::Error),
}

impl ReadErrorKind {
    pub(crate) fn unread(text: &str, could_be: &'static str) -> Self {
        Self::Unread { found: excerpt(text.trim()), could_be }
    }

    pub(crate) fn at<P: From<Place>>(self, place: Place) -> ReadError<P> {
        ReadError { place: place.into(), kind: self }
    }

    pub(crate) fn on_line<P: From<Place>>(self, line: usize) -> ReadError<P> {
        self.at(Place::line(line))
    }
}

impl<P: Copy + Into<Option<Place>>> fmt::Display for ReadError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place.into() {
            Some(place) => write!(f, "{place}: {}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

impl<P: Copy + Into<Option<Place>> + fmt::Debug> std::error::Error for ReadError<P> {}

impl<P: From<Place>> From<TextError> for ReadError<P> {
    fn from(error: TextError) -> Self {
        ReadErrorKind::Text(error.kind).at(error.place)
    }
}

impl From<ReadErrorKind> for ReadError<Option<Place>> {
    fn from(kind: ReadErrorKind) -> Self {
        Self { place: None, kind }
    }
}

impl From<queens::Error> for ReadError<Option<Place>> {
    fn from(error: queens::Error) -> Self {
        ReadErrorKind::Problem(error).into()
    }
}
