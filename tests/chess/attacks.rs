//! Attackers, x-rays, pins and hanging pieces.

use proptest::prelude::*;
use queenside::board::{Board, Position, Role, Side, Square};
use queenside::captures::{Attacks, attacks};

use super::oracle::{attackers, checkers, play, screens};
use super::{boards, seeded, square};

fn on(fen: &str, name: &str) -> Attacks {
    attacks(fen.parse::<Position>().unwrap(), square(name))
}

#[test]
fn a_rook_backs_up_a_queen() {
    let f7 = on("rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b Q - 4 10", "f7");
    assert_eq!([f7.white, f7.black, f7.xray].map(|set| set.to_string()), ["f3", "f8 g8", "b3 f1"]);
    assert_eq!((f7.pinned_by, f7.hanging), (None, false));
}

#[test]
fn a_board_without_kings_has_its_pieces() {
    let fen = "8/8/4r3/7r/8/8/4r3/8";
    assert_eq!(on(fen, "e2").defenders().to_string(), "e6");
    assert_eq!(on(fen, "e5").black.to_string(), "e2 e6 h5");
}

#[test]
fn a_pin_is_told_from_both_ends() {
    let fen = "4k3/3n4/8/1B6/8/8/8/4K3";
    assert_eq!(on(fen, "d7").pinned_by, Some(square("b5")));
    assert_eq!(on(fen, "b5").pins.to_string(), "d7");
    assert_eq!(on("k3k3/3n4/8/1B6/8/8/8/4K3", "d7").pinned_by, None);
}

#[test]
fn a_piece_hangs_when_nothing_can_take_back() {
    for (case, fen, name, hangs) in [
        ("not attacked", "4k3/8/8/3p4/8/8/8/K7", "d5", false),
        ("not defended", "4k3/8/8/3p4/8/8/8/K2R4", "d5", true),
        ("defended", "4k3/4n3/8/3p4/8/8/8/K2R4", "d5", false),
        ("defender pinned off the line", "4k3/4n3/8/3p4/8/8/8/K2RR3", "d5", true),
        ("defender pinned on the line", "4k3/4r3/8/4N3/8/8/8/K3R3", "e5", false),
        ("defender pinned by the attacker", "4k3/4n3/8/3p4/4Q3/8/8/K7", "d5", false),
        ("defender behind the attacker", "4k3/8/8/3p4/8/3R4/3r4/K7", "d5", false),
        ("king against one attacker", "4k3/3p4/8/8/8/8/8/K2R4", "d7", false),
        ("king against a battery", "4k3/3p4/8/8/8/8/3R4/K2R4", "d7", true),
        ("defended during a check", "4k3/8/2p2N2/3p4/8/8/8/K2R4", "d5", false),
        ("attacker pinned off the line", "r3k3/8/8/8/8/8/R6n/K7", "h2", false),
        ("attacker pinned on the line", "r3k3/8/8/8/8/8/R6n/K7", "a8", true),
        ("king against a pinned defender", "4k3/4n3/8/3p4/2K5/8/8/4R3", "d5", false),
        ("a king", "4k3/8/8/8/8/8/8/K3R3", "e8", false),
    ] {
        assert_eq!(on(fen, name).hanging, hangs, "{case}");
    }
}

#[test]
fn a_pawn_may_hang_en_passant() {
    for (case, fen, takers, hangs) in [
        ("not defended", "4k3/8/8/2PpP3/8/8/8/4K3 w - d6", "c5 e5", true),
        ("defended where it stands", "4k3/8/2p5/3pP3/8/8/8/4K3 w - d6", "e5", true),
        ("defended where it passed", "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "e5", false),
        ("defended through its square", "4k3/8/8/3pP3/8/8/3r4/K7 w - d6", "e5", false),
        ("the rank would clear", "7k/8/8/K2pP2r/8/8/8/8 w - d6", "", false),
        ("too late", "4k3/8/8/3pP3/8/8/8/4K3 w - -", "", false),
    ] {
        let found = attacks(fen.parse::<Position>().unwrap(), square("d5"));
        assert_eq!((&*found.en_passant.to_string(), found.hanging), (takers, hangs), "{case}");
    }
}

fn hangs(board: &Board, square: Square) -> bool {
    let Some(piece) = board.piece_at(square).filter(|piece| piece.role != Role::King) else {
        return false;
    };
    let takers = |now: &Board, side| {
        let may_take = |&from: &Square| {
            let is_king = board.king(side) == Some(from);
            let checks = checkers(&play(now, from, square), side);
            checks.iter().all(|check| !is_king && checkers(board, side).contains(check))
        };
        Vec::from_iter(attackers(now, side, square).into_iter().filter(may_take))
    };
    let is_safe = |from| takers(&play(board, from, square), piece.side).is_empty();
    takers(board, !piece.side).into_iter().any(is_safe)
}

fn pinner(board: &Board, square: Square) -> Option<Square> {
    let side = board.piece_at(square)?.side;
    let mut without = *board;
    without.set(square, None);
    board.king(side)?;
    checkers(&without, side).into_iter().find(|check| !checkers(board, side).contains(check))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_board_agrees_with_the_plain_rules(board in boards()) {
        let pinners = Vec::from_iter(Square::all().map(|square| (square, pinner(&board, square))));
        for to in Square::all() {
            let found = attacks(&board, to);
            assert_eq!(Vec::from_iter(found.white), attackers(&board, Side::White, to));
            assert_eq!(Vec::from_iter(found.black), attackers(&board, Side::Black, to));
            let behind = Square::all().filter(|&from| screens(&board, from, to) == Some(1));
            assert_eq!(found.xray, behind.collect());
            assert_eq!((found.pinned_by, found.hanging), (pinner(&board, to), hangs(&board, to)));
            let pinned = pinners.iter().filter(|it| it.1 == Some(to)).map(|it| it.0);
            assert_eq!(found.pins, pinned.collect());
        }
    }
}
