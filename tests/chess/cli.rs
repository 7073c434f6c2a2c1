//! The commands `rook`, `captures` and `attacks`.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const BOARD: &str = "......../...p..../...p..../pp.R.pB./......../...B..../...p..../........";
const PINNED: &str = "4q2k/8/8/8/p3R3/8/8/4K3 w";

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    cargo_bin_cmd!("queenside").args(arguments).write_stdin(input).assert()
}

#[test]
fn a_board_is_a_file_the_text_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my board.txt");
    std::fs::write(&file, BOARD.replace('/', "\r\n")).unwrap();
    run(&["rook", file.to_str().unwrap()], "").success().stdout("3\n").stderr("");
    run(&["rook", BOARD, "--method", "walk"], "").success().stdout("3\n");
    run(&["rook", "-"], BOARD).success().stdout("3\n");
    run(&["rook", "--format", "json"], BOARD)
        .success()
        .stdout(starts_with(r#"{"rook":"d5","count":"3","captures":["b5","d6","f5"],"#));
    run(&["rook", "missing.txt"], "")
        .code(2)
        .stderr(contains("missing.txt: there is no such file"));
}

#[test]
fn a_bad_board_exits_with_2_and_names_the_place() {
    for (board, place) in [
        (BOARD.replace('R', "."), "no white rook"),
        (BOARD.replace('B', "R"), "d3 d5 g5"),
        (BOARD.replace("pB.", "pB"), "row 4"),
        (BOARD.replace("pB.", "pX."), "row 4, cell 7"),
        (" ".repeat((1 << 20) + 1), "limit of 1 MB"),
    ] {
        run(&["rook"], board).code(2).stdout("").stderr(contains(place));
    }
}

#[test]
fn padding_is_a_warning() {
    run(&["rook"], &BOARD[1..])
        .success()
        .stdout("3\n")
        .stderr(starts_with("warning: line 1, row 1"));
}

#[test]
fn captures_keep_their_lines() {
    let batch = format!("{PINNED}\n\nnonsense\n8/8/8/8/8/8/8/8\n");
    run(&["captures"], batch.as_str()).code(2).stdout("e4e8\n?\n\n").stderr(contains("line 3"));
    run(&["captures", "--format", "json"], batch).code(2).stdout(
        starts_with("{\"line\":1,\"captures\":[\"e4e8\"]}\n{\"line\":3,\"error\":\"")
            .and(contains("{\"line\":4,\"captures\":[]}\n")),
    );
    run(&["captures", PINNED, "--pseudo-legal"], "").success().stdout("e4a4 e4e8\n");
    run(&["captures", BOARD], "").success().stdout("d3b5 d3f5 d5b5 d5d6 d5f5 g5d2\n");
}

#[test]
fn attacks_cover_every_piece_or_the_squares_asked_for() {
    run(&["attacks", PINNED], "")
        .success()
        .stdout(contains("pinned by qe8").and(contains("hanging")));
    run(&["attacks", "8/8/4r3/7r/8/8/4r3/8", "--format", "json"], "")
        .success()
        .stdout(contains("\"piece\":\"r\"").count(3));
    run(&["attacks", PINNED, "--square", "e5", "--format", "json"], "").success().stdout(starts_with(
        r#"{"square":"e5","piece":null,"white":["e4"],"black":["e8"],"xray":[],"pinned_by":null,"#,
    ));
    run(&["attacks", PINNED, "--square", "i9"], "").code(2).stderr(contains("i9"));
}

#[test]
fn every_command_takes_the_name_of_a_format() {
    for command in ["rook", "captures", "attacks", "explain"] {
        run(&[command, "--from", "diagram"], BOARD.replace('/', "\n")).success();
        run(&[command, "--from", "pgn"], BOARD).code(2).stderr(contains("PGN"));
        run(&[command, "--help"], "").success().stdout(contains("epd:").and(contains("diagram:")));
        let both = format!(r#"{{"fen": "{PINNED}", "board": "{}"}}"#, BOARD.replace('/', ""));
        run(&[command], both).code(2).stderr(contains("--from"));
    }
}

#[test]
fn captures_may_be_written_for_uci() {
    let promotes = "1r5k/P7/8/8/8/8/8/K7 w - - id \"one\";";
    run(&["captures", "--uci"], promotes).success().stdout("a7b8b a7b8n a7b8q a7b8r\n");
    run(&["captures", "--uci", "--format", "json"], promotes).success().stdout(concat!(
        r#"{"line":1,"captures":["a7b8b","a7b8n","a7b8q","a7b8r"],"id":"one"}"#,
        "\n"
    ));
    run(&["captures", "startpos"], "").success().stdout("\n");
}

#[test]
fn attacks_take_a_batch() {
    let batch = format!("4k3/8/8/3pP3/8/8/8/4K3 w - d6 id \"one\";\nnonsense\n{PINNED}\n");
    run(&["attacks", "--square", "d5", "--format", "json"], &*batch).code(2).stdout(
        contains(r#""hanging":true,"pins":[],"en_passant":["e5"],"line":1,"id":"one"}"#)
            .and(contains("\n{\"line\":2,\"error\":"))
            .and(contains("\"line\":3}\n")),
    );
    run(&["attacks", "--square", "d5"], &*batch)
        .code(2)
        .stdout(starts_with("Line 1\n").and(contains("hanging, en passant by Pe5\n\n?\n\nLine 3")));
    run(&["attacks", "--format", "board"], batch).code(2).stdout(contains("Line 3."));
}

#[test]
fn attacks_pass_over_the_prose_around_one_position() {
    run(&["attacks"], format!("{PINNED}\nwhat hangs here?\n"))
        .success()
        .stdout(starts_with("Square"));
}

#[test]
fn too_many_diagrams_get_one_message() {
    let diagrams = (BOARD.replace('/', "\n") + "\n\n").repeat(15_000);
    for command in ["rook", "captures", "attacks"] {
        run(&[command], &*diagrams).code(2).stderr(contains("1 MB").and(contains("\n").count(1)));
    }
}
