//! The placements of one class: a queen in each of some rows, on columns of one parity.

use std::convert::Infallible;

use super::board::{LineSet, SplitBoard};
use super::odds::Odds;
use crate::base::ones;

/// A set of diagonals of one colour. The low half of them run one way, and the rest the other.
pub type Diagonals = u64;

/// A set of one parity's columns: bit j is column 2j or 2j + 1.
pub type Columns = u32;

/// The members of `set`, as words that keys and diagonals can be reckoned with.
#[inline(always)]
pub fn columns_in(set: Columns) -> impl Iterator<Item = u32> {
    ones(set).map(|column| column as u32)
}

/// The most rows, or columns, that a class can have.
pub const MAX_WIDTH: usize = 16;

/// The squares that a class has in one row.
#[derive(Clone, Copy, Default)]
pub struct ClassRow {
    pub line: usize,
    /// The two diagonals through the first square. Each step to the right adds one to both.
    pub diagonals: [u32; 2],
    open: Columns,
    /// What a step to the right adds to a placement's [key](ClassPlacement::key).
    place_value: u32,
}

impl ClassRow {
    pub fn worth(self, place_value: u32) -> Self {
        Self { place_value, ..self }
    }

    /// This row, with every column outside `open` closed.
    pub fn only(self, open: Columns) -> Self {
        Self { open: self.open & open, ..self }
    }

    pub fn queen(self, column: u32) -> Diagonals {
        (1 << self.diagonals[0] | 1 << self.diagonals[1]) << column
    }

    /// The columns whose squares are open, and on none of the diagonals `taken`.
    pub fn safe(self, taken: Diagonals) -> Columns {
        self.open & !((taken >> self.diagonals[0] | taken >> self.diagonals[1]) as Columns)
    }
}

/// Queens of one class that do not attack each other.
#[derive(Clone, Copy, Default)]
pub struct ClassPlacement {
    pub diagonals: Diagonals,
    pub columns: Columns,
    /// The queens' columns as the digits of one number. Each join sets the rows' place values so
    /// that the key leads straight to what it will look up.
    pub key: u32,
}

impl ClassPlacement {
    /// The columns of `row` in which another queen can join these.
    pub fn free(self, row: ClassRow) -> Columns {
        row.safe(self.diagonals) & !self.columns
    }

    pub fn with(self, row: ClassRow, column: u32) -> Self {
        debug_assert!(self.free(row) >> column & 1 == 1);
        Self {
            diagonals: self.diagonals | row.queen(column),
            columns: self.columns | 1 << column,
            key: self.key + column * row.place_value,
        }
    }
}

/// A class, with the column sets that are wanted of it. A set's index is its label.
pub struct Class {
    /// The size of the board.
    pub size: usize,
    height: usize,
    /// The number of the colour's diagonals.
    pub diagonals: usize,
    /// The columns of this parity, free or not.
    pub width: u32,
    pub queens: usize,
    pub column_sets: Vec<Columns>,
    pub odds: Odds,
    /// The class's rows, the most central first, since queens there attack the most.
    rows: Vec<ClassRow>,
    /// The label of each wanted set of columns.
    labels: Vec<u16>,
    /// For each set of columns, the union of the wanted sets that contain it.
    reach: Vec<u16>,
}

impl Class {
    /// The class on rows and columns of these `parities`. The `wanted` sets have one size.
    pub fn new(
        board: &SplitBoard,
        parities: [usize; 2],
        wanted: impl Iterator<Item = LineSet>,
    ) -> Self {
        let (size, [row_parity, parity]) = (board.size, parities);
        let width = (size + 1 - parity) as u32 / 2;
        let own = |lines: LineSet| -> Columns {
            let free = (lines & board.columns) >> parity;
            (0..width).map(|j| ((free >> (2 * j)) as Columns & 1) << j).sum()
        };
        let wanted: Vec<Columns> = wanted.map(own).collect();
        let queens = wanted.first().map_or(0, |set| set.count_ones());
        debug_assert!(wanted.iter().all(|set| set.count_ones() == queens));
        let mut labels = vec![0; 1 << width];
        wanted.iter().zip(0..).for_each(|(&set, label)| labels[set as usize] = label);

        let height = board.open.len();
        let each_way = (size + height) / 2;
        assert!(2 * each_way <= Diagonals::BITS as usize, "the diagonals fit a word");
        let row = |line: usize| {
            let diagonals = [(parity + line) / 2, each_way + (parity + height - 1 - line) / 2];
            let (diagonals, open) = (diagonals.map(|d| d as u32), own(board.open[line]));
            ClassRow { line, diagonals, open, place_value: 0 }
        };
        Self {
            size,
            height,
            diagonals: 2 * each_way,
            width,
            queens: queens as usize,
            odds: Odds::new(board, parities),
            rows: board.central_first(board.rows, row_parity).into_iter().map(row).collect(),
            labels,
            reach: reach_of_subsets(width, &wanted),
            column_sets: wanted,
        }
    }

    /// This class's rows among `lines`, the most central first.
    pub fn rows(&self, lines: LineSet) -> Vec<ClassRow> {
        self.rows.iter().copied().filter(|row| lines >> row.line & 1 == 1).collect()
    }

    pub fn label(&self, placement: ClassPlacement) -> usize {
        self.labels[placement.columns as usize].into()
    }

    /// The columns of `row` in which a queen can join these, on the way to a wanted column set.
    pub fn promising(&self, placement: ClassPlacement, row: ClassRow) -> Columns {
        placement.free(row) & Columns::from(self.reach[placement.columns as usize])
    }

    /// Visits each promising way to extend `start` over `rows`.
    pub fn extend(
        &self,
        start: ClassPlacement,
        rows: &[ClassRow],
        visit: &mut impl FnMut(ClassPlacement),
    ) {
        let Ok(()) = self.try_extend::<Infallible>(start, rows, &mut |placement| {
            visit(placement);
            Ok(())
        });
    }

    /// Visits each promising way to extend `start` over `rows`, until `visit` fails.
    pub fn try_extend<E>(
        &self,
        start: ClassPlacement,
        rows: &[ClassRow],
        visit: &mut impl FnMut(ClassPlacement) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some((&row, rest)) = rows.split_first() else { return visit(start) };
        for column in columns_in(self.promising(start, row)) {
            let next = start.with(row, column);
            // Visiting here saves a call for each placement.
            if rest.is_empty() { visit(next) } else { self.try_extend(next, rest, visit) }?;
        }
        Ok(())
    }

    /// From 0 for the central row to nearly 1 at the edge.
    pub fn off_centre(&self, row: ClassRow) -> f64 {
        (2 * row.line + 1).abs_diff(self.height) as f64 / self.height as f64
    }

    /// Roughly how many placements share one column set.
    pub fn placements_per_label(&self) -> f64 {
        self.odds.ways_to_match(self.queens)
    }

    /// Roughly how many placements the wanted column sets have on one set of rows.
    pub fn placements(&self) -> f64 {
        self.placements_per_label() * self.column_sets.len() as f64
    }
}

/// For each set of columns, the union of the `wanted` sets that contain it.
fn reach_of_subsets(width: u32, wanted: &[Columns]) -> Vec<u16> {
    debug_assert!(width as usize <= MAX_WIDTH);
    let mut reach = vec![0; 1 << width];
    wanted.iter().for_each(|&set| reach[set as usize] = set as u16);
    for column in 0..width {
        for sets in reach.chunks_mut(2 << column) {
            let (without, with) = sets.split_at_mut(1 << column);
            without.iter_mut().zip(with).for_each(|(reach, other)| *reach |= *other);
        }
    }
    reach
}
