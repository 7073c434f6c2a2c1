//! The rook question under the signature that people know it by.

use super::{RookMethod, rook};
use crate::board::{Board, Piece, Square};
use crate::model::Error;

/// How many black pawns the white rook can capture (LeetCode 999).
///
/// The board is 8 rows of 8 characters, such as a `Vec<Vec<char>>` or a reference to one.
///
/// ```
/// let board: Vec<Vec<char>> = [
///     "........",
///     "...p....",
///     "...R...p",
///     "........",
///     "........",
///     "...p....",
///     "........",
///     "........",
/// ]
/// .map(|row| row.chars().collect())
/// .into();
/// assert_eq!(queenside::num_rook_captures(&board), Ok(3));
/// ```
///
/// # Errors
/// For a wrong size, a character that is neither a piece nor `.`, and no white rook or several.
pub fn num_rook_captures<Row: AsRef<[char]>>(board: impl AsRef<[Row]>) -> Result<i32, Error> {
    let rows = board.as_ref();
    if rows.len() != 8 {
        return Err(Error::Invalid(format!("the board has {} rows, not 8", rows.len())));
    }
    if let Some(index) = rows.iter().position(|row| row.as_ref().len() != 8) {
        let (row, cells) = (index + 1, rows[index].as_ref().len());
        return Err(Error::Invalid(format!("row {row} has {cells} cells, not 8")));
    }
    let mut board = Board::default();
    for (square, &found) in Square::all().zip(rows.iter().flat_map(AsRef::as_ref)) {
        match Piece::from_char(found) {
            None if found != '.' => {
                return Err(Error::Invalid(format!(
                    "unknown character {found:?} on {square}; expected a piece such as R, B or p, or `.`"
                )));
            }
            piece => board.set(square, piece),
        }
    }
    Ok(rook(&board, RookMethod::default())?.count() as i32)
}
