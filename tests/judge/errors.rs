//! Files that cannot be judged, compile errors and crashes.

use serde_json::json;

use super::{Desk, assert_has, board};

/// The `edit` must break the build, at `place`.
#[track_caller]
fn assert_not_built(name: &str, edit: [&str; 2], place: &str) {
    let said = Desk::edited(name, &[edit]).judge();
    said.assert(2, &[place]);
    let ours = ["Solution.", "judge", "our code"];
    assert!(!ours.iter().any(|words| said.stderr.contains(words)), "{}", said.stderr);
}

#[track_caller]
fn assert_crash(name: &str, edit: [&str; 2], line: usize, cause: &str) -> serde_json::Value {
    let verdict = Desk::edited(name, &[edit]).verdict();
    assert_has(&verdict, json!({"verdict": "crashed", "file": name, "line": line, "got": null}));
    assert!(verdict["message"].as_str().unwrap().contains(cause), "{verdict}");
    verdict
}

#[test]
fn rust() {
    assert_not_built("rook.rs", ["let mut captures", "let captures"], "rook.rs:14");
    let verdict = assert_crash("rook.rs", ["(0..8)", "(0..=8)"], 11, "index out of bounds");
    assert_has(&verdict, json!({"input": board(&["R"]), "printed": ["the rook is on 0"]}));
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_not_built("scan.py", ["def place(row):", "def place(row)"], "scan.py:13");
    assert_not_built("scan.py", ["List[List[str]]", "Lst[str]"], "scan.py:2");
    assert_crash("scan.py", ["board[row][column] = \"Q\"", "board[n][0] = 1"], 19, "IndexError");
    assert_not_built("scan.py", ["class Solution", "class Queens"], "a class named Solution?");
    assert_crash("scan.py", ["place(0)", "__import__('os').abort()"], 23, "Fatal Python error");
    assert_crash("scan.py", ["place(0)", "exit(0)"], 23, "SystemExit");
    assert_crash("scan.py", ["place(0)", "self.solveNQueens(n)"], 4, "RecursionError");
}

#[test]
#[ignore = "needs Java"]
fn java() {
    assert_not_built("rook.java", ["return 1;", "return 1"], "rook.java:17");
    assert_crash("rook.java", ["x < 8", "x <= 8"], 16, "ArrayIndexOutOfBoundsException");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    assert_not_built("rook.cpp", ["return captures;", "return capture;"], "rook.cpp:18");
    let verdict =
        assert_crash("rook.cpp", ["max(x, y) < 8", "max(x, y) <= 8"], 13, "out-of-bounds index 8");
    assert_has(&verdict, json!({"printed": ["rook at 0 0"]}));
    // No sanitizer sees this one, since the bits past the end lie within a word.
    let verdict =
        assert_crash("sets.cpp", ["rising.resize(2 * n - 1)", "rising.resize(n)"], 9, "index");
    assert_eq!(verdict["input"], 2);
    let verdict = assert_crash("scan.cpp", ["queens[9]", "queens[8]"], 6, "stack-buffer-overflow");
    assert_eq!(verdict["input"], 9);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_not_built("rook.js", ["let captures = 0;", "let captures = ;"], "rook.js:10");
    assert_crash("rook.js", ["board[x]?.[y]", "board[x][y]"], 13, "TypeError");
}

#[test]
fn a_file_that_is_no_solution_is_refused_with_the_cause() {
    let both = "fn solve_n_queens() {}\nfn total_n_queens() {}";
    for (name, text, words) in [
        ("a.rb", "def total_n_queens(n) end", "-- COMMAND"),
        ("a.py", "", "no method named numRookCaptures or solveNQueens or totalNQueens"),
        ("a.py", "# solveNQueens\n'''\ntotalNQueens\n'''", "no method named"),
        ("a.js", "/* solveNQueens */ log('it\\'s totalNQueens')", "no method named"),
        ("a.rs", both, "choose one with --exercise"),
        ("a.cpp", &" ".repeat(2 << 20), "over the limit of 1 MB"),
    ] {
        Desk::new(name, text).judge().assert(2, &[name, words]);
    }
    let desk = Desk::new("a.rs", both);
    desk.run(&["a.rs", "--exercise", "rook"]).assert(2, &["no method named numRookCaptures\n"]);
    desk.run(&["b.rs"]).assert(2, &["b.rs: there is no such file"]);
    desk.run(&["--", "true"]).assert(2, &["--exercise"]);
    desk.run(&["--exercise", "rook", "--", "./absent"]).assert(2, &["cannot start ./absent"]);
    desk.run(&["--help"]).assert(0, &["no sandbox"]);
}

#[test]
fn a_missing_compiler_is_named() {
    let tools =
        [("py", "python3"), ("java", "javac"), ("cpp", "g++"), ("js", "node"), ("rs", "rustc")];
    for (extension, tool) in tools {
        let desk = Desk::edited(&format!("rook.{extension}"), &[]);
        let mut command = desk.command(&[&desk.name]);
        command.env("PATH", desk.temporary.path());
        let named = predicates::str::contains(format!("needs {tool}"));
        assert_cmd::Command::from_std(command).assert().code(2).stderr(named);
        desk.assert_tidy();
    }
}

#[test]
fn what_a_solution_prints_cannot_steer_the_terminal() {
    let text = r#"fn total_n_queens(n: i32) -> i32 { println!("\x1b[2J\x07"); panic!("\x1b[H") }"#;
    let said = Desk::new("a.rs", text).judge();
    said.assert(1, &["panic: \u{fffd}[H", "\u{fffd}[2J\u{fffd}"]);
}
