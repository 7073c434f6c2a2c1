//! The top rows of the search, by plain backtracking that can pause.

use crate::model::MAX_PLAIN_SIZE;

/// The attacks on one row. Bit c is column c.
#[derive(Clone, Copy, Default)]
pub struct RowAttacks {
    pub columns: u32,
    pub left: u32,
    pub right: u32,
}

impl RowAttacks {
    pub fn free(self) -> u32 {
        !(self.columns | self.left | self.right)
    }

    fn below(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            left: (self.left | queen) >> 1,
            right: (self.right | queen) << 1,
        }
    }
}

/// Queens in the top rows, and their attacks on the next row.
#[derive(Clone, Copy)]
pub struct Prefix {
    pub queens: [u8; MAX_PLAIN_SIZE],
    pub attacks: RowAttacks,
}

/// Every way to fill the top `depth` rows, in lexicographic order.
pub struct Prefixes {
    depth: usize,
    queens: [u8; MAX_PLAIN_SIZE],
    /// For each row in progress: the attacks on it, and the squares not yet tried.
    stack: Vec<(RowAttacks, u32)>,
}

impl Prefixes {
    /// `first_row` holds the squares that the top queen may take.
    pub fn new(size: usize, depth: usize, first_row: u32) -> Self {
        // Columns past the edge count as taken.
        let empty = RowAttacks { columns: (u64::MAX << size) as u32, ..RowAttacks::default() };
        Self { depth, queens: [0; MAX_PLAIN_SIZE], stack: vec![(empty, empty.free() & first_row)] }
    }
}

impl Iterator for Prefixes {
    type Item = Prefix;

    fn next(&mut self) -> Option<Prefix> {
        loop {
            let row = self.stack.len().checked_sub(1)?;
            let (attacks, untried) = self.stack[row];
            if row == self.depth {
                self.stack.pop();
                return Some(Prefix { queens: self.queens, attacks });
            } else if untried == 0 {
                self.stack.pop();
            } else {
                self.stack[row].1 &= untried - 1;
                self.queens[row] = untried.trailing_zeros() as u8;
                let below = attacks.below(untried & untried.wrapping_neg());
                self.stack.push((below, below.free()));
            }
        }
    }
}

/// Roughly the share of the whole search that comes before these top rows.
pub(crate) fn share_before<T: Copy + Into<f64>>(size: usize, queens: &[T]) -> f64 {
    queens.iter().take(4).rev().fold(0.0, |share, &column| (share + column.into()) / size as f64)
}
