//! Right solutions, by different methods in each language.

use serde_json::json;

use super::{Desk, assert_has};
use crate::manual;

fn assert_rook_accepted(name: &str) {
    let wanted = json!({"exercise": "rook", "verdict": "accepted", "cases": 10_000});
    assert_has(&Desk::edited(name, &[]).verdict(), wanted);
}

fn assert_queens_accepted(name: &str, exercise: &str) {
    let verdict = Desk::edited(name, &[]).verdict();
    assert_has(&verdict, json!({"exercise": exercise, "verdict": "accepted"}));
    let last = verdict["seconds"].as_array().unwrap().last().unwrap();
    assert!(verdict["reached"].as_u64() >= Some(9) && last["n"] == verdict["reached"], "{verdict}");
    assert!(
        ["yours", "scan", "sets", "bitmask"].iter().all(|it| verdict["seconds"][0][it].is_f64())
    );

    let arguments = verdict["explain"].as_str().unwrap().strip_prefix("queenside ").unwrap();
    let folder = tempfile::tempdir().unwrap();
    manual::queenside(arguments).current_dir(&folder).assert().success();
}

#[test]
fn rust() {
    assert_rook_accepted("rook.rs");
    assert_queens_accepted("sets.rs", "queens");
    assert_queens_accepted("bitmask.rs", "total");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_rook_accepted("rook.py");
    assert_queens_accepted("scan.py", "queens");
    assert_queens_accepted("permutations.py", "total");
}

#[test]
#[ignore = "needs Java"]
fn java() {
    assert_rook_accepted("rook.java");
    assert_queens_accepted("sets.java", "queens");
    assert_queens_accepted("bitmask.java", "total");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    assert_rook_accepted("rook.cpp");
    assert_queens_accepted("sets.cpp", "queens");
    assert_queens_accepted("scan.cpp", "total");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_rook_accepted("rook.js");
    assert_queens_accepted("scan.js", "total");
    assert_queens_accepted("bitmask.js", "queens");
}

#[test]
fn past_the_exercise_a_crash_is_only_noted_but_a_wrong_answer_is_wrong() {
    let table = "const COUNTS: [i32; 10] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352];\n";
    let with =
        |body| Desk::new("t.rs", format!("{table}fn total_n_queens(n: i32) -> i32 {{ {body} }}"));
    let words = ["from 1 to 9", "n = 10 crashed", "t.rs:2", "growth", "queenside explain"];
    with("COUNTS[n as usize]").judge().assert(0, &words);
    let words = ["wrong: for n = 10, expected 724, got 1", "LeetCode would not see this"];
    with("COUNTS[n as usize % 10]").judge().assert(1, &words);
}

#[test]
fn files_are_taken_as_editors_save_them() {
    let text = std::fs::read_to_string("tests/judge/solutions/rook.rs").unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let gbk =
        [b"// \xb3\xb5\xb5\xc4\xbf\xc9\xd3\xc3\r", text.split_once('\n').unwrap().1.as_bytes()];
    for (name, bytes) in [("999. Ладья (1).RS", utf16), ("judge.rs", gbk.concat())] {
        Desk::new(name, bytes).judge().assert(0, &["accepted"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn a_compiler_without_sanitizers_will_do() {
    use std::os::unix::fs::PermissionsExt;

    let (tools, path) = (tempfile::tempdir().unwrap(), std::env::var("PATH").unwrap());
    let script = "#!/bin/sh\ncase $* in *sanitize*) exit 1;; esac\nPATH=${PATH#*:} exec g++ \"$@\"";
    std::fs::write(tools.path().join("g++"), script).unwrap();
    std::fs::set_permissions(tools.path().join("g++"), PermissionsExt::from_mode(0o755)).unwrap();
    let desk = Desk::edited("rook.cpp", &[]);
    let mut command = desk.command(&["rook.cpp"]);
    command.env("PATH", format!("{}:{path}", tools.path().display()));
    assert_cmd::Command::from_std(command).assert().success();
}
