//! What the colour split needs to know of a problem: the lines to fill and the open squares.

use crate::base::ones;

/// A set of rows, or of columns: bit i is line i.
pub(crate) type LineSet = u64;

/// The even lines, and the odd ones.
pub const PARITIES: [LineSet; 2] = [0x5555_5555_5555_5555, 0xaaaa_aaaa_aaaa_aaaa];

pub fn first_lines(count: usize) -> LineSet {
    (1 << count) - 1
}

/// A board of at most 32 columns. A given queen takes her row and column away, and closes her
/// diagonals, so the count never meets her.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitBoard {
    pub size: usize,
    /// The rows that still need a queen.
    pub rows: LineSet,
    /// The columns that still need a queen.
    pub columns: LineSet,
    /// For each row, the columns in which it may have its queen.
    pub open: Vec<LineSet>,
}

impl SplitBoard {
    pub fn plain(size: usize) -> Self {
        let all = first_lines(size);
        Self { size, rows: all, columns: all, open: vec![all; size] }
    }

    /// This board with open rows added at the bottom, for a chain to slide over.
    pub fn with_more_rows(&self, count: usize) -> Self {
        let (mut board, height) = (self.clone(), self.open.len());
        board.rows |= first_lines(count) << height;
        board.open.resize(height + count, self.columns);
        board
    }

    /// The board that is left once a queen stands on this square, if she may.
    pub fn with_queen(mut self, row: usize, column: usize) -> Option<Self> {
        let queen = 1 << column;
        if self.open[row] & queen == 0 {
            return None;
        }
        for (other, open) in self.open.iter_mut().enumerate() {
            let distance = other.abs_diff(row);
            *open &= !(queen | queen << distance | queen >> distance);
        }
        self.open[row] = 0;
        self.rows ^= 1 << row;
        self.columns ^= queen;
        Some(self)
    }

    /// The number of queens that are still to place.
    pub fn queens(&self) -> usize {
        self.rows.count_ones() as usize
    }

    /// The members of `lines` that have this parity, the most central first and the lower first
    /// of two equals.
    pub fn central_first(&self, lines: LineSet, parity: usize) -> Vec<usize> {
        let mut lines = Vec::from_iter(ones(lines & PARITIES[parity]));
        lines.sort_by_key(|&line| (2 * line + 1).abs_diff(self.open.len()));
        lines
    }
}
