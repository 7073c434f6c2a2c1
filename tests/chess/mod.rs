//! The rook question, captures, attacks and the reader of boards.

mod attacks;
mod batch;
mod captures;
mod cli;
mod faults;
mod formats;
mod games;
mod oracle;
mod rook;
mod shared;
mod spellings;
mod writers;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenside::board::{Board, Piece, Position, Side, Square};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(999),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Boards from empty to crowded, with any number of kings and with pawns on any rank.
fn boards() -> impl Strategy<Value = Board> {
    let piece = prop::sample::select(Vec::from_iter("KQRRBBNNPPPPkqrrbbnnpppp".chars()));
    prop::collection::vec((0..8_usize, 0..8_usize, piece), 0..48).prop_map(|pieces| {
        let mut board = Board::default();
        for (row, column, letter) in pieces {
            board.set(Square::at(row, column).unwrap(), Piece::from_char(letter));
        }
        board
    })
}

fn positions() -> impl Strategy<Value = Position> {
    (boards(), any::<bool>(), 0..12_usize).prop_map(|(board, white, column)| {
        let mut position = Position::new(board, if white { Side::White } else { Side::Black });
        position.en_passant = Square::at(if white { 2 } else { 5 }, column);
        position
    })
}
