//! What is written reads back as what it was.

use assert_cmd::cargo::cargo_bin_cmd;
use proptest::prelude::*;
use queenside::board::{Bitboard, Board, Piece, Role, Side, Square};
use queenside::captures::{Capture, RookMethod, attacks, legal_captures, rook};
use queenside::formats::chess::read_position;
use serde_json::{Value, json};

use super::{boards, positions, seeded, square};

fn set(list: &Value) -> Bitboard {
    list.as_array().unwrap().iter().map(|name| square(name.as_str().unwrap())).collect()
}

fn piece(letter: &Value) -> Option<Piece> {
    Piece::from_char(letter.as_str()?.parse().unwrap())
}

#[test]
fn squares_and_pieces() {
    for square in Square::all() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    for name in ["", "a", "a0", "a9", "i1", "a10", "é"] {
        assert!(name.parse::<Square>().is_err(), "{name}");
    }
    for piece in [Side::White, Side::Black].map(|s| Role::ALL.map(|r| Piece::new(s, r))).concat() {
        assert_eq!([piece.letter(), piece.symbol()].map(Piece::from_char), [Some(piece); 2]);
    }
}

#[test]
fn an_error_stays_text_in_json() {
    let text = "8/8/8/8/8/8/8/8 \\x\x7f";
    let (error, mut command) = (read_position(text).unwrap_err(), cargo_bin_cmd!("queenside"));
    let out = command.args(["captures", "--format", "json", text]).output().unwrap().stdout;
    let read: Value = serde_json::from_slice(&out).unwrap();
    assert_eq!(read, json!({"line": 1, "error": error.to_string()}));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fen_and_rows(position in positions()) {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(position.board.to_string().parse::<Board>(), Ok(position.board));
    }

    #[test]
    fn captures(position in positions()) {
        let (mut line, mut object) = (Vec::new(), Vec::new());
        Capture::write_line(legal_captures(&position), &mut line).unwrap();
        let reading = read_position(format!("\n\n\n\n\n\n{position}")).unwrap();
        reading.write_captures_json(legal_captures(&position), &mut object).unwrap();
        let names = Vec::from_iter(str::from_utf8(&line).unwrap().split_whitespace());
        assert!(names.is_sorted());
        let read = names.iter().map(|name| (square(&name[..2]), square(&name[2..])));
        assert!(read.eq(legal_captures(&position).map(|capture| (capture.from, capture.to))));
        let object: Value = serde_json::from_slice(&object).unwrap();
        assert_eq!(object, json!({"line": 7, "captures": names}));
    }

    #[test]
    fn the_rook(mut board in boards(), row in 0..8_usize, column in 0..8_usize) {
        let white_rook = Piece::new(Side::White, Role::Rook);
        board.squares_of(white_rook).iter().for_each(|other| board.set(other, None));
        board.set(Square::at(row, column).unwrap(), Some(white_rook));
        let answer = rook(&board, RookMethod::default()).unwrap();
        let read = json!(answer);
        assert_eq!(read["rook"].as_str().map(square), Some(answer.rook));
        assert_eq!(read["count"], answer.count().to_string());
        assert_eq!(set(&read["captures"]), answer.captures());
        for (index, ray) in answer.rays.iter().enumerate() {
            let read = &read["rays"][index];
            assert_eq!(read["square"].as_str().map(square).zip(piece(&read["piece"])), ray.blocker);
        }
    }

    #[test]
    fn the_attacks(board in boards()) {
        for found in Square::all().step_by(5).map(|square| attacks(&board, square)) {
            let read = json!(found);
            assert_eq!(
                ["white", "black", "xray", "pins"].map(|key| set(&read[key])),
                [found.white, found.black, found.xray, found.pins]
            );
            assert_eq!(
                ["square", "pinned_by"].map(|key| read[key].as_str().map(square)),
                [Some(found.square), found.pinned_by]
            );
            assert_eq!(piece(&read["piece"]), found.piece);
            assert_eq!(read["hanging"], found.hanging);
        }
    }
}

#[test]
fn a_whole_fen_has_the_rights_and_the_counters_of_its_text() {
    let board = "r3k2r/8/8/3pP3/8/8/8/R3K2R";
    let link = format!("https://example.org/analysis/{board}_w_Kq_d6_0_24");
    for (text, fields) in [
        (format!("{board} w Kq d6 0 24"), "w Kq d6 0 24"),
        (format!("Game 7\r\n{board} b HAha - 12 40\r\nScore 3"), "b HAha - 12 40"),
        (format!("{board} w KQ -1 12"), "w KQ - 1 12"),
        (format!("{board} w k - bm Rh8; id \"7 8\";"), "w k - 0 1"),
        (link, "w Kq d6 0 24"),
        (board.into(), "w - - 0 1"),
    ] {
        assert_eq!(read_position(&text).unwrap().whole_fen(&text), format!("{board} {fields}"));
    }
}
