//! The rules in their plainest form, and random puzzles to try them on.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::queens::{Diagonal, Problem, Square};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// A puzzle as plain lists, which the oracle reads without the library's help.
#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub size: usize,
    pub queens: Vec<(usize, usize)>,
    pub blocked: Vec<(usize, usize)>,
    pub sums: Vec<usize>,
    pub differences: Vec<usize>,
    pub regions: Option<Vec<Vec<usize>>>,
}

impl Puzzle {
    pub fn problem(&self) -> Problem {
        let square = |&(row, column): &(usize, usize)| Square::new(row, column);
        let board = match &self.regions {
            Some(rows) => Problem::from_regions(rows).unwrap(),
            None => Problem::new(self.size),
        };
        board
            .with_queens(self.queens.iter().map(square))
            .and_then(|p| p.with_blocked(self.blocked.iter().map(square)))
            .and_then(|p| p.with_excluded(self.sums.iter().copied().map(Diagonal::Rising)))
            .and_then(|p| p.with_excluded(self.differences.iter().copied().map(Diagonal::Falling)))
            .unwrap()
    }

    /// Whether the row below `above` may have its queen in `column`.
    fn allows(&self, above: &[u32], column: usize) -> bool {
        let row = above.len();
        let attacks = |(r, &c): (usize, &u32)| {
            let c = c as usize;
            c == column
                || match &self.regions {
                    Some(regions) => {
                        regions[r][c] == regions[row][column]
                            || (row - r == 1 && c.abs_diff(column) == 1)
                    }
                    None => row - r == c.abs_diff(column),
                }
        };
        column < self.size
            && !above.iter().enumerate().any(attacks)
            && self.queens.iter().all(|&(r, c)| r != row || c == column)
            && !self.blocked.contains(&(row, column))
            && !self.sums.contains(&(row + column))
            && !self.differences.contains(&(row + self.size - 1 - column))
    }

    pub fn accepts(&self, columns: &[u32]) -> bool {
        columns.len() == self.size
            && (0..self.size).all(|row| self.allows(&columns[..row], columns[row] as usize))
    }

    /// Every solution, in lexicographic order.
    pub fn solutions(&self) -> Vec<Vec<u32>> {
        let extend = |above: &Vec<u32>| -> Vec<Vec<u32>> {
            let allowed = (0..self.size).filter(|&column| self.allows(above, column));
            allowed.map(|column| [&above[..], &[column as u32]].concat()).collect()
        };
        (0..self.size).fold(vec![vec![]], |boards, _| boards.iter().flat_map(extend).collect())
    }
}

/// Any mix of conditions, on boards of 1 to `largest` rows.
pub fn puzzles(largest: usize) -> impl Strategy<Value = Puzzle> {
    use proptest::collection::vec;
    (1..=largest).prop_flat_map(|size| {
        let squares = |most: usize| vec((0..size, 0..size), 0..=most);
        let sometimes = |most| prop_oneof![2 => Just(vec![]), 1 => squares(most)];
        let diagonals = || prop_oneof![2 => Just(vec![]), 1 => vec(0..2 * size - 1, 0..=2)];
        let regions = proptest::option::weighted(0.4, regions(size));
        (sometimes(2), squares(size * size / 3), diagonals(), diagonals(), regions).prop_map(
            move |(queens, blocked, sums, differences, regions)| Puzzle {
                size,
                queens,
                blocked,
                sums,
                differences,
                regions,
            },
        )
    })
}

/// Scattered regions, every one of which has a square.
fn regions(size: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    let cells = proptest::collection::vec(0..size, size * size);
    (cells, proptest::collection::vec(any::<Index>(), size)).prop_map(move |(cells, anchors)| {
        let mut rows: Vec<Vec<usize>> = cells.chunks(size).map(<[_]>::to_vec).collect();
        (0..size).for_each(|row| rows[row][anchors[row].index(size)] = row);
        rows
    })
}
