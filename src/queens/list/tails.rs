//! The last rows of the search.

use super::prefixes::Prefix;
use crate::Simd;

/// The most rows that a tail holds.
pub const MAX_ROWS: usize = 10;

/// A prefix's index, then five bits for each row's column, so that tails sort in list order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tail(u64);

impl Tail {
    pub fn prefix(self) -> usize {
        (self.0 >> (5 * MAX_ROWS)) as usize
    }

    pub fn write_columns(self, columns: &mut [u32]) {
        for (rows_below, column) in columns.iter_mut().rev().enumerate() {
            *column = (self.0 >> (5 * rows_below)) as u32 & 31;
        }
    }
}

pub struct Tails {
    rows: usize,
    found: Vec<Tail>,
}

impl Tails {
    pub fn new(rows: usize, _simd: Simd) -> Self {
        Self { rows, found: Vec::new() }
    }

    pub fn find(&mut self, run: &[Prefix]) -> &[Tail] {
        self.found.clear();
        for (index, prefix) in run.iter().enumerate() {
            let attacks = prefix.attacks;
            self.fill(
                self.rows,
                [attacks.columns, attacks.left, attacks.right],
                (index as u64) << 50,
            );
        }
        &self.found
    }

    fn fill(&mut self, rows: usize, [columns, left, right]: [u32; 3], tail: u64) {
        let Some(rows) = rows.checked_sub(1) else { return self.found.push(Tail(tail)) };
        for column in (0..32).filter(|column| (columns | left | right) >> column & 1 == 0) {
            let queen = 1 << column;
            let attacks = [columns | queen, (left | queen) >> 1, (right | queen) << 1];
            self.fill(rows, attacks, tail | column << (5 * rows));
        }
    }
}
