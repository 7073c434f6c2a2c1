//! What the reader finds.

use super::ruler::Ruler;
use crate::model::Place;

/// Rows of cells as they were written, top row first. It has a row, but need not be square.
#[derive(Debug)]
pub(crate) struct Grid<C> {
    /// Each row's line and cells. They are never copied into one block, which would double the
    /// memory that the largest grids take.
    rows: Vec<(usize, Box<[C]>)>,
    pub row_labels: Option<Ruler>,
    pub column_labels: Option<Ruler>,
}

impl<C> Grid<C> {
    pub(super) fn new(
        written: impl ExactSizeIterator<Item = (usize, Vec<C>)>,
        row_labels: Option<Ruler>,
        column_labels: Option<Ruler>,
    ) -> Self {
        // Collecting would keep the far larger allocation that the rows come in.
        let mut rows = Vec::with_capacity(written.len());
        rows.extend(written.map(|(line, cells)| (line, cells.into())));
        Self { rows, row_labels, column_labels }
    }

    /// A grid without labels, from each row's line and cells. It may have no row.
    pub(crate) fn of_rows(rows: Vec<(usize, Vec<C>)>) -> Self {
        Self::new(rows.into_iter(), None, None)
    }

    pub(crate) fn remove_row(&mut self, index: usize) {
        self.rows.remove(index);
    }

    /// The line of each row.
    pub(crate) fn lines(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.0).collect()
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> &[C] {
        &self.rows[index].1
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[C]> {
        (0..self.height()).map(|index| self.row(index))
    }

    /// Where a row starts. [`Place::in_cell`] narrows it to a cell.
    pub(crate) fn place(&self, index: usize) -> Place {
        Place::line(self.rows[index].0).in_row(index)
    }
}
