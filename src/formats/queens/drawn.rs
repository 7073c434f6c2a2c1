//! Boards that are drawn as grids: of queens and blocked squares, or of regions.

use std::borrow::Cow;

use super::{ReadError, ReadErrorKind};
use crate::formats::text::{Alphabet, Grid, read_grids};
use crate::queens::{MAX_PUZZLE_SIZE, Problem, Square};

pub(super) const QUEEN_SYMBOLS: [char; 5] = ['Q', 'q', '♛', '♕', '👑'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Free,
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
            '.' | '_' | '-' => Some(Self::Free),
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
    let grid = match only_grid::<Cell>(&expand_fen(text), wanted) {
        Err(_) if looks_like_regions(text) => return Err(ReadErrorKind::LooksLikeRegions.into()),
        outcome => outcome?,
    };
    let squares = |kind: Cell| {
        let rows = grid.rows().enumerate();
        rows.flat_map(move |(row, cells)| columns(cells, kind).map(move |c| Square::new(row, c)))
    };
    let problem = Problem::new(grid.height()).with_queens(squares(Cell::Queen))?;
    Ok(problem.with_blocked(squares(Cell::Blocked))?)
}

pub(super) fn read_regions(text: &str) -> Result<Problem, ReadError> {
    let grid = only_grid::<Label>(text, "grid of regions: expected rows of letters or numbers")?;
    Ok(Problem::from_regions(&grid.rows().collect::<Vec<_>>())?)
}

/// The columns of the cells of one kind.
pub(super) fn columns(row: &[Cell], kind: Cell) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&column| row[column] == kind)
}

/// Writes out the runs of free squares in a board such as `8/8/8/3Q4/1Q6/8/8/8 w - - 0 1`.
pub(super) fn expand_fen(text: &str) -> Cow<'_, str> {
    let board = text.split_whitespace().next().unwrap_or_default();
    let is_fen = board.contains('/')
        && board.contains(|symbol: char| symbol.is_ascii_digit())
        && board.bytes().all(|byte| b"/123456789Qqx#".contains(&byte))
        && !text.trim().contains('\n');
    if !is_fen {
        return text.into();
    }
    let expand = |symbol: char| match symbol.to_digit(10) {
        Some(run) => ".".repeat(run as usize),
        None => symbol.to_string(),
    };
    board.chars().map(expand).collect::<String>().into()
}

/// Whether the text has a grid that is about square, and mostly of cells that only regions have.
fn looks_like_regions(text: &str) -> bool {
    let is_foreign = |label: &&Label| {
        char::from_u32(label.0 ^ Label::CHARACTER).and_then(Cell::symbol).is_none()
    };
    read_grids::<Label>(text).unwrap_or_default().iter().any(|grid| {
        let (height, cells) = (grid.height(), grid.rows().map(<[_]>::len).sum::<usize>());
        height > 1
            && cells.abs_diff(height * height) <= height
            && 2 * grid.rows().flatten().filter(is_foreign).count() > cells
    })
}

fn only_grid<A: Alphabet>(text: &str, wanted: &'static str) -> Result<Grid<A::Cell>, ReadError> {
    let mut grids = read_grids::<A>(text)?.into_iter();
    let grid = grids.next().ok_or(ReadErrorKind::NotFound(wanted))?;
    require_square(&grid)?;
    grids.next().map_or(Ok(grid), |second| Err(ReadErrorKind::SecondGrid.at(second.place(0))))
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
