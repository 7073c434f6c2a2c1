//! The captures of the side to move.
//!
//! A position has few captures, about three in a game. So each is simply tried, by looking for an
//! attack on the king once its pieces have moved. That one test covers pins, checks, double checks
//! and the two pawns that leave a rank together in a capture en passant.

use std::fmt;

use crate::board::attacks::{attacks_from, attacks_to};
use crate::board::{Bitboard, Piece, Position, Role, Side, Square};

/// A move that takes a piece. A pawn that promotes as it captures is one move.
///
/// Captures sort as their names do, which are the two squares: `d5b5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Capture {
    /// Where the capturing piece starts.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// Where the captured piece stood, which differs from `to` only en passant.
    pub taken: Square,
}

impl fmt::Display for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

/// The captures that leave the mover's king safe, sorted.
///
/// A side with no king, or with several, has no pins or checks.
///
/// ```
/// use queenside::captures::legal_captures;
///
/// // The rook is pinned, so it can take the queen but not the pawn.
/// let position = "
///     . . . . q . . k
///     . . . . . . . .
///     . . . . . . . .
///     . . . . . . . .
///     p . . . R . . .
///     . . . . . . . .
///     . . . . . . . .
///     . . . . K . . ."
///     .parse()?;
/// let names: Vec<_> = legal_captures(&position).map(|capture| capture.to_string()).collect();
/// assert_eq!(names, ["e4e8"]);
/// # Ok::<(), queenside::formats::chess::ReadError>(())
/// ```
pub fn legal_captures(position: &Position) -> Captures {
    Captures::new(position, position.board.king(position.turn))
}

/// The captures that the side to move would have if pins and checks did not matter, sorted.
pub fn pseudo_legal_captures(position: &Position) -> Captures {
    Captures::new(position, None)
}

/// The captures of a position, sorted. It allocates nothing.
#[derive(Clone, Debug)]
pub struct Captures {
    /// The pieces that have captures left.
    movers: Bitboard,
    /// Where the piece on each square can land.
    targets: [Bitboard; 64],
    /// The pawns that can capture en passant, where they land, and the pawn that they take.
    en_passant: Option<(Bitboard, Square, Square)>,
}

impl Captures {
    fn new(position: &Position, king: Option<Square>) -> Self {
        let Position { board, turn, .. } = position;
        let (occupied, theirs) = (board.occupied(), board.side(!*turn));
        let en_passant = en_passant(position);
        let mut captures =
            Self { movers: Bitboard::EMPTY, targets: [Bitboard::EMPTY; 64], en_passant };
        let mut add = |from: Square, to: Square, taken: Square| {
            let is_safe = king.is_none_or(|king| {
                let king = if from == king { to } else { king };
                let after = (occupied - from - taken) | to;
                (attacks_to(board, king, after) & (theirs - taken)).is_empty()
            });
            if is_safe {
                captures.movers = captures.movers | from;
                captures.targets[from.index()] = captures.targets[from.index()] | to;
            }
        };
        for role in Role::ALL {
            let piece = Piece::new(*turn, role);
            for from in board.squares_of(piece) {
                for to in attacks_from(piece, from, occupied) & theirs {
                    add(from, to, to);
                }
            }
        }
        if let Some((pawns, to, taken)) = en_passant {
            pawns.iter().for_each(|from| add(from, to, taken));
        }
        captures
    }
}

fn en_passant(position: &Position) -> Option<(Bitboard, Square, Square)> {
    let Position { board, turn, .. } = *position;
    let (passed_row, pawn_row) = if turn == Side::White { (2, 3) } else { (5, 4) };
    let to = position.en_passant.filter(|square| square.row() == passed_row)?;
    let taken = Square::at(pawn_row, to.column())?;
    let [ours, theirs] = [turn, !turn].map(|side| Piece::new(side, Role::Pawn));
    let pawns = attacks_from(theirs, to, Bitboard::EMPTY) & board.squares_of(ours);
    let is_possible = board.squares_of(theirs).contains(taken) && !board.occupied().contains(to);
    is_possible.then_some((pawns, to, taken))
}

impl Iterator for Captures {
    type Item = Capture;

    #[inline]
    fn next(&mut self) -> Option<Capture> {
        let from = self.movers.first()?;
        let targets = &mut self.targets[from.index()];
        let to = targets.first()?;
        *targets = *targets - to;
        if targets.is_empty() {
            self.movers = self.movers - from;
        }
        let taken = match self.en_passant {
            Some((_, passed, pawn)) if to == passed => pawn,
            _ => to,
        };
        Some(Capture { from, to, taken })
    }
}
