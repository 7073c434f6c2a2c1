//! `boards`: grids of letters, in any spelling that the grid reader knows. An empty line ends one.

use super::{read_as, terminal};
use crate::base::memory;
use crate::formats::pieces::grid::{self, Cell};
use crate::formats::queens::drawn;
use crate::formats::text::{Grid, numbered};
use crate::model::{Answer, AnswerFormat, Error, ReadError};

/// `height` is that of the problem, if there is one. It parts boards that run into each other.
pub fn read(text: &str, height: Option<usize>) -> Result<Option<Answer>, ReadError> {
    let text = &terminal::flatten(text);
    let mut boards =
        BoardsRead { height, found: Answer::new(), is_read: Vec::new(), lone_rows: Vec::new() };
    for (first_line, paragraph) in paragraphs(text) {
        for grid in grid::grids(paragraph).map_err(|error| error.in_part_from(first_line))? {
            boards.add(&grid, first_line - 1).map_err(|error| error.in_part_from(first_line))?;
        }
    }
    // Rows with an empty line after each.
    if boards.found.is_empty()
        && height.is_none_or(|height| boards.lone_rows.len().is_multiple_of(height))
    {
        let rows = Grid::of_rows(std::mem::take(&mut boards.lone_rows));
        if rows.height() > 0 && (height.is_some() || rows.row(0).len() > 1) {
            boards.take(&rows, 0)?;
        }
    }
    let is_read = |line: usize| boards.is_read.get(line) == Some(&true);
    let mut others = numbered(text).filter(|line| !is_read(line.0));
    others.try_for_each(|(number, line)| grid::refuse_row(number, line))?;
    let reading = |found| read_as(AnswerFormat::Boards, found, text, is_read);
    Ok((!boards.found.is_empty()).then(|| reading(boards.found)))
}

struct BoardsRead {
    height: Option<usize>,
    found: Answer,
    /// By line.
    is_read: Vec<bool>,
    /// Grids of one row, which may be scraps of prose.
    lone_rows: Vec<(usize, Vec<Cell>)>,
}

impl BoardsRead {
    fn add(&mut self, grid: &Grid<Cell>, lines_above: usize) -> Result<(), ReadError> {
        if grid.height() > 1 || self.height == Some(1) {
            return self.take(grid, lines_above);
        }
        self.lone_rows.push((lines_above + grid.place(0).line, grid.row(0).to_vec()));
        Ok(())
    }

    fn take(&mut self, grid: &Grid<Cell>, lines_above: usize) -> Result<(), ReadError> {
        let (width, lines) = (drawn::require_rectangle(grid)?, grid.lines());
        let height =
            self.height.filter(|&height| lines.len().is_multiple_of(height)).unwrap_or(lines.len());
        for top in (0..lines.len()).step_by(height) {
            let pieces = grid::pieces((top..top + height).map(|row| grid.row(row)));
            memory::watch().map_err(Error::from)?;
            self.found.push_arrangement([height, width], pieces, lines_above + lines[top]);
        }
        self.is_read
            .resize(self.is_read.len().max(lines_above + lines[lines.len() - 1] + 1), false);
        lines.iter().for_each(|line| self.is_read[lines_above + line] = true);
        Ok(())
    }
}

/// The runs of lines between empty ones, each with the number of its first.
fn paragraphs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut lines, has_text) = (numbered(text), |line: &(usize, &str)| !line.1.trim().is_empty());
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    std::iter::from_fn(move || {
        let (number, first) = lines.find(has_text)?;
        let last = lines.by_ref().take_while(has_text).last().map_or(first, |line| line.1);
        Some((number, &text[offset(first)..offset(last) + last.len()]))
    })
}
