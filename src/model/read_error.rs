//! Where and why a position, a problem or an answer could not be read.

use std::fmt;

use super::Error;
use crate::base::words::{counted, excerpt};

/// A text that does not say one thing beyond doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is.
    pub place: Place,
    /// What the fault is.
    pub kind: ReadErrorKind,
}

/// A place in a text. Each number counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line of the text, or 0 for the text as a whole.
    pub line: usize,
    /// The row of the grid, from the top. One line can hold many rows.
    pub row: Option<usize>,
    /// The cell of that row, from the left.
    pub cell: Option<usize>,
}

/// What is wrong with a text, and what to do about it. Any text that it quotes is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The bytes are no text at all.
    #[error(
        "this is an image or another binary file; give text, since only a puzzle may be a picture"
    )]
    Binary,
    /// A cell or a label could not be decoded.
    #[error("this is not UTF-8, and cannot be read; save the file as UTF-8")]
    Encoding,
    /// A cell holds something outside the grid's alphabet.
    #[error("unknown cell `{found}`; expected {expected}")]
    UnknownCell {
        /// The start of the cell, safe to print.
        found: String,
        /// What a cell may hold.
        expected: &'static str,
    },
    /// The numbers beside the rows skip, repeat or are missing.
    #[error("the numbers beside the rows must count up or down, with one for every row")]
    RowLabels,
    /// The names of the rows, as in `board[3] =` or `a:`, put them in another order or direction.
    #[error("the names of the rows do not count from the top down; reorder or remove them")]
    RowNames,
    /// The labels of the columns are out of order, or differ above and below the grid.
    #[error("the labels of the columns must be in order, and alike above and below")]
    ColumnLabels,
    /// A grid starts inside a bracket that never closes.
    #[error("a bracket is never closed; is the text cut short?")]
    Unclosed,
    /// Brackets nest deeper than this limit.
    #[error("brackets nest deeper than the limit of {0}; remove the outer ones")]
    TooDeep(usize),
    /// A grid has more rows, or a row more cells, than this limit.
    #[error("the grid is larger than the limit of {0} cells a side; look for rows run together")]
    TooLarge(usize),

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

    /// The text is longer than [`Reading::MAX_BYTES`](crate::formats::chess::Reading::MAX_BYTES).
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

    /// The text reads well, but the problem that it states is not allowed.
    #[error(transparent)]
    Problem(Error),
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
    /// A board has other pieces than queens, and nothing says which are to be placed.
    #[error("the board has other pieces than queens; name the pieces to place")]
    UnnamedPieces,
    /// A screenshot cannot be read with confidence, for this reason.
    #[error("{0}")]
    Screenshot(String),
}

impl ReadErrorKind {
    pub(crate) fn unread(text: &str, could_be: &'static str) -> Self {
        Self::Unread { found: excerpt(text.trim()), could_be }
    }

    /// Whether the encoding, a cell, a label or a bracket is wrong.
    pub(crate) fn is_of_spelling(&self) -> bool {
        use ReadErrorKind::*;
        matches!(self, Binary | Encoding | UnknownCell { .. } | Unclosed | TooDeep(_) | TooLarge(_))
            || matches!(self, RowLabels | RowNames | ColumnLabels)
    }

    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place, kind: self }
    }

    pub(crate) fn on_line(self, line: usize) -> ReadError {
        self.at(Place::line(line))
    }
}

impl Place {
    pub(crate) fn line(line: usize) -> Self {
        Self { line, row: None, cell: None }
    }

    /// Adds a row, given by its index from 0.
    pub(crate) fn in_row(self, index: usize) -> Self {
        Self { row: Some(index + 1), ..self }
    }

    /// Adds a cell, given by its index from 0.
    pub(crate) fn in_cell(self, index: usize) -> Self {
        Self { cell: Some(index + 1), ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(row) = self.row {
            write!(f, ", row {row}")?;
        }
        if let Some(cell) = self.cell {
            write!(f, ", cell {cell}")?;
        }
        Ok(())
    }
}

impl ReadError {
    /// Moves the place of a fault in a part that starts on `line` to its place in the whole text.
    pub(crate) fn in_part_from(mut self, line: usize) -> Self {
        self.place.line = self.place.line.max(1) + line - 1;
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place.line {
            0 => self.kind.fmt(f),
            _ => write!(f, "{}: {}", self.place, self.kind),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        kind.on_line(0)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        ReadErrorKind::Problem(error).into()
    }
}
