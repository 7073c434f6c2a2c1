//! The one reader of grids: chess diagrams, boards for queens and other pieces, and regions.
//!
//! | File | Job |
//! |---|---|
//! | `alphabet` | What a cell may hold |
//! | `comments` | Blanks comments, or only their margins |
//! | `row` | A phrase to rows of cells |
//! | `labels` | The numbers and letters beside rows and columns |
//! | `block` | Neighbouring rows to a grid, without the titles and borders around it |
//!
//! No step knows a programming language. Text that is not understood may stand around a grid,
//! never inside it.

mod alphabet;
mod block;
mod comments;
mod labels;
mod row;

use std::ops::Range;

pub use alphabet::{Alphabet, Cell, FREE, Labels, Marks, Style};
pub use labels::Ruler;
pub use row::part_width;

use super::table::Record;
use super::text::{Gap, Phrases, Source, is_packed, span_of};
use crate::model::{Place, ReadError, ReadErrorKind, Square};
use block::Block;
use labels::Key;
use row::{Row, RowReader, Written};

/// Rows of cells as they were written, top row first. It has a row, but may be ragged.
#[derive(Clone, Default)]
pub struct Grid {
    cells: Vec<Cell>,
    rows: Vec<Row>,
    /// Its part of the text, with its labels and borders.
    pub span: Range<usize>,
    pub row_labels: Option<Ruler>,
    pub column_labels: Option<Ruler>,
    /// Whether its rows are the items of a list, so that they are surely one board.
    pub is_listed: bool,
}

impl Grid {
    /// A grid without labels, whose rows are all on one line.
    pub fn of_rows(rows: impl IntoIterator<Item = impl AsRef<[Cell]>>, line: usize) -> Self {
        let mut grid = Self::default();
        for row in rows {
            let start = grid.cells.len();
            grid.cells.extend_from_slice(row.as_ref());
            grid.rows.push(Row { line, cells: start..grid.cells.len(), ..Row::default() });
        }
        grid
    }

    /// Its one row, cut into rows of `width` cells.
    pub fn folded(&self, width: usize) -> Self {
        Self {
            span: self.span.clone(),
            ..Self::of_rows(self.row(0).chunks(width), self.rows[0].line)
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> &[Cell] {
        &self.cells[self.rows[index].cells.clone()]
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        (0..self.height()).map(|index| self.row(index))
    }

    /// Where a row starts. [`Place::in_cell`] narrows it to a cell.
    pub fn place(&self, index: usize) -> Place {
        Place::line(self.rows[index].line).in_row(index)
    }

    /// The part of the text that a row was read from.
    pub fn span_of_row(&self, index: usize) -> Range<usize> {
        self.rows[index].span.clone()
    }

    /// The width of each part, if wide gaps part its first row in `text`. Empty fields are no gaps.
    pub fn part_width(&self, text: &str) -> Option<usize> {
        let first = &text[self.span_of_row(0)];
        let written = || first.chars().filter(|symbol| !" \t,;|".contains(*symbol)).count();
        let width = first.contains([' ', '\t', ',']).then(|| part_width(first)).flatten();
        width.filter(|_| written() >= self.row(0).len())
    }

    pub fn has(&self, symbol: u8) -> bool {
        self.rows().any(|row| row.contains(&symbol.into()))
    }

    /// Each cell with its square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Square)> {
        self.rows().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, &cell)| (cell, Square::new(row, column)))
        })
    }

    /// The length that all rows must have.
    pub fn width(&self) -> Result<usize, ReadError> {
        let lengths = || self.rows().map(<[_]>::len);
        if lengths().all(|length| length == self.row(0).len()) {
            return Ok(lengths().next().unwrap_or(0));
        }
        let usual = *Vec::from_iter(lengths()).select_nth_unstable(self.height() / 2).1;
        let row = lengths().position(|cells| cells != usual).unwrap_or(0);
        Err(ReadErrorKind::Ragged { cells: self.row(row).len(), usual }.at(self.place(row)))
    }

    pub fn require_square(&self) -> Result<(), ReadError> {
        match (self.height(), self.width()?) {
            (rows, columns) if rows == columns => Ok(()),
            (rows, columns) => {
                Err(ReadErrorKind::NotSquare { rows, columns }.on_line(self.rows[0].line))
            }
        }
    }
}

/// Every grid in what is left of `source`. Comments are read only if no grid stands outside them.
/// Prose leaves scraps such as `...`, which come as grids of one row.
pub fn read_grids(
    source: &mut Source,
    alphabet: &mut impl Alphabet,
) -> Result<Vec<Grid>, ReadError> {
    let mut read = |reads_comments| {
        let mut grids = Vec::new();
        let keep = |grid: &mut Grid| {
            grids.push(std::mem::take(grid));
            Ok(())
        };
        each_grid(source, alphabet, reads_comments, keep).map(|()| grids)
    };
    match read(false) {
        Ok(grids) if grids.iter().any(|grid| grid.height() > 1) => Ok(grids),
        Ok(_) | Err(ReadError { kind: ReadErrorKind::Unclosed, .. }) => read(true),
        Err(error) => Err(error),
    }
}

/// Hands each grid to `take`, in linear time. A grid ends with the bracket around its rows, at a
/// line of prose, or at an empty line once it could be whole.
pub fn each_grid(
    source: &mut Source,
    alphabet: &mut impl Alphabet,
    reads_comments: bool,
    take: impl FnMut(&mut Grid) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut lines, has_hash) = (source.lines(), alphabet.cell("#").is_some());
    let (mut block, mut record) = (Block::new(alphabet.style(), take), Record::default());
    let mut reader = RowReader::new(alphabet);
    for part in source.parts() {
        let Range { start, end } = span_of(part, source.text);
        let text = comments::blank(part, has_hash, reads_comments);
        let (mut phrases, mut rows, mut open_line) = (Phrases::new(&text), Vec::new(), None);
        for phrase in &mut phrases {
            let is_list = reader.split(phrase, &mut rows);
            block.pass(if is_list && phrase.gap > Gap::None { Gap::List } else { phrase.gap })?;
            let key = Key::of(phrase.name).filter(|_| rows.len() == 1);
            // The `x` of `Mark: x` is a cell, but belongs to no board above or below it.
            let is_value = !phrase.name.is_empty() && key.is_none() && phrase.depth < 2;
            let stands_alone = is_value && !is_packed(phrase.text) && !phrase.text.is_empty();
            if stands_alone {
                block.finish(false)?;
            }
            for Written { text: written, is_fen, ends_board } in rows.drain(..) {
                let is_record = phrase.depth == 0 && !written.contains(['\'', '(', '[']);
                let row = reader.read(written, is_fen, is_record.then_some(&mut record));
                let span = span_of(written, &text);
                let (line, span) =
                    (lines.line_at(start + span.start), start + span.start..start + span.end);
                let is_named = !phrase.name.is_empty();
                block.add(Row { line, span, key, is_named, ..row }, &reader.cells)?;
                open_line =
                    open_line.or((block.height > 1).then_some(line)).filter(|_| phrase.depth > 0);
                block.pass(if ends_board { Gap::List } else { Gap::None })?;
            }
            if is_list || stands_alone {
                block.finish(is_list || phrase.depth > 0)?;
            }
        }
        if let Some(fault) = phrases.fault(open_line.is_some() && end == source.text.len()) {
            return Err(fault.on_line(open_line.unwrap_or_else(|| lines.line_at(start))));
        }
        block.finish(phrases.gap == Gap::List)?;
    }
    Ok(())
}
