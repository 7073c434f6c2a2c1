//! The colour split for a board with given queens or blocked squares.

use super::board::{Board, Lines, PARITIES};
use super::pieces::Pieces;
use crate::queens::{MAX_PLAIN_SIZE, Problem, Square};

// Costs are in nanoseconds of one core, as the search's are. They are fitted to a Zen 3.

/// Clearing and multiplying the two cells of one term.
const TERM_COST: f64 = 2.0;
/// Labelling one set of a parity's columns.
const COLUMN_SET_COST: f64 = 100.0;
const STARTING_COST: f64 = 300_000.0;

/// A puzzle that the colour split can count.
pub(crate) struct Split(Board);

impl Split {
    /// Region puzzles have other rules, and given queens that clash need no count.
    pub fn of(problem: &Problem) -> Option<Self> {
        if problem.has_regions() || problem.size() > MAX_PLAIN_SIZE {
            return None;
        }
        let mut board = Board::plain(problem.size());
        for square in Square::all(board.size).filter(|&square| problem.is_blocked(square)) {
            board.open[square.row] &= !(1 << square.column);
        }
        let mut given = problem.queens().iter();
        given.try_fold(board, |board, queen| board.with_queen(queen.row, queen.column)).map(Self)
    }

    /// Roughly its time. That hardly falls as squares are blocked, since every term is visited.
    /// The joins add a few nanoseconds a solution, which is nothing beside a search.
    pub fn cost(&self) -> f64 {
        let Board { size, rows, columns, .. } = self.0;
        let free = |lines: Lines| PARITIES.map(|parity| (lines & parity).count_ones());
        let ([even_rows, odd_rows], [even_columns, odd_columns]) = (free(rows), free(columns));
        let terms = (0..=odd_rows).filter_map(|k| {
            let even = (k + even_rows).checked_sub(odd_columns)?;
            let row_sets = choices(even_rows, even) * choices(odd_rows, k);
            Some(row_sets * choices(even_columns, even) * choices(odd_columns, k))
        });
        let column_sets = 2f64.powi(size.div_ceil(2) as i32);
        STARTING_COST + COLUMN_SET_COST * column_sets + TERM_COST * terms.sum::<f64>()
    }

    pub(super) fn pieces(self) -> Pieces {
        Pieces::without_symmetry(self.0)
    }
}

/// The ways to take `some` of `all`.
fn choices(all: u32, some: u32) -> f64 {
    (0..some).map(|taken| f64::from(all.saturating_sub(taken)) / f64::from(taken + 1)).product()
}
