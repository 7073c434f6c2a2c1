//! The placements of one class: a queen in each of some rows, on columns of one parity.

use std::convert::Infallible;

use super::pieces::{Lines, central_first};

/// A set of diagonals of one colour. The low n bits run one way, and the next n the other.
pub type Diagonals = u64;

/// A set of one parity's columns: bit j is column 2j or 2j + 1.
pub type Columns = u32;

/// The squares that a class has in one row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    /// The two diagonals through the first square. Each step to the right adds one to both.
    pub diagonals: [u32; 2],
}

impl Row {
    pub fn queen(self, column: u32) -> Diagonals {
        (1 << self.diagonals[0] | 1 << self.diagonals[1]) << column
    }

    /// The columns whose squares lie on these diagonals. Bits past the last column are noise.
    pub fn attacked(self, taken: Diagonals) -> Columns {
        (taken >> self.diagonals[0] | taken >> self.diagonals[1]) as Columns
    }
}

/// Queens of one class that do not attack each other.
#[derive(Clone, Copy, Default)]
pub struct Partial {
    pub diagonals: Diagonals,
    pub columns: Columns,
    /// A byte for each two rows: the first queen's column, plus the second's times the width.
    pub pairs: u64,
}

/// A class, with the column sets that are wanted of it. A set's index is its label.
pub struct Class {
    n: usize,
    column_parity: usize,
    row_order: Vec<usize>,
    pub width: u32,
    pub label_count: usize,
    /// For each set of columns, the label of a wanted set that contains it.
    labels: Vec<u16>,
}

const UNWANTED: u16 = u16::MAX;

impl Class {
    pub fn new(n: usize, parities: [usize; 2], wanted: impl Iterator<Item = Lines>) -> Self {
        let [row_parity, column_parity] = parities;
        let width = (n + 1 - column_parity) as u32 / 2;
        let mut labels = vec![UNWANTED; 1 << width];
        let mut label_count = 0;
        for lines in wanted {
            let columns = (0..width).map(|j| (lines >> column_parity >> (2 * j) & 1) << j);
            labels[columns.sum::<Columns>() as usize] = label_count as u16;
            label_count += 1;
        }
        for column in 0..width {
            for sets in labels.chunks_mut(2 << column) {
                let (without, with) = sets.split_at_mut(1 << column);
                without.iter_mut().zip(with).for_each(|(label, other)| *label = *other.min(label));
            }
        }
        let row_order = central_first(n, row_parity);
        Self { n, column_parity, row_order, width, label_count, labels }
    }

    /// The number of diagonals in this class's colour, with a spare or two.
    pub fn diagonal_count(&self) -> usize {
        2 * self.n
    }

    /// This class's rows among `lines`, the most central first: its queens attack the most.
    pub fn rows(&self, lines: Lines) -> Vec<Row> {
        let (n, column) = (self.n, self.column_parity);
        let diagonals =
            |row| [(column + row) / 2, n + (column + n - 1 - row) / 2].map(|d| d as u32);
        let rows = self.row_order.iter().filter(|&&row| lines >> row & 1 == 1);
        rows.map(|&row| Row { diagonals: diagonals(row) }).collect()
    }

    pub fn label(&self, columns: Columns) -> usize {
        self.labels[columns as usize].into()
    }

    /// The columns of `row` that no diagonal in `taken` crosses.
    pub fn safe(&self, row: Row, taken: Diagonals) -> Columns {
        !row.attacked(taken) & ((1 << self.width) - 1)
    }

    /// Visits each way to extend `start` over `rows` that can still end in a wanted column set.
    pub fn extend(&self, start: Partial, rows: &[Row], visit: &mut impl FnMut(Partial)) {
        let Ok(()) = self.try_extend::<Infallible>(start, rows, &mut |placement| {
            visit(placement);
            Ok(())
        });
    }

    /// The same, until `visit` fails.
    pub fn try_extend<E>(
        &self,
        start: Partial,
        rows: &[Row],
        visit: &mut impl FnMut(Partial) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some((&row, rest)) = rows.split_first() else { return visit(start) };
        let placed = start.columns.count_ones();
        let place_value =
            u64::from(if placed % 2 == 1 { self.width } else { 1 }) << (placed / 2 * 8);
        for column in bits(self.safe(row, start.diagonals) & !start.columns) {
            let next = Partial {
                diagonals: start.diagonals | row.queen(column),
                columns: start.columns | 1 << column,
                pairs: start.pairs + u64::from(column) * place_value,
            };
            if self.labels[next.columns as usize] != UNWANTED {
                // Visiting here saves a call for each placement.
                if rest.is_empty() { visit(next) } else { self.try_extend(next, rest, visit) }?;
            }
        }
        Ok(())
    }

    /// Roughly how many placements of `queens` queens the wanted column sets have.
    pub fn expected_placements(&self, queens: usize) -> f64 {
        self.placements_per_label(queens) * self.label_count as f64
    }

    /// Roughly how many placements of `queens` queens share one column set.
    pub fn placements_per_label(&self, queens: usize) -> f64 {
        // Two queens of a class share a diagonal about 4 times in 3 × width.
        let peaceful = (1.0 - 1.4 / f64::from(self.width)).max(0.0);
        (1..=queens).map(|k| k as f64 * peaceful.powi(k as i32 - 1)).product()
    }
}

/// The positions of the ones in `word`, the lowest first.
#[inline(always)]
pub fn bits(word: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}
