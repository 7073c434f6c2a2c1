//! Legal captures, on boards of any kind.

use proptest::prelude::*;
use queenside::board::{Piece, Position, Role, Side, Square};
use queenside::captures::{Captures, legal_captures, pseudo_legal_captures};

use super::oracle::{attackers, checkers, play};
use super::{positions, seeded, square};

fn names(captures: Captures) -> String {
    Vec::from_iter(captures.map(|capture| capture.to_string())).join(" ")
}

#[test]
fn the_rules_hold() {
    for (rule, fen, legal, pseudo_legal) in [
        ("pin", "4q2k/8/8/8/p3R3/8/8/4K3 w", "e4e8", "e4a4 e4e8"),
        ("check", "4r2k/8/8/1B6/p7/8/8/4K3 w", "b5e8", "b5a4 b5e8"),
        ("double check", "4r2k/8/8/1B6/8/3n4/5p2/4K3 w", "", "b5d3 b5e8 e1f2"),
        ("defended piece", "3r3k/8/8/8/8/8/3p1n2/4K3 w", "e1f2", "e1d2 e1f2"),
        ("the king shields nothing", "7k/8/8/8/8/8/8/r3Kn2 w", "", "e1f1"),
        ("promotion", "1r5k/P7/8/8/8/8/8/K7 w", "a7b8", "a7b8"),
        ("en passant", "7k/8/8/2PpP3/8/8/8/K7 w - d6", "c5d6 e5d6", "c5d6 e5d6"),
        ("en passant clears a rank", "7k/8/8/K2pP2r/8/8/8/8 w - d6", "", "e5d6"),
        ("en passant takes the checker", "8/8/8/4k3/2pP4/8/8/K7 b - d3", "c4d3 e5d4", "c4d3 e5d4"),
        ("en passant without a pawn", "7k/8/8/4P3/8/8/8/K7 w - d6", "", ""),
        ("en passant is for pawns", "7k/8/8/3pB3/8/8/8/K7 b - d6", "", ""),
        ("no king", "4q3/8/8/8/p3R3/8/8/8", "e4a4 e4e8", "e4a4 e4e8"),
        ("two kings", "4q3/8/8/8/p3R3/8/8/K3K3", "e4a4 e4e8", "e4a4 e4e8"),
    ] {
        let position = fen.parse().unwrap();
        assert_eq!(names(legal_captures(&position)), legal, "{rule}");
        assert_eq!(names(pseudo_legal_captures(&position)), pseudo_legal, "{rule}");
    }
}

#[test]
fn en_passant_names_the_pawn_that_it_takes() {
    let capture = legal_captures(&"8/8/8/3pP3/8/8/8/8 w - d6".parse().unwrap()).next().unwrap();
    assert_eq!([capture.from, capture.to, capture.taken], ["e5", "d6", "d5"].map(square));
}

#[test]
fn uci_spells_out_the_promotions_of_pawns() {
    for (fen, expected) in [
        ("1r5k/PR6/8/8/8/8/8/K7 w", "a7b8b a7b8n a7b8q a7b8r b7b8"),
        ("6k1/8/8/8/8/1p6/P5p1/K6R b", "b3a2 g2h1b g2h1n g2h1q g2h1r"),
    ] {
        let captures = Vec::from_iter(legal_captures(&fen.parse().unwrap()).uci());
        assert!(captures.is_sorted());
        assert_eq!(Vec::from_iter(captures.iter().map(ToString::to_string)).join(" "), expected);
    }
}

/// Every capture with the square that it empties, and whether it is legal.
fn by_the_rules(position: &Position) -> Vec<([Square; 3], bool)> {
    let Position { board, turn, .. } = *position;
    let mut all = Vec::new();
    for to in board.side(!turn) {
        all.extend(attackers(&board, turn, to).into_iter().map(|from| [from, to, to]));
    }
    if let Some(to) = position.en_passant.filter(|&to| board.piece_at(to).is_none()) {
        let taken = Square::at(if turn == Side::White { 3 } else { 4 }, to.column()).unwrap();
        let is_pawn = |square, side| board.piece_at(square) == Some(Piece::new(side, Role::Pawn));
        let pawns = attackers(&board, turn, to).into_iter().filter(|&from| is_pawn(from, turn));
        all.extend(pawns.filter(|_| is_pawn(taken, !turn)).map(|from| [from, to, taken]));
    }
    all.sort();
    let is_legal = |[from, to, taken]: [Square; 3]| {
        let mut without = board;
        without.set(taken, None);
        checkers(&play(&without, from, to), turn).is_empty()
    };
    all.into_iter().map(|capture| (capture, is_legal(capture))).collect()
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_board_agrees_with_the_plain_rules(position in positions()) {
        let squares = |captures: Captures| Vec::from_iter(captures.map(|c| [c.from, c.to, c.taken]));
        let all = by_the_rules(&position);
        let legal = all.iter().filter(|(_, is_legal)| *is_legal).map(|(capture, _)| *capture);
        assert_eq!(squares(legal_captures(&position)), Vec::from_iter(legal));
        let possible = all.iter().map(|(capture, _)| *capture);
        assert_eq!(squares(pseudo_legal_captures(&position)), Vec::from_iter(possible));
    }
}
