//! Diagrams: 8 rows of 8 cells, or one row of 64, in any spelling that the tokenizer takes.
//!
//! The top row is rank 8, unless the letters of the files turn the board.

use super::fen;
use super::reading::{Draft, Warning};
use crate::board::{Board, Piece, Position, Side, Square};
use crate::formats::grid::{Alphabet, Cell, FREE, Grid, Ruler, Style, read_grids};
use crate::formats::text::{Source, without_selectors};
use crate::model::{ReadError, ReadErrorKind};

/// The cells of a chess diagram: `.`, or the letter of a piece.
struct ChessCells;

impl Alphabet for ChessCells {
    fn cell(&mut self, word: &str) -> Option<Cell> {
        match without_selectors(word).parse().ok()? {
            '.' | '-' | '_' | '□' | '■' | '◻' | '◼' | '⬜' | '⬛' | '⭘' => Some(FREE),
            symbol => Piece::from_char(symbol).map(|piece| piece.letter() as Cell),
        }
    }

    /// A whole board may come as one row.
    fn style(&self) -> Style {
        Style { max_side: 64, ..Style::new(fen::CELL) }
    }
}

/// Reads every diagram that is left in a text, with White to move.
pub(super) fn diagrams(source: &mut Source) -> Result<Vec<Draft>, ReadError> {
    let mut grids = read_grids(source, &mut ChessCells)?;
    // Prose about a board has scraps such as `'R', 'B'`, which are no attempt at a board.
    grids.retain(|grid| grid.rows().map(<[_]>::len).sum::<usize>() >= 7);
    if !grids.iter().all(|grid| grid.column_labels.is_some_and(|labels| labels.letters))
        && let Some(index) = source.text.split('\n').position(shows_blacks_view)
    {
        return Err(ReadErrorKind::BlacksView.on_line(index + 1));
    }
    grids.iter().for_each(|grid| source.take(grid.span.clone()));
    grids.iter().map(read).collect()
}

fn read(grid: &Grid) -> Result<Draft, ReadError> {
    let is_flat = grid.height() == 1 && grid.row(0).len() == 64;
    let rows: Vec<_> =
        if is_flat { grid.row(0).chunks(8).collect() } else { grid.rows().collect() };
    if rows.len() != 8 {
        return Err(ReadErrorKind::Height(rows.len()).at(grid.place(rows.len().min(9) - 1)));
    }
    let (flips_rows, flips_columns) = orientation(grid.row_labels, grid.column_labels)
        .ok_or_else(|| ReadErrorKind::Orientation.at(grid.place(0).in_cell(0)))?;

    let (mut board, mut warnings) = (Board::default(), Vec::new());
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.len() != 8) {
        let (place, cells) = (grid.place(index), row.len());
        if cells > 8 || row.iter().any(|&cell| cell != FREE) {
            return Err(ReadErrorKind::Width(cells).at(place.in_cell(cells.min(8))));
        }
        warnings.push(Warning::Padded { place, cells });
    }
    for square in Square::all() {
        let flip = |index: usize, flips: bool| if flips { 7 - index } else { index };
        let row = rows[flip(square.row(), flips_rows)];
        let cell = row.get(flip(square.column(), flips_columns));
        board.set(square, cell.and_then(|&cell| Piece::from_char((cell as u8).into())));
    }
    let mut draft = Draft::new(Position::new(board, Side::White), grid.place(0).line);
    draft.reading.warnings = warnings;
    Ok(draft)
}

/// Whether the labels put rank 1 at the top, and the h-file on the left. `None` if in doubt.
fn orientation(rows: Option<Ruler>, columns: Option<Ruler>) -> Option<(bool, bool)> {
    let starts_at_one = rows.is_some_and(|rows| !rows.is_down && rows.lowest == 1);
    let is_mirrored = columns.is_some_and(|columns| columns.is_down);
    match columns {
        // Beside the letters of files, numbers are ranks. Without numbers, h to a is Black's view.
        Some(columns) if columns.letters => {
            Some((starts_at_one || (is_mirrored && rows.is_none()), is_mirrored))
        }
        // Numbers on both sides are the indices of a matrix.
        Some(_) => (!is_mirrored).then_some((false, false)),
        None => (!starts_at_one).then_some((false, false)),
    }
}

/// Whether a line lists the files from h to a, or says that a board is seen from Black's side.
fn shows_blacks_view(line: &str) -> bool {
    const SIGNS: [&str; 5] =
        ["hgfedcba", "blacksview", "blacksperspective", "blackspointofview", "fromblacks"];
    let mut letters = String::from_iter(line.chars().filter(char::is_ascii_alphabetic));
    letters.make_ascii_lowercase();
    SIGNS.iter().any(|sign| letters.contains(sign))
}
