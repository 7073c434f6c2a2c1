//! A capture and the reply to it, tried on a copy of the board.

use super::legal::Capture;
use crate::board::attacks::attacks_to;
use crate::board::{Bitboard, Board, Side};

/// Whether the capture can be made, and nothing can take back.
pub(super) fn wins_piece(board: &Board, capture: Capture) -> bool {
    // A check that stands already is answered before anything is taken, so it does not count.
    let attempt = |before: &Board, Capture { from, to, taken, .. }| {
        let piece = before.piece_at(from)?;
        let mut after = *before;
        after.set(from, None);
        after.set(taken, None);
        after.set(to, Some(piece));
        let is_king = before.king(piece.side) == Some(from);
        let standing = if is_king { Bitboard::EMPTY } else { checkers(board, piece.side) };
        (checkers(&after, piece.side) - standing).is_empty().then_some((after, piece.side))
    };
    attempt(board, capture).is_some_and(|(after, taker)| {
        let defenders = attacks_to(&after, capture.to, after.occupied()) & after.side(!taker);
        defenders.iter().all(|from| attempt(&after, Capture::plain(from, capture.to)).is_none())
    })
}

fn checkers(board: &Board, side: Side) -> Bitboard {
    let threats = |king| attacks_to(board, king, board.occupied()) & board.side(!side);
    board.king(side).map_or(Bitboard::EMPTY, threats)
}
