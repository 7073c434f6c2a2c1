//! A drawn board: n rows of n cells, with `Q` for a queen, `.` or `_` if free, and `x`, `#` or `*`
//! if blocked. It is spelt in any way that the grid reader knows.

use std::borrow::Cow;

use crate::formats::queens::drawn::{Cell, columns, require_square, star_in_doubt};
use crate::formats::text::{Alphabet, Grid, after_label, read_grids};
use crate::model::{Problem, ReadError, ReadErrorKind, Square};

pub(super) use crate::formats::queens::drawn::is_punctuation;

const WANTED: &str = "problem: expected a size, a grid, Essence parameters or ASP facts; \
    write it like `8` or `.x../..../Q.../....`";

/// The cell that a character draws in a problem.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    if symbol == '*' { Some(Cell::Blocked) } else { Cell::symbol(symbol) }
}

/// The one square grid of a folded text.
pub(super) fn grid(text: &str) -> Result<Grid<Cell>, ReadError> {
    let Cow::Owned(crossed) = stars_as_crosses(text) else { return only_grid(text) };
    match only_grid(&crossed) {
        Ok(grid) => require_free_square(grid),
        // Stars are also bullets, borders and the margins of comments.
        Err(error) => only_grid(text).map_err(|_| error),
    }
}

/// `problem` with the queens and blocked squares that `grid` draws.
pub(super) fn with_drawn(problem: Problem, grid: &Grid<Cell>) -> Result<Problem, ReadError> {
    if grid.height() != problem.size() {
        let (givens, regions) = (grid.height(), problem.size());
        let message = format!(
            "this grid of givens has n = {givens}, and the regions have n = {regions}; \
             give both the same size"
        );
        return Err(ReadErrorKind::Inconsistent(message).on_line(grid.place(0).line));
    }
    require_chequered(grid)?;
    let problem = problem.with_queens(squares(grid, Cell::Queen))?;
    Ok(problem.with_blocked(squares(grid, Cell::Blocked))?)
}

pub(super) fn problem(grid: &Grid<Cell>) -> Result<Problem, ReadError> {
    with_drawn(Problem::new(grid.height()), grid)
}

/// Rewrites each `*` that stands among cells, or alone.
fn stars_as_crosses(text: &str) -> Cow<'_, str> {
    if !text.contains('*') {
        return text.into();
    }
    let words = text.split_inclusive(is_punctuation).map(|word| {
        let is_cells = word.chars().all(|symbol| cell(symbol).is_some() || is_punctuation(symbol));
        if is_cells { Cow::Owned(word.replace('*', "x")) } else { word.into() }
    });
    let crossed: String = words.collect();
    if crossed == text { text.into() } else { crossed.into() }
}

/// Many programs draw free squares as `*`, so it means blocked only beside another filler.
pub(super) fn require_free_square(grid: Grid<Cell>) -> Result<Grid<Cell>, ReadError> {
    if grid.rows().any(|row| row.contains(&Cell::Free)) {
        return Ok(grid);
    }
    Err(star_in_doubt(&grid))
}

fn only_grid(text: &str) -> Result<Grid<Cell>, ReadError> {
    only(read_grids::<Cell>(text)?, text, WANTED)
}

/// The first of the `grids` of `text`, which must be square and have no other beside it.
pub(super) fn only<C>(
    grids: Vec<Grid<C>>,
    text: &str,
    wanted: &'static str,
) -> Result<Grid<C>, ReadError> {
    let mut grids = grids.into_iter();
    let is_scrap =
        |grid: &Grid<_>| grid.height() == 1 && grid.row(0).len() == 1 && !is_one_cell(text);
    let grid =
        grids.next().filter(|grid| !is_scrap(grid)).ok_or(ReadErrorKind::NotFound(wanted))?;
    require_square(&grid)?;
    grids.next().map_or(Ok(grid), |second| Err(ReadErrorKind::SecondGrid.at(second.place(0))))
}

/// Any text may have a stray `.` or `x`, so a board of one square must stand alone.
fn is_one_cell(text: &str) -> bool {
    let is_wrapping = |symbol: char| symbol.is_whitespace() || "[](){}\"'`".contains(symbol);
    let is_short = text.split_whitespace().all(|word| word.len() < 32);
    is_short && after_label(text).trim_matches(is_wrapping).chars().count() == 1
}

pub(super) fn squares(grid: &Grid<Cell>, kind: Cell) -> impl Iterator<Item = Square> {
    let rows = grid.rows().enumerate();
    rows.flat_map(move |(row, cells)| columns(cells, kind).map(move |c| Square::new(row, c)))
}

/// Dark squares are free where they make a chequered board. Elsewhere they may mean blocked.
fn require_chequered(grid: &Grid<Cell>) -> Result<(), ReadError> {
    let Some(first) = squares(grid, Cell::Dark).next() else { return Ok(()) };
    let is_dark =
        |square: &Square| (square.row + square.column + first.row + first.column).is_multiple_of(2);
    let is_chequered = squares(grid, Cell::Dark).all(|square| is_dark(&square))
        && !squares(grid, Cell::Free).any(|square| is_dark(&square));
    if is_chequered {
        return Ok(());
    }
    let found = "a dark square on a board that is not chequered".to_owned();
    let kind = ReadErrorKind::Unexpected { expected: Cell::EXPECTED, found };
    Err(kind.at(grid.place(first.row).in_cell(first.column)))
}
