//! The rook question.

use queenside::board::{Board, Piece, Square};
use queenside::captures::{RookMethod, rook};
use queenside::num_rook_captures;

use crate::support::is_refused;

const METHODS: [RookMethod; 2] = [RookMethod::Bitboards, RookMethod::Walk];

fn grid(rows: &str) -> Vec<Vec<char>> {
    rows.split('/').map(|row| row.chars().collect()).collect()
}

#[test]
fn the_classic_examples_have_their_answers() {
    for (rows, pawns) in [
        ("......../...p..../...R...p/......../......../...p..../......../........", "d3 d7 h6"),
        ("......../.ppppp../.ppBpp../.pBRBp../.ppBpp../.ppppp../......../........", ""),
        ("......../...p..../...p..../pp.R.pB./......../...B..../...p..../........", "b5 d6 f5"),
    ] {
        for method in METHODS {
            assert_eq!(rook(&rows.parse().unwrap(), method).unwrap().captures().to_string(), pawns);
        }
        assert_eq!(num_rook_captures(grid(rows)), Ok(pawns.split_whitespace().count() as i32));
    }
}

#[test]
fn bitboards_agree_with_the_walk_for_every_blocker_set_on_every_square() {
    for from in Square::all() {
        let is_in_line = |to: &Square| (to.row() == from.row()) != (to.column() == from.column());
        let lines: Vec<_> = Square::all().filter(is_in_line).collect();
        let mut board = Board::default();
        board.set(from, Piece::from_char('R'));
        // A Gray code visits all 2^14 sets, and changes one square at each step.
        for step in 1..=1_u32 << lines.len() {
            assert_eq!(rook(&board, RookMethod::Bitboards), rook(&board, RookMethod::Walk));
            if let Some(&changed) = lines.get(step.trailing_zeros() as usize) {
                let blocker = Piece::from_char(if step % 3 == 0 { 'B' } else { 'p' });
                board.set(changed, blocker.filter(|_| board.piece_at(changed).is_none()));
            }
        }
    }
}

#[test]
fn other_pieces_only_block_and_pins_do_not_matter() {
    let answer = rook(&"3r4/8/8/p1nR2p1/8/3K4/8/8".parse().unwrap(), RookMethod::Walk).unwrap();
    assert_eq!(answer.captures().to_string(), "g5");
    assert_eq!(answer.rays.map(|ray| ray.path.to_string()), ["d6 d7", "e5 f5", "d4", ""]);
    assert_eq!(answer.rays.map(|ray| ray.blocker.unwrap().1.letter()), ['r', 'p', 'K', 'n']);
}

#[test]
fn there_must_be_one_white_rook() {
    for method in METHODS {
        let error = |fen: &str| rook(&fen.parse().unwrap(), method).unwrap_err();
        assert!(error("r7/8/8/8/8/8/8/8").to_string().contains("no white rook"));
        assert!(error("R7/8/8/8/8/8/8/7R").to_string().contains("2 white rooks, on a8 h1"));
    }
}

#[test]
fn the_classic_signature_names_a_fault() {
    let mut board = vec![vec!['.'; 8]; 8];
    assert!(is_refused(num_rook_captures(&board[..7]), "has 7 rows"));
    board[1][2] = 'x';
    assert!(is_refused(num_rook_captures(&board), "unknown character 'x' on c7"));
    board[4].pop();
    assert!(is_refused(num_rook_captures(&board), "row 5 has 7 cells"));
}
