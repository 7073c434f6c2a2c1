//! The boards of the rook exercise, simplest first.

use std::iter::{repeat_with, successors};

use queenside::board::{Board, Direction, Piece, Role, Side, Square};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const ROOK: Piece = Piece::new(Side::White, Role::Rook);
/// The exercise has no pieces but the rook and these.
const KINDS: [Piece; 2] =
    [Piece::new(Side::Black, Role::Pawn), Piece::new(Side::White, Role::Bishop)];

/// The first piece that the rook meets in one direction.
struct FirstPiece {
    board: Board,
    square: Square,
    direction: Direction,
}

/// For the rook on every square: alone, with each first piece, with decoys behind that piece and
/// beside it, and with decoys on all the squares that it cannot reach.
pub fn systematic() -> Vec<Board> {
    let firsts = Vec::from_iter(Square::all().flat_map(first_pieces));
    let behind = firsts.iter().flat_map(|it| decoyed(it.board, ray(it.square, it.direction)));
    let beside = firsts.iter().flat_map(|it| {
        let is_across = |side: &Direction| (side.offset().0 == 0) != (it.direction.offset().0 == 0);
        let sides = Direction::STRAIGHT.into_iter().filter(is_across);
        decoyed(it.board, sides.filter_map(|side| it.square.step(side)).collect())
    });
    let elsewhere = Square::all().flat_map(|rook| {
        let is_off_rays = |it: &Square| it.row() != rook.row() && it.column() != rook.column();
        decoyed(lone_rook(rook), Square::all().filter(is_off_rays).collect())
    });
    let plain = Square::all().map(lone_rook).chain(firsts.iter().map(|it| it.board));
    plain.chain(behind).chain(beside).chain(elsewhere).collect()
}

/// Boards from nearly empty to full. They are the same in every run, so that a verdict repeats.
pub fn random() -> impl Iterator<Item = Board> {
    let mut random = Pcg32::seed_from_u64(999);
    let mut below = move |end: usize| random.next_u32() as usize % end;
    repeat_with(move || {
        let (rook, crowding, pawns) = (below(64), 1 + below(16), 1 + below(4));
        let mut board = Board::default();
        for (index, square) in Square::all().enumerate() {
            let kind = KINDS[usize::from(below(4) >= pawns)];
            let other = (below(16) < crowding).then_some(kind);
            board.set(square, if index == rook { Some(ROOK) } else { other });
        }
        board
    })
}

fn lone_rook(square: Square) -> Board {
    with(Board::default(), ROOK, &[square])
}

fn first_pieces(rook: Square) -> impl Iterator<Item = FirstPiece> {
    Direction::STRAIGHT.into_iter().flat_map(move |direction| {
        ray(rook, direction).into_iter().flat_map(move |square| {
            let board = |kind| with(lone_rook(rook), kind, &[square]);
            KINDS.map(|kind| FirstPiece { board: board(kind), square, direction })
        })
    })
}

/// The squares from the one after `from` to the edge.
fn ray(from: Square, direction: Direction) -> Vec<Square> {
    successors(from.step(direction), |square| square.step(direction)).collect()
}

/// A board for each kind of decoy on all of `squares`, if there are any.
fn decoyed(board: Board, squares: Vec<Square>) -> Vec<Board> {
    KINDS.iter().filter(|_| !squares.is_empty()).map(|&kind| with(board, kind, &squares)).collect()
}

fn with(mut board: Board, piece: Piece, squares: &[Square]) -> Board {
    squares.iter().for_each(|&square| board.set(square, Some(piece)));
    board
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use queenside::captures::{RookMethod, rook};

    use super::*;

    #[test]
    fn every_first_piece_comes_alone_and_with_decoys() {
        let (mut alone, mut decoyed) = (HashSet::new(), HashSet::new());
        for board in systematic() {
            let answer = rook(&board, RookMethod::default()).unwrap();
            let firsts = answer.rays.iter().filter_map(|ray| Some((answer.rook, ray.blocker?)));
            if board.occupied().len() == 2 { alone.extend(firsts) } else { decoyed.extend(firsts) }
        }
        assert_eq!(alone.len(), 64 * 14 * 2);
        assert_eq!(alone, decoyed);
    }

    #[test]
    fn random_boards_have_every_number_of_captures() {
        let count = |board| rook(&board, RookMethod::default()).unwrap().count();
        assert_eq!(HashSet::<_>::from_iter(random().take(200).map(count)).len(), 5);
    }
}
