//! The rook question: how many black pawns can the one white rook capture in one move?

use super::rays::{Ray, RookAnswer, WHITE_ROOK};
use super::walk::walk;
use crate::board::attacks::slide;
use crate::board::{Bitboard, Board, Direction, Square};

/// A way to answer the rook question. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RookMethod {
    /// Find the end of each ray with one scan for a bit.
    #[default]
    Bitboards,
    /// The textbook method: search for the rook, then step from square to square.
    Walk,
}

/// Why the rook question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RookError {
    /// The board has no white rook.
    #[error("the board has no white rook `R` in any of its 8 rows; it needs exactly one")]
    NoRook,
    /// The board has a white rook on each of these squares.
    #[error("the board has {} white rooks, on {}; it needs exactly one", .0.len(), .0)]
    SeveralRooks(Bitboard),
    /// A grid has this number of rows, not 8.
    #[error("the board has {0} rows, not 8")]
    Height(usize),
    /// A row of a grid does not have 8 cells.
    #[error("row {row} has {cells} cells, not 8")]
    Width {
        /// The row, counted from 1 at the top.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// A cell of a grid is neither a piece nor `.`.
    #[error("unknown character {found:?} on {square}; expected a piece such as R, B or p, or `.`")]
    UnknownCell {
        /// Where it stands.
        square: Square,
        /// The character.
        found: char,
    },
}

/// Finds the black pawns that the one white rook can capture in one move.
///
/// Any other piece only blocks the rook, and pins do not matter.
///
/// ```
/// use queenside::captures::{RookMethod, rook};
///
/// let board = "
///     . . . . . . . .
///     . . . p . . . .
///     . . . p . . . .
///     p p . R . p B .
///     . . . . . . . .
///     . . . B . . . .
///     . . . p . . . .
///     . . . . . . . ."
///     .parse()?;
/// let answer = rook(&board, RookMethod::default())?;
/// assert_eq!(answer.count(), 3);
/// assert_eq!(answer.captures().to_string(), "b5 d6 f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless the board has exactly one white rook.
pub fn rook(board: &Board, method: RookMethod) -> Result<RookAnswer, RookError> {
    let rooks = board.squares_of(WHITE_ROOK);
    if rooks.len() > 1 {
        return Err(RookError::SeveralRooks(rooks));
    }
    let answer = match method {
        RookMethod::Bitboards => rooks.first().map(|rook| by_bitboards(board, rook)),
        RookMethod::Walk => walk(board, &mut ()),
    };
    answer.ok_or(RookError::NoRook)
}

fn by_bitboards(board: &Board, rook: Square) -> RookAnswer {
    let occupied = board.occupied();
    let rays = Direction::STRAIGHT.map(|direction| {
        let reach = slide(rook, direction, occupied);
        let stop = (reach & occupied).first();
        let blocker = stop.and_then(|square| Some((square, board.piece_at(square)?)));
        Ray { direction, path: reach - occupied, blocker }
    });
    RookAnswer { rook, rays }
}
