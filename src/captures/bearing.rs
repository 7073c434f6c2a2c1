//! The pieces that bear on a square.

use super::pins;
use crate::board::attacks::attacks_to;
use crate::board::{Bitboard, Board, Piece, Role, Side, Square};

/// Who attacks and defends a square. None of it depends on the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The pieces that this one pins to their king.
    pub pins: Bitboard,
    /// Whether some attacker could take the piece without being taken back. Kings never hang.
    pub hanging: bool,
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
/// let board = "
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
pub fn attacks(board: &Board, square: Square) -> Attacks {
    let occupied = board.occupied();
    let piece = board.piece_at(square);
    let direct = attacks_to(board, square, occupied);
    let uncovered = occupied.iter().flat_map(|gone| attacks_to(board, square, occupied - gone));
    let hanging = piece.is_some_and(|Piece { side, role }| {
        let mut attackers = (direct & board.side(!side)).iter();
        role != Role::King && attackers.any(|from| !can_recapture(board, side, from, square))
    });
    Attacks {
        square,
        piece,
        white: direct & board.side(Side::White),
        black: direct & board.side(Side::Black),
        xray: uncovered.collect::<Bitboard>() - direct,
        pinned_by: pins(board).find(|pin| pin.pinned == square).map(|pin| pin.pinner),
        pins: pins(board).filter(|pin| pin.pinner == square).map(|pin| pin.pinned).collect(),
        hanging,
    }
}

/// Whether `side` could take back on `square` once the piece on `attacker` has captured there.
fn can_recapture(board: &Board, side: Side, attacker: Square, square: Square) -> bool {
    let threats = |target, occupied| attacks_to(board, target, occupied) & board.side(!side);
    let after_capture = board.occupied() - attacker;
    let defenders = attacks_to(board, square, after_capture) & board.side(side);
    defenders.iter().any(|defender| match board.king(side) {
        None => true,
        Some(king) if king == defender => threats(square, after_capture - king).is_empty(),
        // A check that stands already is answered before anything is taken, so it does not count.
        Some(king) => {
            (threats(king, after_capture - defender) - threats(king, board.occupied())).is_empty()
        }
    })
}
