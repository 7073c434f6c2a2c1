//! Classic bugs, each made by a small change to a right solution, and their smallest cases.

use serde_json::{Value, json};

use super::{Desk, assert_has, board};
use crate::manual;

#[track_caller]
fn assert_wrong(name: &str, edits: &[[&str; 2]], wanted: Value) {
    let verdict = Desk::edited(name, edits).verdict();
    assert_eq!(verdict["verdict"], "wrong", "{verdict}");
    assert_has(&verdict, wanted);
}

#[test]
fn a_ray_that_goes_on_after_a_capture() {
    let edit = [
        "captures += 1;\n                        break;",
        "captures += 1; (x, y) = (x + dx, y + dy);",
    ];
    let wanted = json!({"input": board(&["R.pp"]), "expected": 1, "got": 2});
    assert_wrong("rook.rs", &[edit], wanted);
}

#[test]
fn masks_of_eight_bits() {
    let wanted = json!({"input": 9, "expected": 352, "got": 92});
    assert_wrong("bitmask.rs", &[["u32", "u8"]], wanted);
}

#[test]
fn a_search_that_stops_at_its_first_solution() {
    let desk =
        Desk::edited("sets.rs", &[["if lines.iter()", "if boards.is_empty() && lines.iter()"]]);
    let words = ["wrong: for n = 4, 1 of 2 is missing", "Missing solution", "0  .  .  Q  ."];
    desk.judge().assert(1, &words);
}

#[test]
fn a_bug_that_only_a_crowded_board_shows_is_shrunk_to_its_cause() {
    let edit = ["        captures\n", "        captures.min(3)\n"];
    let verdict = Desk::edited("rook.rs", &[edit]).verdict();
    assert_has(&verdict, json!({"verdict": "wrong", "expected": 4, "got": 3}));
    assert_eq!(verdict["input"].to_string().replace(['[', ']', '"', ',', '.'], ""), "ppRpp");
    assert!(verdict["cases"].as_u64() > Some(8_000), "{verdict}");
}

#[test]
fn state_that_is_left_from_another_board_is_not_blamed_on_this_one() {
    let edits = [
        ["impl Solution", "static mut TOTAL: i32 = 0;\nimpl Solution"],
        ["        captures\n", "        unsafe { TOTAL += captures; TOTAL }\n"],
    ];
    let wanted = json!({"input": board(&["R"]), "earlier": [board(&["Rp"])], "got": 1});
    assert_wrong("rook.rs", &edits, wanted);
}

#[test]
#[ignore = "needs Java"]
fn a_bishop_that_does_not_block() {
    let wanted = json!({"input": board(&["RBp"]), "expected": 0, "got": 1});
    assert_wrong("rook.java", &[["if (board[x][y] == 'B') return 0;", ""]], wanted);
}

#[test]
#[ignore = "needs Java"]
fn a_list_that_is_not_copied() {
    let desk = Desk::edited("sets.java", &[["new ArrayList<>(board)", "board"]]);
    desk.judge().assert(1, &["wrong: for n = 1, ", "Was each board copied", "solving for 1"]);
}

#[test]
#[ignore = "needs Java"]
fn a_static_count() {
    let wanted = json!({"input": 1, "earlier": [1], "expected": 1, "got": 2});
    assert_wrong("bitmask.java", &[["int count", "static int count"]], wanted);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn swapped_rows_and_columns() {
    let wanted = json!({"input": board(&[".Rp"]), "expected": 1, "got": 0});
    assert_wrong("rook.cpp", &[["row = i, column = j", "row = j, column = i"]], wanted);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_count_that_is_never_set() {
    let wanted = json!({"input": board(&["R"]), "earlier": []});
    assert_wrong("rook.cpp", &[["captures = 0", "captures"]], wanted);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_forgotten_diagonal() {
    let desk = Desk::edited("sets.cpp", &[["|| rising[row + c] ", ""]]);
    desk.judge().assert(1, &["wrong: for n = 2, 1 of 1 is wrong, along / diagonals", "1 !Q! ."]);
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_is_not_copied() {
    let wanted = json!({"input": 1, "expected": [["Q"]], "got": [["."]]});
    assert_wrong("scan.py", &[["copy.deepcopy(board)", "board[:]"]], wanted);
}

#[test]
#[ignore = "needs Python"]
fn rows_that_are_all_one_list() {
    let edit = [r#"[["."] * n for _ in range(n)]"#, r#"[["."] * n] * n"#];
    let verdict = Desk::edited("scan.py", &[edit]).verdict();
    assert_has(&verdict, json!({"verdict": "crashed", "input": 4, "line": 8}));
}

#[test]
#[ignore = "needs Python"]
fn rows_that_are_not_joined() {
    let desk = Desk::edited("scan.py", &[[r#""".join(row)"#, "row"]]);
    desk.judge().assert(1, &[r#"n = 1, got [[["Q"]]], but row 0 of board 1 is not a string"#]);
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_is_kept_from_a_call_of_another_size() {
    let edits = [
        ["class Solution:", "class Solution:\n    rows = []"],
        [
            "[[\".\"] * n for _ in range(n)]",
            "self.rows\n        board += [[\".\"] * n for _ in range(n - len(board))]",
        ],
    ];
    let verdict = Desk::edited("scan.py", &edits).verdict();
    assert_has(&verdict, json!({"verdict": "crashed", "input": 2, "earlier": [1], "line": 21}));
}

#[test]
#[ignore = "needs Node.js"]
fn no_solution_for_one_queen() {
    let edit = ["const boards = [];", "if (n < 4) return [];\n  const boards = [];"];
    let wanted = json!({"input": 1, "expected": [["Q"]], "got": [], "cases": 1});
    assert_wrong("bitmask.js", &[edit], wanted);
}

#[test]
#[ignore = "needs Node.js"]
fn bounds_that_leave_out_the_first_column() {
    let edit = [r#"if (board[x]?.[y] === "p")"#, r#"if (y > 0 && board[x]?.[y] === "p")"#];
    let wanted = json!({"input": board(&["R", "p"]), "expected": 1, "got": 0});
    assert_wrong("rook.js", &[edit], wanted);
}

#[test]
#[ignore = "needs Node.js"]
fn a_rook_that_captures_diagonally() {
    let wanted = json!({"input": board(&["R", ".p"]), "expected": 0, "got": 1});
    assert_wrong("rook.js", &[["[[-1, 0], ", "[[1, 1], [-1, 0], "]], wanted);
}

#[test]
#[ignore = "needs Node.js"]
fn a_missing_return() {
    let desk = Desk::edited("rook.js", &[["return captures;", ""]]);
    desk.judge().assert(1, &["expected 0, got", "undefined", "which is not a number"]);
}

#[test]
#[ignore = "needs Python"]
fn the_manual_shows_what_its_examples_print() {
    for page in ["README.md", "docs/guide/debug.md"] {
        let page = manual::read(page);
        let (line, shown) =
            manual::examples(&page).find(|(line, _)| line.starts_with("queenside judge ")).unwrap();
        let arguments = line.strip_prefix("queenside ").unwrap();
        manual::queenside(arguments).assert().code(1).stdout(shown.to_owned());
    }
}
