//! Neighbouring rows to a grid: borders go, labels are checked, and faulty rows are reported.

use super::Alphabet;
use super::grid::Grid;
use super::key::Key;
use super::row::Row;
use super::ruler::Ruler;
use crate::model::{Place, ReadError, ReadErrorKind};

/// The rows since the last grid ended.
pub(super) struct PendingRows<A: Alphabet> {
    rows: Vec<Row<A::Cell>>,
    /// How many of them are surely rows, not borders or column labels, and the widest of those.
    height: usize,
    width: usize,
}

impl<A: Alphabet> PendingRows<A> {
    pub(super) fn new() -> Self {
        Self { rows: Vec::new(), height: 0, width: 0 }
    }

    pub(super) fn push(&mut self, row: Row<A::Cell>) -> Result<(), ReadError> {
        let place = Place::line(row.line);
        if row.fault.is_none() && !row.is_border {
            self.height += 1;
            self.width = self.width.max(row.width());
        }
        if self.rows.is_empty() {
            self.rows.reserve(self.width.min(A::MAX_SIDE));
        }
        self.rows.push(row);
        // A table may draw a border beside every row, and label its columns twice.
        if self.width > A::MAX_SIDE || self.rows.len() > 2 * A::MAX_SIDE + 5 {
            return Err(ReadErrorKind::TooLarge(A::MAX_SIDE).at(place));
        }
        Ok(())
    }

    /// The line on which its first sure row stands.
    pub(super) fn first_line(&self) -> Option<usize> {
        self.rows.iter().find(|row| row.fault.is_none() && !row.is_border).map(|row| row.line)
    }

    /// Its letters, if it holds nothing but the labels of columns.
    pub(super) fn lone_letters(&self) -> Option<Ruler> {
        let [row] = &self.rows[..] else { return None };
        row.ruler.filter(|ruler| ruler.letters && row.fault.is_some() && row.width() > 3)
    }

    /// Whether it has as many rows as a row has cells, so that an empty line ends it.
    pub(super) fn is_full(&self) -> bool {
        // Rows with empty fields do not show their width until the grid is finished.
        let has_gaps = || self.rows.iter().all(|row| row.filler.is_none() && row.gaps != [0; 2]);
        let drawn = self.rows.iter().filter(|row| row.is_border && row.width() == self.width);
        self.height > 0 && !has_gaps() && {
            let filler = self.filler();
            self.height + drawn.filter(|row| row.filler == filler).count() >= self.width
        }
    }

    /// How its rows write an empty cell.
    fn filler(&self) -> Option<char> {
        let sure = |row: &&Row<_>| row.fault.is_none() && (!row.is_border || self.height == 0);
        self.rows.iter().filter(sure).find_map(|row| row.filler).or_else(|| {
            // Beside rows that are full, lines of `_` are rows too if they complete the square.
            let drawn =
                || self.rows.iter().filter(|row| row.is_border && row.width() == self.width);
            let filler = drawn().find_map(|row| row.filler)?;
            let empty_rows = drawn().filter(|row| row.filler == Some(filler)).count();
            (self.height + empty_rows == self.width).then_some(filler)
        })
    }

    /// Makes the grid, if there is one. `neighbours` are the unreadable lines above and below.
    pub(super) fn finish(
        mut self,
        neighbours: [Option<&Row<A::Cell>>; 2],
    ) -> Result<Option<Grid<A::Cell>>, ReadError> {
        self.drop_borders();
        let column_labels = self.take_column_labels()?;
        self.drop_titles();
        if self.rows.is_empty() {
            return Ok(None);
        }
        self.check_neighbours(neighbours)?;
        if let Some((index, fault)) =
            self.rows.iter().enumerate().find_map(|(index, row)| Some((index, row.fault.clone()?)))
        {
            // Labels alone, as in a sentence that counts, are no grid.
            let is_grid = self.rows.iter().any(|row| row.fault.is_none());
            return if is_grid { Err(fault.kind.at(fault.place.in_row(index))) } else { Ok(None) };
        }
        let row_labels = self.take_row_labels()?.or(self.named_labels()?);
        if self.rows.len() > A::MAX_SIDE {
            let place = Place::line(self.rows[A::MAX_SIDE].line);
            return Err(ReadErrorKind::TooLarge(A::MAX_SIDE).at(place));
        }
        let rows = self.rows.into_iter().map(|row| (row.line, row.cells));
        Ok(Some(Grid::new(rows, row_labels, column_labels)))
    }

    /// `--------` is a row only where `-` is the filler, and `,,,,,,,` only where there is none.
    fn drop_borders(&mut self) {
        let (filler, width, height) = (self.filler(), self.width, self.height);
        self.rows.retain(|row| {
            let fits = filler.is_none() || height == 0 || row.width() <= width;
            let is_row = row.fault.is_none() && row.filler == filler && fits;
            !row.is_border || (is_row && A::EMPTY.is_some() && (height > 0 || filler == Some('_')))
        });
        if let (None, Some(empty)) = (filler, A::EMPTY) {
            for row in self.rows.iter_mut().filter(|row| row.fault.is_none()) {
                row.cells.splice(..0, vec![empty; row.gaps[0]]);
                row.cells.extend(vec![empty; row.gaps[1]]);
            }
        }
        self.measure();
    }

    /// Sets the width to that of the middle row, which no title or label can be.
    fn measure(&mut self) {
        self.width = self.rows.get(self.rows.len() / 2).map_or(0, Row::width);
    }

    fn take_column_labels(&mut self) -> Result<Option<Ruler>, ReadError> {
        let mut labels = None;
        for from_top in [true, false] {
            let index = if from_top { 0 } else { self.rows.len().saturating_sub(1) };
            let Some(row) = self.rows.get(index) else { break };
            let Some(ruler) = row.ruler else { continue };
            // In a grid of letters or numbers, a row that counts is a label only if it is spare.
            let is_spare = self.rows.len() > row.width();
            if row.fault.is_some() || is_spare {
                if labels.replace(ruler).is_some_and(|above| above != ruler) {
                    return Err(ReadErrorKind::ColumnLabels.at(Place::line(row.line)));
                }
                self.rows.remove(index);
            }
        }
        Ok(labels)
    }

    /// A title such as `pawn: p` ends in a row. Where every letter is a cell, so does a word or a
    /// size.
    fn drop_titles(&mut self) {
        let is_title = |row: &Row<_>| A::EMPTY.is_none() && (row.is_word || row.width() == 1);
        while self.rows.len() > self.width.max(1) {
            if self
                .rows
                .first()
                .is_some_and(|row| is_title(row) || (row.follows_name && row.width() == 1))
            {
                self.rows.remove(0);
            } else if self.rows.pop_if(|row| is_title(row)).is_none() {
                break;
            }
        }
    }

    /// A line that has the shape of a missing row, or that nearly reads as one, is a faulty row.
    fn check_neighbours(&self, neighbours: [Option<&Row<A::Cell>>; 2]) -> Result<(), ReadError> {
        let is_short = self.rows.len() < self.width;
        for (row, index) in neighbours.into_iter().zip([0, self.rows.len()]) {
            if let Some(row) = row
                && let Some(fault) = row.fault.clone()
                && self.width > 3
            {
                let difference = row.width().abs_diff(self.width);
                if row.has_letters && difference == 0 {
                    return Err(ReadErrorKind::ColumnLabels.at(Place::line(row.line)));
                }
                if (is_short && difference == 0)
                    || (row.is_near_miss() && (is_short || difference <= 1))
                {
                    return Err(fault.kind.at(fault.place.in_row(index)));
                }
            }
        }
        Ok(())
    }

    /// The numbers on one side are labels if they count. Otherwise they must be cells.
    fn take_row_labels(&mut self) -> Result<Option<Ruler>, ReadError> {
        let mut labels = None;
        for side in [0, 1] {
            let found = || self.rows.iter().filter_map(|row| row.labels[side]);
            let are_cells = found().all(|label| label.cell.is_some());
            let is_spare = self.rows.iter().all(|row| row.width() > self.rows.len());
            let numbers: Vec<_> =
                self.rows.iter().map(|row| row.labels[side].map(|label| label.number)).collect();
            match Ruler::of(&numbers, false) {
                Ok(ruler) if (is_spare || !are_cells) && labels.is_none_or(|l| l == ruler) => {
                    labels = Some(ruler);
                }
                _ if are_cells => {
                    for row in &mut self.rows {
                        if let Some(cell) = row.labels[side].take().and_then(|label| label.cell) {
                            row.cells.insert(side * row.cells.len(), cell);
                        }
                    }
                }
                // One row is no grid, and the caller says so.
                _ if self.rows.len() == 1 => {}
                outcome => return Err(self.label_fault(side, &numbers, outcome.err())),
            }
        }
        Ok(labels)
    }

    /// Rows that all have names must stand in the order of those names.
    fn named_labels(&self) -> Result<Option<Ruler>, ReadError> {
        let Some(keys) = self.rows.iter().map(|row| row.key).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        Key::ruler(&keys).map_err(|index| {
            ReadErrorKind::RowNames.at(Place::line(self.rows[index].line).in_row(index))
        })
    }

    fn label_fault(&self, side: usize, numbers: &[Option<u32>], index: Option<usize>) -> ReadError {
        let mut written =
            numbers.iter().enumerate().filter_map(|(i, number)| Some((i, (*number)?)));
        let place = |index: usize| Place::line(self.rows[index].line).in_row(index);
        match (written.next(), written.count()) {
            (Some((index, number)), others) if others * 2 < numbers.len() => {
                ReadErrorKind::UnknownCell { found: number.to_string(), expected: A::EXPECTED }
                    .at(place(index).in_cell(side * self.rows[index].cells.len()))
            }
            _ => ReadErrorKind::RowLabels.at(place(index.unwrap_or(0))),
        }
    }
}
