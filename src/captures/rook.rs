//! The rook question: how many black pawns can the one white rook capture in one move?

use super::rays::{Ray, RookAnswer, WHITE_ROOK};
use super::walk::walk;
use crate::base::named_enum;
use crate::board::attacks::slide;
use crate::board::{Board, Direction, Square};
use crate::model::Error;

named_enum! {
    /// A way to answer the rook question. All give the same answer.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum RookMethod {
        /// Find the end of each ray with one scan for a bit.
        #[default]
        Bitboards = "bitboards",
        /// The textbook method: search for the rook, then step from square to square.
        Walk = "walk",
    }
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
pub fn rook(board: &Board, method: RookMethod) -> Result<RookAnswer, Error> {
    let rooks = board.squares_of(WHITE_ROOK);
    if rooks.len() > 1 {
        return Err(Error::Invalid(format!(
            "the board has {} white rooks, on {rooks}; it needs exactly one",
            rooks.len()
        )));
    }
    let answer = match method {
        RookMethod::Bitboards => rooks.first().map(|rook| by_bitboards(board, rook)),
        RookMethod::Walk => walk(board, &mut ()),
    };
    let none = "the board has no white rook `R` in any of its 8 rows; it needs exactly one";
    answer.ok_or_else(|| Error::Invalid(none.into()))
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
