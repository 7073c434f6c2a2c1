//! Positions from random games, with cozy-chess as the oracle.

use cozy_chess::{Board, Move, Piece, Square};
use proptest::prelude::*;
use queenside::board::Position;
use queenside::captures::{attacks, legal_captures, pins};

use super::{seeded, square};

fn moves(board: &Board) -> Vec<Move> {
    let mut all = Vec::new();
    board.generate_moves(|moves| {
        all.extend(moves);
        false
    });
    all
}

fn captures(board: &Board) -> Vec<String> {
    let is_capture = |mv: &Move| {
        let is_pawn = board.piece_on(mv.from) == Some(Piece::Pawn);
        board.colors(!board.side_to_move()).has(mv.to)
            || (is_pawn && mv.from.file() != mv.to.file())
    };
    let name = |mv: Move| format!("{}{}", mv.from, mv.to);
    let mut names = Vec::from_iter(moves(board).into_iter().filter(is_capture).map(name));
    names.sort();
    names.dedup();
    names
}

fn sorted(squares: impl IntoIterator<Item = Square>) -> Vec<queenside::board::Square> {
    let mut squares = Vec::from_iter(squares.into_iter().map(|s| square(&s.to_string())));
    squares.sort();
    squares
}

fn compare(game: &Board) {
    let position: Position = game.to_string().parse().unwrap();
    let found = Vec::from_iter(legal_captures(&position).map(|capture| capture.to_string()));
    assert_eq!(found, captures(game), "{game}");

    let (board, ours) = (position.board, game.colors(game.side_to_move()));
    let king = board.king(position.turn).unwrap();
    let pinned = pins(&board).filter(|pin| pin.king == king).map(|pin| pin.pinned);
    assert_eq!(Vec::from_iter(pinned), sorted(game.pinned() & ours), "{game}");
    assert_eq!(
        Vec::from_iter(attacks(&board, king).attackers()),
        sorted(game.checkers()),
        "{game}"
    );
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn captures_pins_and_checks_agree_with_cozy_chess(
        choices in prop::collection::vec(any::<prop::sample::Index>(), 200),
    ) {
        let mut game = Board::default();
        for choice in choices {
            let moves = moves(&game);
            if moves.is_empty() {
                break;
            }
            game.play(*choice.get(&moves));
            compare(&game);
        }
    }
}
