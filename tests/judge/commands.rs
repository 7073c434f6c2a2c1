//! Any other program, run by `-- COMMAND`.

use serde_json::{Value, json};

use super::{Desk, Said, assert_has, board};

fn run(exercise: &str, script: &str, options: &[&str]) -> Said {
    let command = ["--exercise", exercise, "--", "sh", "script", env!("CARGO_BIN_EXE_queenside")];
    Desk::new("script", script).run(&[options, &command].concat())
}

fn verdict(exercise: &str, script: &str) -> Value {
    run(exercise, script, &["--format", "json"]).json()
}

#[test]
fn a_right_program_is_accepted_whatever_else_it_prints() {
    let script = r#"while read n; do echo "for $n:"; echo $n >&2; "$1" count $n; done"#;
    assert_has(&verdict("total", script), json!({"exercise": "total", "verdict": "accepted"}));
}

#[test]
fn the_verdict_has_the_promised_keys_in_order() {
    let said = run("rook", "while read board; do echo 0; done", &["--format", "json"]);
    let start = json!({
        "exercise": "rook", "verdict": "wrong", "cases": 65,
        "input": board(&["Rp"]), "expected": 1, "got": 0,
    });
    assert!(said.stdout.starts_with(start.to_string().trim_end_matches('}')), "{}", said.stdout);
}

#[test]
fn answers_that_were_never_flushed_do_not_move_the_blame() {
    let script = r#"answers=$(while read board; do
        case $board in *'"R",".","p"'*) echo lost >&2; exit 3;; esac
        case $board in *'"R","p"'*) echo 1;; *) echo 0;; esac
    done) || exit; echo "$answers""#;
    let wanted = json!({"verdict": "crashed", "input": board(&["R.p"]), "printed": ["lost"]});
    assert_has(&verdict("rook", script), wanted);
}

#[test]
fn output_that_is_no_answer_is_named() {
    let python_list = r#"while read n; do echo "[['Q']]"; done"#;
    run("queens", python_list, &[]).assert(1, &["wrong: for n = 1", "line of JSON", "[['Q']]"]);
    for (answer, words) in [
        ("1", "that is not a list of boards"),
        (r#"["Q"]"#, "board 1 is not a list of rows"),
        (r#"[["q"]]"#, "has 'q' in the place of '.' or 'Q'"),
        (r#"[["Q."]]"#, "has length 2 on a board of height 1"),
        (r#"[["Q"],["Q"]]"#, "1 is a repeat"),
        ("[[]]", "of the wrong length"),
    ] {
        run("queens", &format!("echo '{answer}'"), &[]).assert(1, &["for n = 1", words]);
    }
    run("total", r#"echo '"1"'"#, &[]).assert(1, &[r#"got "1", which is not a number"#]);
    run("total", "read n; echo 1", &[]).assert(1, &["it must answer every line"]);
    run("total", "true", &[]).assert(1, &["crashed: for n = 1, it ended without an answer"]);
}

#[test]
fn a_program_that_is_slow_on_every_board_is_stopped_and_no_board_is_blamed() {
    let script = r#"while read -r board; do sleep 0.05; "$1" rook "$board"; done"#;
    let wanted = json!({"verdict": "too-slow", "input": null});
    assert_has(&verdict("rook", script), wanted);
}
