//! Queens that do not attack each other, in memory linear in the size of the board.

use std::sync::Arc;

use super::layout::{ExtraGroups, Layout};
use crate::base::{Control, Simd, Stopped};
use crate::model::{Problem, Square};

/// Stands for no row, or no column.
pub const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub struct PartialCover {
    pub layout: Arc<Layout>,
    /// For each row, the column of its queen.
    columns: Vec<u32>,
    /// For each group, the row of its queen.
    holders: Vec<u32>,
}

impl PartialCover {
    /// The given queens, unless they already break the rules.
    pub fn start(
        problem: &Problem,
        seed: u64,
        simd: Simd,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let layout = Arc::new(Layout::new(problem, seed, simd, control)?);
        let mut cover = Self {
            columns: vec![NONE; layout.size],
            holders: vec![NONE; layout.group_count()],
            layout,
        };
        for &queen in problem.queens() {
            if !(cover.layout.rules.is_open(queen) && cover.is_safe(queen)) {
                return Ok(None);
            }
            cover.place(queen);
        }
        Ok(Some(cover))
    }

    pub fn place(&mut self, square: Square) {
        self.columns[square.row] = square.column as u32;
        self.hold(square, square.row as u32);
    }

    pub fn lift(&mut self, square: Square) {
        self.columns[square.row] = NONE;
        self.hold(square, NONE);
    }

    fn hold(&mut self, square: Square, holder: u32) {
        for group in self.layout.groups(square) {
            self.holders[group] = holder;
        }
    }

    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The queen of a row that has one.
    pub fn queen(&self, row: usize) -> Square {
        Square::new(row, self.columns[row] as usize)
    }

    pub fn has_queen(&self, line: usize) -> bool {
        self.holders[line] != NONE
    }

    pub fn empty_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.line_count()).filter(|&line| !self.has_queen(line))
    }

    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.size).filter(|&row| !self.has_queen(row))
    }

    /// The rows of the queens that attack a square, filled up with [`NONE`]. No row comes twice,
    /// unless its queen stands on the square.
    pub fn attackers(&self, square: Square) -> [u32; 5] {
        let [row, column, third, fourth] = self.layout.groups(square).map(|g| self.holders[g]);
        if self.layout.extra_groups == ExtraGroups::Diagonals {
            return [row, column, third, fourth, NONE];
        }
        let [above, below] = [square.row.wrapping_sub(1), square.row + 1].map(|near| {
            let is_at_corner = |&queen: &u32| queen.abs_diff(square.column as u32) == 1;
            let touches = self.columns.get(near).is_some_and(is_at_corner);
            if touches && near as u32 != third { near as u32 } else { NONE }
        });
        [row, column, if third == row || third == column { NONE } else { third }, above, below]
    }

    pub fn is_safe(&self, square: Square) -> bool {
        self.attackers(square).into_iter().fold(NONE, |all, row| all & row) == NONE
    }

    /// The squares of a line that can take a queen.
    pub fn free_squares(&self, line: usize) -> impl Iterator<Item = Square> {
        self.layout.squares(line).filter(|&square| self.is_safe(square))
    }

    /// The first free square of a line from `place` on, with its own place.
    pub fn next_free(&self, line: usize, place: usize) -> Option<(usize, Square)> {
        self.layout.squares_from(line, place).find(|&(_, square)| self.is_safe(square))
    }

    /// Visits each free square that a queen on `queen` would attack, once.
    pub fn for_each_target(&self, queen: Square, mut visit: impl FnMut(Square)) {
        let Layout { rules, size, .. } = &*self.layout;
        let is_apart = |square: &Square| square.row != queen.row && square.column != queen.column;
        let is_free = |&square: &Square| self.layout.is_open(square) && self.is_safe(square);
        let straight = self.free_squares(queen.row).chain(self.free_squares(size + queen.column));
        straight.filter(|&square| square != queen).for_each(&mut visit);
        let diagonal = queen.diagonals(*size).into_iter().flat_map(|line| line.squares(*size));
        match rules.region(queen) {
            None => diagonal.filter(is_apart).filter(is_free).for_each(visit),
            Some(region) => {
                self.free_squares(2 * size + region).filter(is_apart).for_each(&mut visit);
                diagonal
                    .filter(|&square| square.touches(queen))
                    .filter(|&square| rules.region(square) != Some(region))
                    .filter(is_free)
                    .for_each(visit);
            }
        }
    }
}
