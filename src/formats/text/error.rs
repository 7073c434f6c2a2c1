//! Where and why a text could not be read.

use std::fmt;

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line of the text.
    pub line: usize,
    /// The row of the grid, from the top. One line can hold many rows.
    pub row: Option<usize>,
    /// The cell of that row, from the left.
    pub cell: Option<usize>,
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

/// A text that holds no readable grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {kind}")]
#[non_exhaustive]
pub struct TextError {
    /// Where the fault is.
    pub place: Place,
    /// What the fault is.
    pub kind: TextErrorKind,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextErrorKind {
    /// The bytes are no text at all.
    #[error("this is an image or another binary file; give the input as text")]
    Binary,
    /// The bytes break the encoding that they began in.
    #[error("the text is not valid {0}; save it again as UTF-8")]
    Encoding(&'static str),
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
}

impl TextErrorKind {
    pub(crate) fn at(self, place: Place) -> TextError {
        TextError { place, kind: self }
    }
}
