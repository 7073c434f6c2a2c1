//! Boards that are drawn as grids: of queens and blocked squares, or of regions.

use std::collections::HashSet;

use super::{ReadError, ReadErrorKind, fen};
use crate::formats::text::{Alphabet, Grid, fold, read_grids};
use crate::queens::{MAX_PUZZLE_SIZE, Problem, Square};

pub(super) const QUEEN_SYMBOLS: [char; 5] = ['Q', 'q', '♛', '♕', '👑'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Free,
    /// A dark square of a chequered board.
    Dark,
    Queen,
    Blocked,
}

impl Alphabet for Cell {
    type Cell = Self;

    const EXPECTED: &'static str = "`Q` for a queen, `.` or `_` if free, `x` or `#` if blocked";
    const MAX_SIDE: usize = MAX_PUZZLE_SIZE;
    const EMPTY: Option<Self> = Some(Self::Free);

    fn symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '_' | '-' | '□' | '◻' | '⬜' | '⭘' => Some(Self::Free),
            '■' | '◼' | '⬛' => Some(Self::Dark),
            'x' | 'X' | '#' | '×' => Some(Self::Blocked),
            _ => QUEEN_SYMBOLS.contains(&symbol).then_some(Self::Queen),
        }
    }
}

/// The name of a region: a number, or a character with the top bit set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Label(u32);

impl Label {
    const CHARACTER: u32 = 1 << 31;
}

impl Alphabet for Label {
    type Cell = Self;

    const EXPECTED: &'static str = "a letter or a number that names a region";
    const MAX_SIDE: usize = MAX_PUZZLE_SIZE;
    const EMPTY: Option<Self> = None;

    fn symbol(symbol: char) -> Option<Self> {
        let is_colour = matches!(symbol, '🟥'..='🟫' | '⬛' | '⬜');
        let character = || Self(Self::CHARACTER | u32::from(symbol));
        symbol.to_digit(10).map(Self).or((symbol.is_alphabetic() || is_colour).then(character))
    }

    fn number(number: u32) -> Option<Self> {
        (number < Self::CHARACTER).then_some(Self(number))
    }
}

pub(super) fn read_puzzle(text: &str) -> Result<Problem, ReadError> {
    let wanted = "problem: expected a size, a grid, Essence parameters or ASP facts";
    let grid = match only_grid::<Cell>(&fen::expand(&fold(text)), wanted) {
        Err(_) if looks_like_regions(text) => return Err(ReadErrorKind::LooksLikeRegions.into()),
        outcome => outcome?,
    };
    require_chequered(&grid)?;
    let problem = Problem::new(grid.height()).with_queens(squares(&grid, Cell::Queen))?;
    Ok(problem.with_blocked(squares(&grid, Cell::Blocked))?)
}

pub(super) fn read_regions(text: &str) -> Result<Problem, ReadError> {
    // The language after a Markdown fence would read as a row.
    let lines = text.split('\n').map(|line| if is_fence(line.trim()) { "" } else { line });
    let text = &lines.collect::<Vec<_>>().join("\n");
    let grid = only_grid::<Label>(text, "grid of regions: expected rows of letters or numbers")?;
    Ok(Problem::from_regions(&grid.rows().collect::<Vec<_>>())?)
}

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

fn squares(grid: &Grid<Cell>, kind: Cell) -> impl Iterator<Item = Square> {
    let rows = grid.rows().enumerate();
    rows.flat_map(move |(row, cells)| columns(cells, kind).map(move |c| Square::new(row, c)))
}

/// The columns of the cells of one kind.
pub(super) fn columns(row: &[Cell], kind: Cell) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&column| row[column] == kind)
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

/// Whether the text has a grid that is about square, and mostly of a few cells that only regions
/// have.
fn looks_like_regions(text: &str) -> bool {
    let is_foreign = |label: &&Label| {
        char::from_u32(label.0 ^ Label::CHARACTER).and_then(Cell::symbol).is_none()
    };
    read_grids::<Label>(text).unwrap_or_default().iter().any(|grid| {
        let (height, cells) = (grid.height(), grid.rows().map(<[_]>::len).sum::<usize>());
        height > 1
            && cells.abs_diff(height * height) <= height
            && 2 * grid.rows().flatten().filter(is_foreign).count() > cells
            && 2 * grid.rows().flatten().collect::<HashSet<_>>().len() <= cells
    })
}

fn only_grid<A: Alphabet>(text: &str, wanted: &'static str) -> Result<Grid<A::Cell>, ReadError> {
    let mut grids = read_grids::<A>(text)?;
    // Where every letter is a cell, a row on its own is a word.
    if A::EMPTY.is_none() && grids.iter().any(|grid| grid.height() > 1) {
        grids.retain(|grid| grid.height() > 1);
    }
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
    let folded = fold(text);
    let value = folded.rsplit(['=', ':']).next().unwrap_or_default();
    value.trim_matches(is_wrapping).chars().count() == 1
}

pub(super) fn require_square<C>(grid: &Grid<C>) -> Result<(), ReadError> {
    let rows = grid.height();
    if grid.rows().all(|row| row.len() == rows) {
        return Ok(());
    }
    let mut lengths: Vec<usize> = grid.rows().map(<[_]>::len).collect();
    lengths.sort_unstable();
    let usual = lengths[rows / 2];
    Err(match grid.rows().map(<[_]>::len).enumerate().find(|&(_, cells)| cells != usual) {
        Some((row, cells)) => ReadErrorKind::Ragged { cells, usual }.at(grid.place(row)),
        None => ReadErrorKind::NotSquare { rows, columns: usual }.on_line(grid.place(0).line),
    })
}
