//! Grids of any shape, with a letter for each piece.

use std::borrow::Cow;

use crate::formats::queens::{drawn, fen};
use crate::formats::text::{Alphabet, Grid, numbered, read_grids, split_lines};
use crate::model::{Kind, MAX_PUZZLE_SIZE, ReadError, ReadErrorKind, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Free,
    Blocked,
    Piece(Kind),
}

impl Alphabet for Cell {
    type Cell = Self;

    const EXPECTED: &'static str = "a piece's letter such as `K`, `Q`, `R`, `B` or `N`, \
        `.` or `_` if free, `x` or `#` if blocked";
    const MAX_SIDE: usize = MAX_PUZZLE_SIZE;
    const EMPTY: Option<Self> = Some(Self::Free);

    fn symbol(symbol: char) -> Option<Self> {
        let letter = match (symbol, drawn::Cell::symbol(symbol)) {
            (_, Some(drawn::Cell::Free)) => return Some(Self::Free),
            (_, Some(drawn::Cell::Blocked)) => return Some(Self::Blocked),
            (_, Some(drawn::Cell::Queen)) => 'Q',
            ('k' | '♔' | '♚', _) => 'K',
            ('r' | '♖' | '♜', _) => 'R',
            ('b' | '♗' | '♝', _) => 'B',
            ('n' | '♘' | '♞', _) => 'N',
            _ => symbol,
        };
        Kind::from_letter(letter).map(Self::Piece)
    }
}

/// The grids of a folded text, top to bottom. One under another may come as one.
pub fn grids(text: &str) -> Result<Vec<Grid<Cell>>, ReadError> {
    let text = &stars_as_crosses(text);
    plain(text).map_or_else(|| read_grids::<Cell>(&fen::expand_any(text)), Ok)
}

/// `*` is also a border and a bullet, so it is a cell only if it stands among others somewhere.
fn stars_as_crosses(text: &str) -> Cow<'_, str> {
    let is_drawn = |line: &str| {
        line.chars().all(|c| c == '*' || Cell::symbol(c).is_some() || drawn::is_punctuation(c))
    };
    let has_both = |line: &str| line.contains('*') && line.contains(|c| Cell::symbol(c).is_some());
    if !split_lines(text).any(|line| has_both(line) && is_drawn(line)) {
        return text.into();
    }
    let crossed = |line: &str| line.replace('*', if is_drawn(line) { "x" } else { "*" });
    Vec::from_iter(split_lines(text).map(crossed)).join("\n").into()
}

/// The grids of a text that is nothing but rows of `.`, `x`, `#` and capitals. The general reader
/// takes a single row or column for a scrap of prose, and `AB` for labels.
fn plain(text: &str) -> Option<Vec<Grid<Cell>>> {
    let cell = |symbol: char| {
        Cell::symbol(symbol).filter(|_| symbol.is_ascii_uppercase() || ".x#".contains(symbol))
    };
    let mut grids: Vec<Vec<(usize, Vec<Cell>)>> = Vec::new();
    let rows =
        numbered(text).flat_map(|(line, rows)| rows.split('/').map(move |row| (line, row.trim())));
    let is_one_line = !text.trim().contains(['\n', '/']);
    for (line, row) in rows.filter(|row| !row.1.is_empty()) {
        // Words are boards side by side, and so are spaced cells with a wider gap.
        let is_spaced = row.split_whitespace().all(|word| word.len() == 1);
        let parts = Vec::from_iter(
            row.split(if is_spaced { "  " } else { " " }).filter(|part| !part.is_empty()),
        );
        let parts = if is_spaced && parts.iter().all(|part| part.trim().len() == 1) {
            vec![row]
        } else {
            parts
        };
        for (place, part) in parts.into_iter().enumerate() {
            let cells =
                part.chars().filter(|c| !c.is_whitespace()).map(cell).collect::<Option<_>>()?;
            let place = if is_one_line { 0 } else { place };
            grids.resize_with(grids.len().max(place + 1), Vec::new);
            grids[place].push((line, cells));
        }
    }
    Some(grids.into_iter().map(Grid::of_rows).collect())
}

/// Each cell of some rows, with its square.
pub fn cells<'a>(rows: impl Iterator<Item = &'a [Cell]>) -> impl Iterator<Item = (Cell, Square)> {
    let of_row = |(row, cells): (usize, &'a [Cell])| {
        cells.iter().enumerate().map(move |(column, &cell)| (cell, Square::new(row, column)))
    };
    rows.enumerate().flat_map(of_row)
}

pub fn pieces<'a>(rows: impl Iterator<Item = &'a [Cell]>) -> impl Iterator<Item = (Kind, Square)> {
    cells(rows).filter_map(
        |(cell, square)| if let Cell::Piece(kind) = cell { Some((kind, square)) } else { None },
    )
}

/// Refuses a line that was not read, if it looks like a row with a piece in it.
pub fn refuse_row(number: usize, line: &str) -> Result<(), ReadError> {
    let is_row = |part: &str| {
        let symbols = || part.chars().filter(|&symbol| !drawn::is_punctuation(symbol));
        let cells = Vec::from_iter(symbols().filter_map(Cell::symbol));
        let has_piece =
            symbols().any(|s| !s.is_lowercase() && matches!(Cell::symbol(s), Some(Cell::Piece(_))));
        let is_drawn = cells.contains(&Cell::Free) && 3 * cells.len() >= 2 * symbols().count();
        has_piece && cells.len() > 2 && (is_drawn || cells.len() == symbols().count())
    };
    match is_row(line) || line.split(drawn::is_punctuation).any(is_row) {
        true => Err(ReadErrorKind::unread(line, "a row").on_line(number)),
        false => Ok(()),
    }
}
