//! Pictures for `rook`, `captures` and `attacks`.

use predicates::str::contains;

use super::{MIDDLE_GAME, ROOK_BOARD, drawn, on_boards, printed, queenside};

const EVERY_ENDING: &str = "8/8/3p4/pp1R4/8/3B4/3p4/8";

#[test]
fn the_rook_shows_its_rays_and_what_stops_each() {
    let expected = "\
The rook on d5 can capture 2 pawns
8  .  .  .  .  .  .  .  .
7  .  .  .  .  .  .  .  .
6  .  .  . (p) .  .  .  .
5  p (p)--- R ------------
4  .  .  .  |  .  .  .  .
3  .  .  . =B= .  .  .  .
2  .  .  .  p  .  .  .  .
1  .  .  .  .  .  .  .  .
   a  b  c  d  e  f  g  h
Up: captures the pawn on d6.
Right: reaches the edge.
Down: stopped by the white bishop on d3.
Left: captures the pawn on b5.
(x) can be captured   =x= stops the ray
";
    assert_eq!(drawn("board", &["rook", EVERY_ENDING]), expected);

    let svg = drawn("svg", &["rook", EVERY_ENDING]);
    let classes = ["line attack", "line stopped", "line to-edge", "ringed", "barred", "coordinate"];
    assert_eq!(classes.map(|class| on_boards(&svg, class)), [2, 1, 1, 2, 1, 16]);
    assert_eq!(svg, drawn("svg", &["rook", EVERY_ENDING, "--method", "walk"]));
}

#[test]
fn colour_adds_nothing_to_the_text_and_obeys_no_color() {
    let forced = || {
        let mut command = queenside(&["rook", ROOK_BOARD, "--format", "board"]);
        command.env("CLICOLOR_FORCE", "1");
        command
    };
    let (coloured, plain) = (printed(0, &mut forced()), drawn("board", &["rook", ROOK_BOARD]));
    assert!(coloured.contains("\x1b[48;5;") && !plain.contains('\x1b'));
    let stripped = anstream::adapter::strip_str(&coloured).to_string();
    assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
    assert_eq!(printed(0, forced().env("NO_COLOR", "1")), plain);
}

#[test]
fn a_capture_en_passant_marks_the_pawn_that_is_taken() {
    let board = drawn("board", &["captures", "4k3/8/8/3pP3/8/8/8/4K3 w - d6"]);
    assert!(board.contains("\n5  .  .  . (p! P  .") && board.contains("\ne5d6\n"), "{board}");
}

#[test]
fn captures_tell_a_hanging_victim_from_a_defended_one() {
    let board = drawn("board", &["captures", "8/8/2p5/3p4/8/8/8/3R2n1 w"]);
    assert!(board.contains("(p)") && board.contains(" R ------(n!"), "{board}");
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let batch = format!("{MIDDLE_GAME}\nnonsense\n{ROOK_BOARD} w\n");
    for format in ["board", "svg"] {
        let mut command = queenside(&["captures", "--format", format]);
        let text = printed(2, command.write_stdin(batch.as_str()));
        assert!(text.contains("Line 1. Black to move: 4 captures") && text.contains("Line 3. "));
        assert!(!text.contains("Line 2."));
    }
}

#[test]
fn a_batch_stops_at_the_cap_of_a_sheet() {
    let mut command = queenside(&["captures", "--format", "svg"]);
    command.write_stdin(format!("{MIDDLE_GAME}\n").repeat(101));
    command.assert().stderr(contains("at most 100 boards"));
    assert_eq!(on_boards(&printed(0, &mut command), "board"), 100);
}

#[test]
fn a_square_shows_attackers_defenders_and_x_rays() {
    let arguments = ["attacks", MIDDLE_GAME, "--square", "f7"];
    let svg = drawn("svg", &arguments);
    let classes = ["line attack", "line defence", "line x-ray", "boxed"];
    assert_eq!(classes.map(|class| on_boards(&svg, class)), [1, 2, 2, 1]);
    let notes = "Attacked from f3.\nDefended from f8 g8.\nX-rays from b3 f1.\n";
    assert!(drawn("board", &arguments).contains(notes));
}

#[test]
fn the_whole_board_shows_hanging_and_pinned_pieces() {
    let board = drawn("board", &["attacks", "r3k3/3n4/8/1B2q3/8/5N2/4R3/4K3"]);
    // The queen is pinned, so the bishop beside it does not hang.
    for part in ["1 hanging piece, 3 pins", "{n}", " B  .  . !q}", "{R}", "b5 pins d7"] {
        assert!(board.contains(part), "{part} in\n{board}");
    }
}

#[test]
fn every_piece_is_a_path_of_the_file_itself() {
    let svg = drawn("svg", &["attacks", MIDDLE_GAME]);
    assert!(svg.is_ascii());
    for role in ["king", "queen", "rook", "bishop", "knight", "pawn"] {
        assert!(svg.contains(&format!(r#"<g id="{role}"><path"#)), "{role}");
    }
    assert_eq!(svg.matches("<use ").count(), 27);
}
