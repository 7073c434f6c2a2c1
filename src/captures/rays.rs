//! The answer to the rook question, whichever method finds it.

use crate::board::{Bitboard, Direction, Piece, Role, Side, Square};

pub(super) const WHITE_ROOK: Piece = Piece::new(Side::White, Role::Rook);
const BLACK_PAWN: Piece = Piece::new(Side::Black, Role::Pawn);

/// Where the rook gets in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ray {
    /// The way it slides.
    pub direction: Direction,
    /// The empty squares that it crosses.
    pub path: Bitboard,
    /// The piece that stops it, or nothing if the edge of the board does.
    pub blocker: Option<(Square, Piece)>,
}

impl Ray {
    /// The square of the blocker, if that is a black pawn.
    pub fn capture(&self) -> Option<Square> {
        self.blocker.filter(|&(_, piece)| piece == BLACK_PAWN).map(|(square, _)| square)
    }
}

/// The answer to the rook question, with its reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RookAnswer {
    /// Where the rook stands.
    pub rook: Square,
    /// Its rays: up, right, down and left.
    pub rays: [Ray; 4],
}

impl RookAnswer {
    /// The squares of the pawns that the rook can capture.
    pub fn captures(&self) -> Bitboard {
        self.rays.iter().filter_map(Ray::capture).collect()
    }

    /// How many pawns the rook can capture.
    pub fn count(&self) -> usize {
        self.captures().len()
    }
}
