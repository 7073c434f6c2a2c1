//! The colour split for a board with given queens or blocked squares.

use super::board::{LineSet, PARITIES, SplitBoard};
use super::odds::Odds;
use super::tasks::Tasks;
use crate::model::{MAX_PLAIN_SIZE, Problem, Square, Variant};

// Costs are in nanoseconds of one core, like the exact cover's, and are fitted to random puzzles.

/// Clearing and multiplying the two cells of one term.
const TERM_COST: f64 = 2.0;
/// Placing one queen while making a list, and while making blocks.
const LISTING_COST: f64 = 22.0;
const SLICING_COST: f64 = 6.0;
/// Labelling one set of a parity's columns.
const COLUMN_SET_COST: f64 = 20.0;
const STARTING_COST: f64 = 300_000.0;

/// A puzzle that the colour split can count.
pub(crate) struct Split(SplitBoard);

impl Split {
    /// `None` for other rules, for a board that is too large, and for given queens that clash.
    pub fn of(problem: &Problem) -> Option<Self> {
        if !matches!(problem.variant(), Variant::Plain | Variant::Conditions)
            || problem.size() > MAX_PLAIN_SIZE
        {
            return None;
        }
        let mut board = SplitBoard::plain(problem.size());
        for square in Square::all(board.size).filter(|&square| problem.is_blocked(square)) {
            board.open[square.row] &= !(1 << square.column);
        }
        let mut given = problem.queens().iter();
        given.try_fold(board, |board, queen| board.with_queen(queen.row, queen.column)).map(Self)
    }

    /// Roughly the count's time in nanoseconds. Blocked squares hardly lower it, since every term
    /// is visited. The joins are left out: they cost far less for each solution than a search does.
    pub fn cost(&self) -> f64 {
        let board = &self.0;
        let free = |lines: LineSet| PARITIES.map(|parity| (lines & parity).count_ones() as usize);
        let ([even_rows, odd_rows], [even_columns, odd_columns]) =
            (free(board.rows), free(board.columns));
        let [light_listed, light_sliced, dark_listed, dark_sliced] =
            [[0, 0], [1, 1], [0, 1], [1, 0]].map(|parities| Odds::new(board, parities));
        let labelling = COLUMN_SET_COST * 2f64.powi(board.size.div_ceil(2) as i32);

        let layers = (0..=odd_rows.min(odd_columns)).filter_map(|k| {
            let even = (k + even_rows).checked_sub(odd_columns)?;
            let (a, b) = (choices(even_rows, even), choices(odd_rows, k));
            let terms = a * b * choices(even_columns, even) * choices(odd_columns, k);
            // If the free rows are mostly of one parity, listing and slicing outweigh the terms.
            let listing = light_listed.steps(even) + dark_listed.steps(odd_columns - k);
            let slicing = light_sliced.steps(k) + dark_sliced.steps(odd_rows - k);
            let groups = (a / Tasks::usual_a_group(board) as f64).ceil();
            let for_each_group = labelling + SLICING_COST * b * slicing;
            Some(TERM_COST * terms + LISTING_COST * a * listing + groups * for_each_group)
        });
        STARTING_COST + layers.sum::<f64>()
    }

    pub fn tasks(self) -> Tasks {
        Tasks::without_symmetry(self.0)
    }
}

/// The ways to take `some` of `all`.
fn choices(all: usize, some: usize) -> f64 {
    (0..some).map(|taken| all.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}
