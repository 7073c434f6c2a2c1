//! A random solution of a plain board, by local search in linear time.
//!
//! The columns are always a permutation, so only diagonals can clash. As in Sosič and Gu's
//! method, each row draws unused columns until one is safe, which takes about three draws a row
//! and fails only in the last few dozen rows. Those trade columns with the rows above.

use crate::base::{BitSet, Control, Random, Stopped, memory};
use crate::model::{Solution, Square};

const DRAWS_PER_ROW: usize = 128;
/// A large board needs about 40 trades for a row. Small ones can be stuck, and start again.
const MAX_TRADES_PER_ROW: usize = 4096;
const ROWS_BETWEEN_CHECKS: usize = 1 << 14;

pub(crate) fn scatter(
    size: usize,
    seed: u64,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    if size == 2 || size == 3 {
        return Ok(None);
    }
    let mut board = ScatteredQueens {
        columns: memory::collect(0..size as u32, size)?,
        taken: BitSet::default(),
        random: Random::new(seed),
    };
    while !board.fill(control)? {}
    Ok(Some(Solution::from_columns(board.columns)))
}

struct ScatteredQueens {
    /// The columns of the rows that are done, and then the unused ones.
    columns: Vec<u32>,
    /// The diagonals of the rows that are done.
    taken: BitSet,
    random: Random,
}

impl ScatteredQueens {
    /// One attempt, from an empty board.
    fn fill(&mut self, control: &Control) -> Result<bool, Stopped> {
        let size = self.columns.len();
        self.taken.reset(4 * size)?;
        for row in 0..size {
            if row.is_multiple_of(ROWS_BETWEEN_CHECKS) {
                control.set_progress(row as f64 / size as f64);
                control.check()?;
            }
            if !self.draw(row) && !self.trade(row) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives `row` a safe column from the unused ones.
    fn draw(&mut self, row: usize) -> bool {
        let unused = self.columns.len() - row;
        (0..DRAWS_PER_ROW.min(2 * unused)).any(|_| {
            let other = row + self.random.below(unused);
            self.take_column(row, other)
        })
    }

    /// Gives `row` the column of a row that is done. That row gets the unused column if it is
    /// safe there, and otherwise trades in its turn.
    fn trade(&mut self, row: usize) -> bool {
        let mut homeless = row;
        (0..MAX_TRADES_PER_ROW.min(16 * row)).any(|_| {
            let other = self.random.below(row + 1);
            let vacated = self.diagonals(other, other);
            if other == homeless || !self.take_column(homeless, other) {
                return false;
            }
            vacated.into_iter().for_each(|diagonal| self.taken.remove(diagonal));
            homeless = other;
            self.take_column(homeless, homeless)
        })
    }

    /// Swaps the columns of two rows, if that makes `row` safe.
    fn take_column(&mut self, row: usize, other: usize) -> bool {
        let [rising, falling] = self.diagonals(row, other);
        let is_safe = !(self.taken.contains(rising) | self.taken.contains(falling));
        if is_safe {
            self.taken.insert(rising);
            self.taken.insert(falling);
            self.columns.swap(row, other);
        }
        is_safe
    }

    /// The diagonals of a queen in `row` that has the column of row `other`.
    fn diagonals(&self, row: usize, other: usize) -> [usize; 2] {
        let size = self.columns.len();
        let square = Square::new(row, self.columns[other] as usize);
        square.diagonals(size).map(|diagonal| diagonal.index(size))
    }
}
