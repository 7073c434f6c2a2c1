//! The cells of a drawn board, which problems and answers share.

use crate::formats::text::{Alphabet, Grid};
use crate::model::{MAX_PUZZLE_SIZE, ReadError, ReadErrorKind};

pub(super) const QUEEN_SYMBOLS: [char; 5] = ['Q', 'q', '♛', '♕', '👑'];
/// What else may draw a piece of a region puzzle.
pub(super) const STAR_SYMBOLS: [char; 4] = ['*', '★', '☆', '⭐'];

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Free,
    /// A dark square of a chequered board.
    Dark,
    Queen,
    Blocked,
}

impl Alphabet for Cell {
    type Cell = Self;

    const EXPECTED: &'static str = "`Q` for a queen, `.` or `_` if free, `x` or `#` if blocked";
    const MAX_SIDE: usize = MAX_PUZZLE_SIZE;
    const EMPTY: Option<Self> = Some(Self::Free);

    fn symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '_' | '-' | '□' | '◻' | '⬜' | '⭘' => Some(Self::Free),
            '■' | '◼' | '⬛' => Some(Self::Dark),
            'x' | 'X' | '#' | '×' => Some(Self::Blocked),
            _ => QUEEN_SYMBOLS.contains(&symbol).then_some(Self::Queen),
        }
    }
}

/// The columns of the cells of one kind.
pub(super) fn columns(row: &[Cell], kind: Cell) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&column| row[column] == kind)
}

/// What stands between and around the cells of a row.
pub fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|/[](){}\"'`\x1e".contains(symbol)
}

pub(super) fn require_square<C>(grid: &Grid<C>) -> Result<(), ReadError> {
    match (grid.height(), require_rectangle(grid)?) {
        (rows, columns) if rows == columns => Ok(()),
        (rows, columns) => {
            Err(ReadErrorKind::NotSquare { rows, columns }.on_line(grid.place(0).line))
        }
    }
}

/// The length that all rows must have.
pub fn require_rectangle<C>(grid: &Grid<C>) -> Result<usize, ReadError> {
    let mut lengths: Vec<usize> = grid.rows().map(<[_]>::len).collect();
    lengths.sort_unstable();
    let usual = lengths.get(grid.height() / 2).copied().unwrap_or(0);
    match grid.rows().map(<[_]>::len).enumerate().find(|&(_, cells)| cells != usual) {
        Some((row, cells)) => Err(ReadErrorKind::Ragged { cells, usual }.at(grid.place(row))),
        None => Ok(usual),
    }
}

/// The refusal of a grid that has `*` and no other filler.
pub fn star_in_doubt<C>(grid: &Grid<C>) -> ReadError {
    let message = "`*` may mean free or blocked here; write `.` if free and `x` if blocked";
    ReadErrorKind::Inconsistent(message.into()).on_line(grid.place(0).line)
}
