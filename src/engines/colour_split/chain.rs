//! Chains of terms, in which each shares a table with the one before.
//!
//! A colour's count depends on the pattern of its rows, and not on where the pattern lies. So repeat
//! the rows of a term below the board, and slide the board down over them. In each *window*, one
//! more row has moved from the top to the bottom. The colour that lacks this row keeps its table.
//!
//! ```text
//!     row         0 1 2 3 4 5 6 7 8 9 10
//!     window 0    L D D L L D D L             new tables: light and dark
//!     window 1      D D L L D D L L           light
//!     window 2        D L L D D L L D         dark
//!     window 3          L L D D L L D D       dark
//! ```
//!
//! An odd window starts on an odd row, so it stands for the term that has it upside down.

use super::board::{LineSet, first_lines};
use crate::base::ones;

/// The rows `lines` of a board of this size, with those above `window` moved below the board.
pub fn slid(lines: LineSet, window: usize, size: usize) -> LineSet {
    let moved = lines & first_lines(window);
    (lines ^ moved) | moved << size
}

/// The rows of the term that `window` stands for, if window 0 has the rows `lines`.
pub fn seen_through(lines: LineSet, window: usize, size: usize) -> LineSet {
    let on_board = |row: usize| match window % 2 {
        0 => (row + size - window) % size,
        _ => (window + size - 1 - row) % size,
    };
    ones(lines).map(|row| 1 << on_board(row)).sum()
}
