//! The program: what it prints, and its exit codes.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

const B4_AND_D5: &str = "letting n = 8\nletting init = [[4, 1], [3, 3]]\n";
const REGIONS: &str = "AABB/AABB/CCDD/CCDD";

fn run(arguments: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("queenside").args(arguments).write_stdin(input).assert()
}

#[test]
fn a_puzzle_is_a_file_the_text_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.param");
    let utf16: Vec<u8> = B4_AND_D5.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&file, utf16).unwrap();
    let both = "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n";
    for argument in [&[file.to_str().unwrap()][..], &[B4_AND_D5], &["-"], &[]] {
        run(&[&["list"], argument].concat(), B4_AND_D5).success().stdout(both);
    }
}

#[test]
fn a_bare_number_is_a_size_even_beside_a_file_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("4"), "5").unwrap();
    let mut command = cargo_bin_cmd!("queenside");
    command.current_dir(&folder).args(["solve", "4"]).assert().success().stdout("1 3 0 2\n");
}

#[test]
fn from_names_the_format_of_a_problem() {
    for command in ["count", "list", "solve", "export"] {
        run(&[command, "--from", "fen", "4/4/4/4"], "").success();
        run(&[command, "--from", "asp", "4/4/4/4"], "").code(2).stderr(contains("a fact"));
        run(&[command, "--help"], "").stdout(contains("- essence:"));
    }
    let both = "n = 4\n// .x..\n// ....\n// ....\n// ....";
    run(&["count"], both).code(2).stderr(contains("`size`").and(contains("with --from")));
    run(&["count", "--from", "size"], both).stdout("2\n");
    run(&["count", "--from", "grid"], both).stdout("1\n");
}

#[test]
fn standard_error_tells_what_was_passed_over_and_what_is_missing() {
    run(&["count"], "From my book\nn = 4").stdout("2\n").stderr("passed over line 1\n");
    run(&["check"], "1 3 0 2").success().stderr(contains("this is 1 of the 2 solutions"));
    run(&["check"], "1 3 0 2\n2 0 3 1").success().stderr("read as columns\n");
}

#[test]
fn each_answer_gets_its_verdict_and_keeps_its_id() {
    let lines = [
        json!({"id": "a", "problem": 4, "answer": [1, 3, 0, 2]}),
        json!({"id": 2, "problem": 4, "answer": "I give up"}),
        json!({"problem": {"n": 4, "blocked": [[0, 1]]}, "answer": "<answer>2413</answer>"}),
    ];
    let input = lines.map(|line| line.to_string()).join("\n");
    let output = |format| {
        let run = run(&["check", "--each", "--format", format], &input).code(2);
        String::from_utf8(run.stderr(contains("line 2")).get_output().stdout.clone()).unwrap()
    };
    let verdicts = output("text");
    let verdicts = Vec::from_iter(verdicts.lines().flat_map(|line| line.split(':').next()));
    assert_eq!(verdicts, ["valid", "?", "invalid"]);
    let all: Vec<Value> = output("json").lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(json!(Vec::from_iter(all.iter().map(|it| &it["id"]))), json!(["a", 2, null]));
    assert_eq!(
        json!(Vec::from_iter(all.iter().map(|it| &it["valid"]))),
        json!([true, null, false])
    );

    let puzzle = json!({"id": "x", "regions": REGIONS}).to_string();
    for command in ["count", "solve", "grade"] {
        run(&[command, "--each", "--format", "json"], &puzzle).stdout(contains(r#""id":"x""#));
    }
}

#[test]
fn a_grid_with_too_many_rows_is_refused_before_its_end() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_queenside"));
    command.arg("count").stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, rows) = (child.stdin.take().unwrap(), "....\n".repeat(100_000));
    assert!((0..20).any(|_| pipe.write_all(rows.as_bytes()).is_err()));
    Assert::new(child.wait_with_output().unwrap()).code(2).stderr(contains("limit of 10000"));
}

#[test]
fn an_answer_with_too_many_lines_is_refused() {
    run(&["check"], &"\n".repeat(103_000_000)).code(2).stderr(contains("101 million lines"));
}

#[test]
fn a_fault_names_its_region_or_hole() {
    let puzzle = ["check", "--regions", "--problem", "@ABB/AABB/CCDD/CCDD"];
    run(&puzzle, "0 2 1 3").code(1).stdout(contains("is on a hole"));
    run(&puzzle, "2 3 0 1").code(1).stdout(contains("are in the same region, `B`"));
}

#[test]
fn regions_need_no_flag() {
    run(&["list", "--regions", REGIONS], "").success().stdout("1 3 0 2\n2 0 3 1\n");
    run(&["list", REGIONS], "").success().stdout("1 3 0 2\n2 0 3 1\n");
    run(&["list", REGIONS, "--pieces", "rook"], "").code(2);
    run(&["solve", "--regions", "8"], "").code(2).stderr(contains("not a size"));
    run(&["check", "1 3 0 2", "--problem", REGIONS], "").success();
}

#[test]
fn no_solution_is_exit_code_one_for_solve_alone() {
    let attacking = "Q.../..../..Q./....";
    let pair = "the given queens on row 0, column 0 and row 2, column 2 attack";
    run(&["solve", attacking], "").code(1).stdout("").stderr(contains(pair));
    run(&["list", attacking], "").success().stdout("").stderr(contains(pair));
    run(&["solve", "3", "--seed", "1"], "").code(1).stderr(contains("no solution"));
    run(&["solve", "2", "--format", "leetcode"], "").code(1).stdout("[]\n");
}

#[test]
fn a_timeout_is_exit_code_three() {
    run(&["solve", "64", "--first", "--timeout", "0.05"], "").code(3).stdout("");
    run(&["list", "n=200 blocks=[[1,1]]", "--timeout", "0.05"], "").code(3).stdout("");
}

#[test]
fn bad_input_is_exit_code_two() {
    run(&["solve", "missing.param"], "").code(2).stderr(contains("no such file"));
    run(&["solve", "-3"], "").code(2).stderr(contains("board size"));
    run(&["solve", "1000000001"], "").code(2).stderr(contains("limit"));
    run(&["export", "10001"], "").code(2).stdout("").stderr(contains("limit"));
    run(&["list", B4_AND_D5, "--unique"], "").code(2).stderr(contains("plain boards only"));
    run(&["check"], "").code(2).stderr(contains("--problem"));
    run(&["check", "--problem", "-"], "4").code(2).stderr(contains("standard input"));
}

#[test]
fn check_accepts_what_solve_and_list_print() {
    for format in ["columns", "grid", "leetcode", "json"] {
        for (command, size) in [("solve", "100"), ("list", "0"), ("list", "3"), ("list", "6")] {
            let printed = run(&[command, size, "--format", format], "").success();
            let text = str::from_utf8(&printed.get_output().stdout).unwrap();
            let all: &[&str] = if command == "list" { &["--all"] } else { &[] };
            run(&[&["check", "--problem", size], all].concat(), text).success();
        }
    }
}

#[test]
fn a_picture_is_refused_as_an_answer_unless_it_is_one_plain_grid() {
    let marked = "xx..../....../....../....../....../.....x";
    let drawn = |arguments: &[&str]| {
        let run = run(&[arguments, &["--format", "board"]].concat(), "");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    for problem in [&["6"][..], &["1"], &[B4_AND_D5], &[marked], &[REGIONS, "--regions"]] {
        let text = drawn(&[&["list"], problem].concat());
        run(&[&["check", "--problem"], problem].concat(), &text)
            .code(2)
            .stderr(contains("as a grid"));
    }
    run(&["check"], &drawn(&["check", "1 2 4 4"])).code(2).stderr(contains("as a grid"));
    run(&["check"], &drawn(&["solve", "8"])).success();
}

#[test]
fn check_says_how_it_counted_the_columns() {
    run(&["check", "2 4 1 3"], "")
        .success()
        .stdout("valid: 1 solution for n = 4, with columns counted from 1\n");
    run(&["check", "1 3 0 2"], "").success().stdout(contains("counted from 0"));
}

#[test]
fn check_says_what_it_read_and_what_it_passed_over() {
    let text = "My solver\nn = 4\n1 3 0 2\nTime: 3 ms\nDone.\n";
    run(&["check"], text)
        .success()
        .stderr("read as columns; passed over lines 1, 4-5\nthis is 1 of the 2 solutions\n");
    let output =
        run(&["check", "--format", "json"], text).success().stderr(contains("read as").not());
    let verdict: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    assert_eq!(verdict["read_as"], "columns");
    assert_eq!(verdict["passed_over"], json!([1, 4, 5]));
}

#[test]
fn check_points_to_the_option_that_settles_a_doubt() {
    let both = "1 3 0 2\n\nQ...\nQ...\nQ...\nQ...\n";
    run(&["check"], both).code(2).stderr(contains("`columns`").and(contains("with --from")));
    run(&["check", "--from", "columns"], both).success();
    run(&["check", "--from", "boards"], both).code(1);
    run(&["check", "92"], "").code(2).stderr(contains("with --problem"));
    run(&["check", "92", "--problem", "8"], "").success();
    run(&["check", "2 4 1 3", "--base", "0"], "").code(1);
}

#[test]
fn check_all_names_the_wrong_the_repeated_and_the_missing() {
    let checked = run(&["check", "--all", "--format", "json"], "1 3 0 2\n3 0 2 1\n1 3 0 2").code(1);
    let verdict: Value = serde_json::from_slice(&checked.get_output().stdout).unwrap();
    let faults = verdict["faults"].as_array().unwrap();
    let kinds: Vec<_> = faults.iter().map(|fault| fault["kind"].as_str().unwrap()).collect();
    assert_eq!(verdict["valid"], false);
    assert_eq!(kinds, ["attack", "repeated", "missing"]);
    assert_eq!(faults[0]["squares"], json!([[2, 2], [3, 1]]));
    assert_eq!(
        faults[1]["message"],
        "placement 3 (line 3): [1 3 0 2] repeats placement 1 (line 1)"
    );
    assert_eq!(faults[2]["solution"], json!([2, 0, 3, 1]));
}

#[test]
fn export_writes_dimacs() {
    run(&["export", "4", "--format", "dimacs"], "").success().stdout(contains("p cnf 16 84\n"));
}
