//! The textbook answer to the rook question: find the rook, then step away from it in each of the
//! four directions until a piece or the edge. It captures where that piece is a black pawn.
//!
//! The search looks at no more than 64 squares and the four walks at no more than 14, whatever the
//! board holds. So both time and memory are O(1).

use super::rays::{Ray, RookAnswer, WHITE_ROOK};
use crate::board::{Bitboard, Board, Direction, Square};

/// Walks from the first white rook, if there is one.
pub(crate) fn walk(board: &Board, observer: &mut impl Observer) -> Option<RookAnswer> {
    let rook = find_rook(board, observer)?;
    let rays = Direction::STRAIGHT.map(|direction| walk_ray(board, rook, direction, observer));
    Some(RookAnswer { rook, rays })
}

/// Looks at the squares row by row, from the top.
fn find_rook(board: &Board, observer: &mut impl Observer) -> Option<Square> {
    for square in Square::all() {
        observer.search(square);
        if board.piece_at(square) == Some(WHITE_ROOK) {
            return Some(square);
        }
    }
    None
}

/// Steps in one direction until a piece or the edge.
fn walk_ray(
    board: &Board,
    from: Square,
    direction: Direction,
    observer: &mut impl Observer,
) -> Ray {
    let mut path = Bitboard::EMPTY;
    let mut square = from;
    while let Some(next) = square.step(direction) {
        square = next;
        observer.step(direction, square);
        if let Some(piece) = board.piece_at(square) {
            return Ray { direction, path, blocker: Some((square, piece)) };
        }
        path = path | square;
    }
    observer.edge(direction);
    Ray { direction, path, blocker: None }
}

/// Watches the walk, in order to replay it. `()` watches nothing, and compiles to nothing.
pub(crate) trait Observer {
    /// The search for the rook looks at a square.
    fn search(&mut self, _square: Square) {}
    /// The walk steps on a square, which may hold the piece that stops it.
    fn step(&mut self, _direction: Direction, _square: Square) {}
    /// The walk has met the edge of the board.
    fn edge(&mut self, _direction: Direction) {}
}

impl Observer for () {}
