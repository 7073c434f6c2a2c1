//! Rough numbers of a class's placements. They choose between methods, and never touch a count.

use std::ops::Range;

use super::board::{PARITIES, SplitBoard};
use crate::base::ones;

#[derive(Clone, Copy)]
pub struct Odds {
    free_columns: f64,
    /// The share of the squares on the class's free rows and columns that are open.
    openness: f64,
    /// The chance that two queens of one colour, on different lines, are at peace.
    peace: f64,
}

impl Odds {
    /// The odds of the class on rows and columns of these parities.
    pub fn new(board: &SplitBoard, [row_parity, parity]: [usize; 2]) -> Self {
        let (rows, columns) = (board.rows & PARITIES[row_parity], board.columns & PARITIES[parity]);
        let open = ones(rows).map(|row| (board.open[row] & columns).count_ones());
        let squares = rows.count_ones() * columns.count_ones();
        let width = (board.size + 1 - parity) / 2;
        Self {
            free_columns: columns.count_ones().into(),
            openness: f64::from(open.sum::<u32>()) / f64::from(squares.max(1)),
            // Two such queens share a diagonal about 4 times in 3 × width.
            peace: (1.0 - 1.4 / width as f64).max(0.0),
        }
    }

    /// The ways to add a queen to each of these numbers of queens in turn, in any columns.
    pub fn ways_to_place(self, placed: Range<usize>) -> f64 {
        let ways = |placed: usize| (self.free_columns - placed as f64) * self.safety(placed);
        placed.map(ways).product()
    }

    /// The partial placements that a search meets while it puts `queens` queens on one set of rows.
    pub fn steps(self, queens: usize) -> f64 {
        (0..=queens).map(|placed| self.ways_to_place(0..placed)).sum()
    }

    /// The placements of `queens` queens on one set of rows and one set of columns.
    pub fn ways_to_match(self, queens: usize) -> f64 {
        (0..queens).map(|placed| (queens - placed) as f64 * self.safety(placed)).product()
    }

    /// The chance that a square is open, and attacked by none of `queens` other queens.
    fn safety(self, queens: usize) -> f64 {
        self.openness * self.peace.powi(queens as i32)
    }
}
