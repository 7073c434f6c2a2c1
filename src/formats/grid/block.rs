//! Neighbouring rows to a grid: borders and titles go, labels are checked, and a faulty row is
//! reported.

use std::collections::HashSet;

use super::labels::{Key, Ruler};
use super::row::Row;
use super::{Cell, FREE, Grid, Style};
use crate::formats::text::Gap;
use crate::model::{ReadError, ReadErrorKind};

/// The rows since the last grid ended. `take` is handed each grid.
pub(super) struct Block<T> {
    take: T,
    style: Style,
    grid: Grid,
    /// How many rows are surely rows, and the width of the last of those.
    pub height: usize,
    width: usize,
    /// Whether an empty line, a name or a border has come since that row.
    is_parted: bool,
    /// Whether two rows have come with none of those between them.
    is_tight: bool,
}

impl Row {
    fn is_sure(&self) -> bool {
        self.unknown == 0 && !self.is_border
    }
}

impl<T: FnMut(&mut Grid) -> Result<(), ReadError>> Block<T> {
    pub fn new(style: Style, take: T) -> Self {
        let (grid, height, width, is_parted, is_tight) = Default::default();
        Self { take, style, grid, height, width, is_parted, is_tight }
    }

    /// Takes note of what stands before the next row.
    #[inline]
    pub fn pass(&mut self, gap: Gap) -> Result<(), ReadError> {
        self.is_parted |= gap >= Gap::Name;
        if gap == Gap::List { self.finish(true) } else { Ok(()) }
    }

    #[inline]
    pub fn add(&mut self, mut row: Row, cells: &[Cell]) -> Result<(), ReadError> {
        let (width, Style { is_open, is_square, max_side, .. }) = (cells.len(), self.style);
        let is_ruler = row.unknown > 0 && (row.ruler.is_some() || row.is_jumbled);
        // A row with a slip has few unknown cells, and prose has many.
        let written = width - row.gaps[0] - row.gaps[1];
        let is_drawn = is_open || row.filler.is_some() || width > 6;
        let is_slip = row.unknown <= 2 && written > 2 * row.unknown && is_drawn;
        // An empty record of another length is a ragged row, unless free squares have a filler.
        let is_misfit = || width != self.width && (row.gaps == [0; 2] || self.filler().is_some());
        if row.is_border && (row.unknown > 0 || is_open || self.height > 0 && is_misfit()) {
            // Two borders in a row are the end of one board and the start of the next.
            let is_second = std::mem::replace(&mut self.is_parted, true);
            return if is_second && !is_square { self.finish(false) } else { Ok(()) };
        } else if !(is_ruler || is_slip || row.unknown == 0 && (width > 0 || !row.is_named)) {
            return self.finish(false);
        } else if width > max_side + 2 || self.grid.rows.len() > 2 * max_side + 5 {
            return Err(ReadErrorKind::TooLarge(max_side).on_line(row.line));
        }
        let is_ruled = self.grid.rows.first().is_some_and(|top| top.ruler.is_some());
        // Where every letter is a cell, only its width tells a title from a row.
        let leeway = 1 + usize::from(self.height == 1 && is_ruled);
        let is_unlike = is_open && self.height > 0 && width.abs_diff(self.width) > leeway;
        // An empty line may part a grid from the letters under it.
        let is_footer = is_ruler && !is_ruled && row.ruler.is_none_or(|ruler| ruler.letters);
        if is_unlike || self.is_parted && !is_footer && self.could_be_whole() {
            self.finish(false)?;
        }
        if row.is_sure() {
            self.is_tight |= self.height > 0 && !self.is_parted;
            (self.height, self.width, self.is_parted) = (self.height + 1, width, false);
        }
        row.cells = self.grid.cells.len()..self.grid.cells.len() + width;
        self.grid.cells.extend_from_slice(cells);
        // Labels under one board may as well stand over the next.
        let again = (is_ruler && self.height > 1).then(|| Row { cells: 0..0, ..row.clone() });
        self.grid.rows.push(row);
        again.map_or(Ok(()), |ruler| self.finish(false).map(|()| self.grid.rows.push(ruler)))
    }

    fn filler(&self) -> Option<char> {
        self.grid.rows.iter().filter(|row| row.is_sure()).find_map(|row| row.filler)
    }

    fn could_be_whole(&self) -> bool {
        if !self.style.is_square || self.height == 0 || self.height >= self.width {
            return if self.style.is_square { self.height > 0 } else { self.is_tight };
        }
        let (filler, rows) = (self.filler(), &self.grid.rows);
        let empty = rows.iter().filter(|row| row.is_border && row.filler == filler).count();
        // `...` alone is an ellipsis.
        self.height + empty >= self.width || rows.len() == 1 && self.grid.row(0) == [FREE; 3]
    }

    /// Hands over the grid, if there is one, and starts anew.
    pub fn finish(&mut self, is_listed: bool) -> Result<(), ReadError> {
        let is_plain = |row: &Row| {
            let is_bare = row.numbers == [None; 2] && row.gaps == [0; 2] && row.key.is_none();
            is_bare && row.is_sure() && row.filler.is_some() && row.cells.len() == self.width
        };
        let grid = &self.grid;
        if let Some((first, last)) = grid.rows.first().zip(grid.rows.last()) {
            let (span, is_plain) =
                (first.span.start..last.span.end, grid.rows.iter().all(is_plain));
            (self.grid.span, self.grid.is_listed) = (span, is_listed);
            (self.grid.row_labels, self.grid.column_labels) = (None, None);
            if is_plain || self.tidy()? {
                (self.take)(&mut self.grid)?;
            }
        }
        self.grid.rows.clear();
        self.grid.cells.clear();
        (self.height, self.width, self.is_parted, self.is_tight) = (0, 0, false, false);
        Ok(())
    }

    /// Leaves only rows, and says whether they make a grid.
    fn tidy(&mut self) -> Result<bool, ReadError> {
        self.drop_borders();
        let sure = Vec::from_iter(self.grid.rows.iter().filter(|row| row.unknown == 0));
        let Some(&middle) = sure.get(sure.len() / 2) else { return Ok(false) };
        if sure.len() == 1 && (self.style.is_open || middle.cells.len() < 4) {
            self.grid.rows = vec![middle.clone()];
        }
        self.drop_titles()?;
        for (index, row) in self.grid.rows.iter().enumerate() {
            let Some((cell, found)) = row.fault.clone() else { continue };
            let kind = ReadErrorKind::UnknownCell { found, expected: self.style.expected };
            return Err(kind.at(self.grid.place(index).in_cell(cell)));
        }
        self.take_row_labels().map(|()| true)
    }

    /// `----` is a row only where `-` is the filler, `____` or `****` also where it completes the
    /// square or none is due, and `,,,` only where there is no filler.
    fn drop_borders(&mut self) {
        let (filler, height, rows) = (self.filler(), self.height, &mut self.grid.rows);
        let width = if height > 0 { self.width } else { rows[0].cells.len() };
        let fitting = rows.iter().filter(|row| row.is_border && row.cells.len() == width).count();
        let is_square = height + fitting == width || height == 0 && fitting > 1;
        let completes = is_square || !self.style.is_square && height > 0;
        let is_row = |row: &Row| match (row.gaps, row.filler, filler) {
            ([0, 0], Some(own), Some(filler)) => own == filler || own != '-' && completes,
            ([0, 0], ..) => completes,
            _ => filler.is_none() && (is_square || height > 0),
        };
        let fits = |row: &Row| row.cells.len() == width || row.gaps != [0; 2] && height > 0;
        rows.retain(|row| !row.is_border || fits(row) && is_row(row));
        for row in rows.iter_mut().filter(|_| filler.is_some()) {
            row.cells = row.cells.start + row.gaps[0]..row.cells.end - row.gaps[1];
        }
    }

    /// Removes the labels of the columns, and the titles. Those are left to be judged with the
    /// other text around the grid.
    fn drop_titles(&mut self) -> Result<(), ReadError> {
        let sure = Vec::from_iter(self.grid.rows.iter().filter(|row| row.unknown == 0));
        let (middle, mut ruled) = (sure[sure.len() / 2].clone(), Vec::new());
        // The bound keeps a long list of words from being examined once for each.
        for from_top in [true; 8].into_iter().chain([false; 8]) {
            let index = if from_top { 0 } else { self.grid.height() - 1 };
            let (row, line) = (&self.grid.rows[index], self.grid.rows[index].line);
            let ruler = row.ruler.filter(|&ruler| self.labels_columns(ruler, row, &middle));
            let labels = &mut self.grid.column_labels;
            if row.is_jumbled && row.unknown > 0
                || ruler.is_some_and(|it| *labels.get_or_insert(it) != it)
            {
                return Err(ReadErrorKind::ColumnLabels.on_line(line));
            } else if self.grid.height() > 1 && (ruler.is_some() || self.is_title(index, &middle)) {
                let row = self.grid.rows.remove(index);
                ruled.extend(ruler.map(|_| row.span));
            }
        }
        let spans = || self.grid.rows.iter().map(|row| &row.span).chain(&ruled);
        let (start, end) = (spans().map(|it| it.start).min(), spans().map(|it| it.end).max());
        self.grid.span = start.unwrap_or(0)..end.unwrap_or(0);
        Ok(())
    }

    /// `0 1 2 3` is a wrong placement, unless it stands over the cells or the rows have labels.
    fn labels_columns(&self, ruler: Ruler, row: &Row, middle: &Row) -> bool {
        let spare = middle.numbers.iter().flatten().filter(|number| number.1).count();
        let fits = (ruler.length..=ruler.length + spare).contains(&middle.cells.len());
        let is_aligned = (row.span.len()..row.span.len() + 3).contains(&middle.span.len());
        let has_labels = middle.numbers != [None; 2] || middle.key.is_some();
        let is_placed = ruler.letters || has_labels || is_aligned && row.line < middle.line;
        fits && is_placed
            && (row.unknown > 0 || self.style.is_open && self.grid.height() > ruler.length)
    }

    fn is_title(&self, index: usize, middle: &Row) -> bool {
        let (row, width) = (&self.grid.rows[index], middle.cells.len());
        let is_tagged = row.is_named && !middle.is_named || row.numbers[0].is_some();
        if !self.style.is_open {
            let is_scrap = row.unknown > 0 || row.cells.len() < 3 && (is_tagged || row.is_named);
            return row.unknown > 0 && row.ruler.is_some()
                || is_scrap && row.cells.len().abs_diff(width) > 1;
        }
        // With one new label, it may be the last row of a grid that has lost a column.
        let labels = |index| self.grid.row(index).chunk_by(PartialEq::eq).map(|run| run[0]);
        let is_foreign = || {
            let others = (0..self.grid.height()).filter(|&other| other != index);
            let known = HashSet::<Cell>::from_iter(others.flat_map(labels));
            HashSet::from_iter(labels(index)).difference(&known).count() > 1
        };
        let is_header = row.cells.len() <= 3 && (is_tagged || row.cells.len() == 1);
        let is_spare = self.grid.height() > width && row.line != middle.line;
        is_spare
            && (row.unknown > 0 || is_header || row.is_named != middle.is_named || is_foreign())
    }

    /// The numbers on one side are labels if they count. Otherwise they must be cells. Rows that
    /// all have names must stand in the order of those.
    fn take_row_labels(&mut self) -> Result<(), ReadError> {
        let (height, grid) = (self.grid.height(), &mut self.grid);
        for side in [0, 1] {
            let is_cell = |row: &Row| row.numbers[side].map(|number| number.1);
            let stray = grid.rows.iter().position(|row| is_cell(row) == Some(false));
            let is_spare = stray.is_some() || grid.rows().all(|row| row.len() > height);
            match Ruler::of(grid.rows.iter().map(|row| Some(row.numbers[side]?.0)), false) {
                Ok(ruler) if is_spare && *grid.row_labels.get_or_insert(ruler) == ruler => {
                    for row in grid.rows.iter_mut().filter(|row| is_cell(row) == Some(true)) {
                        _ = if side == 0 { row.cells.next() } else { row.cells.next_back() };
                    }
                }
                _ => match stray {
                    Some(index) if height > 1 => {
                        return Err(ReadErrorKind::RowLabels.at(grid.place(index)));
                    }
                    _ => {}
                },
            }
        }
        let keys: Option<Vec<_>> = grid.rows.iter().map(|row| row.key).collect();
        let named = keys.map_or(Ok(None), |keys| Key::ruler(&keys));
        let named = named.map_err(|index| ReadErrorKind::RowNames.at(grid.place(index)))?;
        grid.row_labels = grid.row_labels.or(named);
        Ok(())
    }
}
