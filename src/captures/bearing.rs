//! The pieces that bear on a square.

use serde::Serialize;

use super::exchange::wins_piece;
use super::legal::{Capture, legal_captures};
use super::pins::pins;
use crate::board::attacks::{attacks_to, screens};
use crate::board::{Bitboard, Board, Piece, Position, Role, Side, Square};

/// Who attacks and defends a square. Only a capture en passant depends on the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Attacks {
    /// The square in question.
    pub square: Square,
    /// The piece on it.
    pub piece: Option<Piece>,
    /// The white pieces that bear on it directly, pinned or not.
    pub white: Bitboard,
    /// The black pieces that bear on it directly, pinned or not.
    pub black: Bitboard,
    /// The pieces of both sides that would bear on it if one piece left the line.
    pub xray: Bitboard,
    /// The piece that pins this one to its king.
    pub pinned_by: Option<Square>,
    /// Whether some attacker could take the piece without being taken back. Kings never hang,
    /// and a piece that is pinned off the line neither takes nor takes back.
    pub hanging: bool,
    /// The pieces that this one pins to their king.
    pub pins: Bitboard,
    /// The pawns that can take this one en passant. A bare board has none.
    pub en_passant: Bitboard,
}

impl Attacks {
    /// The other side's pieces that bear on the piece. An empty square has none.
    pub fn attackers(&self) -> Bitboard {
        self.piece.map_or(Bitboard::EMPTY, |piece| self.of(!piece.side))
    }

    /// Its own side's pieces that bear on the piece. An empty square has none.
    pub fn defenders(&self) -> Bitboard {
        self.piece.map_or(Bitboard::EMPTY, |piece| self.of(piece.side))
    }

    fn of(&self, side: Side) -> Bitboard {
        if side == Side::White { self.white } else { self.black }
    }
}

/// Finds the attackers and defenders of a square, those behind them, and what follows for its
/// piece.
///
/// ```
/// let board: queenside::board::Board = "
///     r n . . . r k .
///     p p p . . p p p
///     . . . . . . . .
///     . . b p . . q .
///     . . . . n . . .
///     . B N . . Q . .
///     P P P P . . P P
///     R . B . K R . ."
///     .parse()?;
/// let f7 = queenside::captures::attacks(&board, "f7".parse()?);
/// assert_eq!(f7.attackers().to_string(), "f3");
/// assert_eq!(f7.defenders().to_string(), "f8 g8");
/// assert_eq!(f7.xray.to_string(), "b3 f1");
/// assert!(!f7.hanging);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn attacks(position: impl Into<Position>, square: Square) -> Attacks {
    let position = &position.into();
    let mut found = on_board(&position.board, square);
    if position.en_passant.is_none_or(|passed| passed.column() != square.column()) {
        return found;
    }
    for capture in legal_captures(position).filter(|it| it.taken == square && it.to != square) {
        found.en_passant = found.en_passant | capture.from;
        found.hanging |= wins_piece(&position.board, capture);
    }
    found
}

fn on_board(board: &Board, square: Square) -> Attacks {
    let occupied = board.occupied();
    let piece = board.piece_at(square);
    let direct = attacks_to(board, square, occupied);
    let hanging = piece.is_some_and(|Piece { side, role }| {
        let mut attackers = (direct & board.side(!side)).iter();
        role != Role::King && attackers.any(|from| wins_piece(board, Capture::plain(from, square)))
    });
    let mut found = Attacks {
        square,
        piece,
        white: direct & board.side(Side::White),
        black: direct & board.side(Side::Black),
        xray: attacks_to(board, square, occupied - screens(square, occupied)) - direct,
        pinned_by: None,
        pins: Bitboard::EMPTY,
        hanging,
        en_passant: Bitboard::EMPTY,
    };
    // Both ends of a pin are in line with a king.
    if screens(square, board.role(Role::King)).is_empty() {
        return found;
    }
    for pin in pins(board) {
        if pin.pinned == square {
            found.pinned_by = Some(pin.pinner);
        } else if pin.pinner == square {
            found.pins = found.pins | pin.pinned;
        }
    }
    found
}
