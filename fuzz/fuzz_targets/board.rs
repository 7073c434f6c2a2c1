//! One board in any spelling: encodings, the tokenizer, grids, FEN and names of squares.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::board::{Board, Position, Square};
use queenside::captures::{RookMethod, attacks, legal_captures, pseudo_legal_captures, rook};
use queenside::formats::chess::read_position;

fuzz_target!(|bytes: &[u8]| {
    if let Ok(Ok(square)) = str::from_utf8(bytes).map(str::parse::<Square>) {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    match read_position(bytes) {
        Ok(reading) => check(reading.position),
        Err(error) => {
            assert!(error.place.line >= 1);
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
});

fn check(position: Position) {
    let board = position.board;
    assert_eq!(position.to_string().parse(), Ok(position));
    assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    assert_eq!(rook(&board, RookMethod::Bitboards), rook(&board, RookMethod::Walk));

    let possible: Vec<_> = pseudo_legal_captures(&position).collect();
    assert!(legal_captures(&position).all(|capture| possible.contains(&capture)));
    for capture in possible.iter().filter(|capture| capture.to == capture.taken).take(2) {
        assert!(attacks(&board, capture.to).attackers().contains(capture.from));
    }
}
