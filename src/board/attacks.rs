//! The squares that each piece attacks, from tables made at compile time.
//!
//! The bits of a ray rise or fall with the distance from its start, so the first piece in its way
//! is the lowest or the highest bit of `ray & occupied`. Cutting off that piece's own ray leaves
//! the attacked squares:
//!
//! ```text
//! ray from R      R x x x x x x x
//! occupied        R . . p . . B .
//! ray from p      . . . p x x x x
//! attacked        R x x x . . . .
//! ```
//!
//! The tables take 6 KB, and stay in the first-level cache beside a parser.

use super::{Bitboard, Board, Direction, Piece, Role, Side, Square};

type AttacksFrom = [Bitboard; 64];

static KNIGHT: AttacksFrom =
    table(&[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)], 1);
static KING: AttacksFrom =
    table(&[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)], 1);
static PAWN: [AttacksFrom; 2] = [table(&[(-1, -1), (-1, 1)], 1), table(&[(1, -1), (1, 1)], 1)];
static RAYS: [AttacksFrom; 8] = {
    let mut rays = [[Bitboard::EMPTY; 64]; 8];
    let mut index = 0;
    while index < 8 {
        let direction = [Direction::STRAIGHT, Direction::DIAGONAL][index / 4][index % 4];
        rays[direction as usize] = table(&[direction.offset()], 7);
        index += 1;
    }
    rays
};

/// For each square, where up to `reach` repeats of any one offset lead.
const fn table(offsets: &[(isize, isize)], reach: isize) -> AttacksFrom {
    let mut table = [Bitboard::EMPTY; 64];
    let mut index = 0;
    while index < 64 * offsets.len() {
        let (from, (rows, columns)) = (Square::from_index(index % 64), offsets[index / 64]);
        let mut distance = 1;
        while distance <= reach {
            if let Some(to) = from.offset((rows * distance, columns * distance)) {
                table[from.index()].0 |= 1 << to.index();
            }
            distance += 1;
        }
        index += 1;
    }
    table
}

/// The squares in one direction, up to and including the first occupied one.
#[inline(always)]
pub(crate) fn slide(from: Square, direction: Direction, occupied: Bitboard) -> Bitboard {
    let rays = &RAYS[direction as usize];
    let blockers = (rays[from.index()] & occupied).0;
    let (rows, columns) = direction.offset();
    // No rising ray leaves h8 and no falling one leaves a1, so they stand in for "no blocker".
    let nearest = if columns * 8 - rows > 0 {
        (blockers | 1 << 63).trailing_zeros()
    } else {
        (blockers | 1).ilog2()
    };
    rays[from.index()] - rays[nearest as usize]
}

#[inline(always)]
fn slides(from: Square, directions: [Direction; 4], occupied: Bitboard) -> Bitboard {
    directions.into_iter().fold(Bitboard::EMPTY, |all, way| all | slide(from, way, occupied))
}

/// The squares that a piece attacks, whatever stands on them.
#[inline(always)]
pub(crate) fn attacks_from(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let straight = || slides(from, Direction::STRAIGHT, occupied);
    let diagonal = || slides(from, Direction::DIAGONAL, occupied);
    match piece.role {
        Role::King => KING[from.index()],
        Role::Queen => straight() | diagonal(),
        Role::Rook => straight(),
        Role::Bishop => diagonal(),
        Role::Knight => KNIGHT[from.index()],
        Role::Pawn => PAWN[piece.side as usize][from.index()],
    }
}

/// The nearest piece on each line from a square. Only these can hide an attack on it.
#[inline]
pub(crate) fn screens(square: Square, occupied: Bitboard) -> Bitboard {
    attacks_from(Piece::new(Side::White, Role::Queen), square, occupied) & occupied
}

/// The pieces of both sides that would attack a square if only `occupied` were on the board.
#[inline]
pub(crate) fn attacks_to(board: &Board, to: Square, occupied: Bitboard) -> Bitboard {
    // A piece attacks a square if the other side's like piece, put there, would attack it.
    let seen = |side, role| attacks_from(Piece::new(side, role), to, occupied);
    let both = |role| seen(Side::White, role);
    let pawns = |side: Side| seen(!side, Role::Pawn) & board.side(side) & board.role(Role::Pawn);
    let queens = board.role(Role::Queen);
    let attackers = (both(Role::Rook) & (board.role(Role::Rook) | queens))
        | (both(Role::Bishop) & (board.role(Role::Bishop) | queens))
        | (both(Role::Knight) & board.role(Role::Knight))
        | (both(Role::King) & board.role(Role::King))
        | pawns(Side::White)
        | pawns(Side::Black);
    attackers & occupied
}
