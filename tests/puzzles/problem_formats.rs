//! The named formats of problems, and the text that may and may not stand around one.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use queenside::formats::{ProblemFormat, ProblemReader, ReadErrorKind};
use queenside::queens::{Problem, Square};

use super::brute_force::{config, puzzles};
use crate::support::{assert_reads_back, assert_refusals, read_problem};

const GRID: &str = ".x..\n....\n....\n....";

/// The puzzle of [`GRID`] in each format but the size.
const SPELLINGS: [(&str, &str); 6] = [
    ("grid", GRID),
    ("fen", "1x2/4/4/4"),
    ("json", r#"{"n": 4, "name": "b2", "board": [".x..", "....", "....", "...."]}"#),
    ("csv", ",\"x\",,\n,,,\n,,,\n,,,"),
    ("essence", "letting n = 4\nletting blocks = [[1,2]]"),
    ("asp", "#const n = 4. num(1..n). block(1,2..2)."),
];

const TITLES: [&str; 15] = [
    "Puzzle 3, row 2 of my book",
    "n = 4",
    "4x4 board",
    "N-Queens puzzle #3",
    "Blocked queens, instance 3",
    "Blocked squares: 1",
    "Day 3, part 2",
    "Saved 2026-01-03 10:02",
    "Total: 2",
    "Time: 0.003 s",
    "Q = queen, x = blocked",
    "Place 4 queens so that no two attack each other",
    "from boards import b1, c2",
    "for i in range(0, 4):",
    "print(count(b1))",
];

const CONDITIONS: [&str; 23] = [
    "blocked: (0,1)",
    "// blocked: (0,1)",
    "Blocked squares: b4",
    "blocked: 3",
    "blocked 0-1",
    "fixed [0][1]",
    "queens: 3",
    "queens = [(0,1)]",
    "given = {0: 1}",
    "Qb4",
    "0 1",
    "1 3 0 2",
    "except row 0 column 1",
    "kings = 8",
    "wrap = true",
    "x = queen",
    "board[0][1] = \"x\"",
    "place(board, 0, 1)",
    "n = 8",
    "size 8",
    "8 by 8",
    "5x5",
    "8 queens",
];

fn blocked(squares: &[(usize, usize)]) -> Problem {
    let squares = squares.iter().map(|&(row, column)| Square::new(row, column));
    Problem::new(4).with_blocked(squares).unwrap()
}

fn refusal(text: &str) -> String {
    read_problem(text).expect_err(text).to_string()
}

#[test]
fn a_named_format_reads_the_puzzle_or_refuses_it() {
    let expected = Ok(blocked(&[(0, 1)]));
    for (name, text) in SPELLINGS {
        assert_eq!(read_problem(text), expected, "{text}");
        for &format in ProblemFormat::ALL {
            let read = ProblemReader::new().format(format).read(text);
            assert!(read == expected || (read.is_err() && format.name() != name), "{name}");
        }
    }
    assert_eq!(ProblemReader::new().format(ProblemFormat::Size).read("n = 4"), Ok(Problem::new(4)));
    assert!(
        ProblemReader::new()
            .regions(true)
            .format(ProblemFormat::Asp)
            .read("1")
            .unwrap_err()
            .to_string()
            .contains("use grid")
    );
}

#[test]
fn two_readings_are_refused() {
    let error = read_problem("n = 4\n// .x..\n// ....\n// ....\n// ....").unwrap_err();
    assert!(matches!(error.kind, ReadErrorKind::Ambiguous { first: "size", second: "grid", .. }));
}

#[test]
fn the_output_of_an_exercise_is_no_part_of_its_problem() {
    for text in [
        "Input: n = 4\nOutput: 2",
        "Example 1:\n**Input:** n = 4\n**Output:** 2\nExplanation: the 4-queens puzzle has two.",
        "Input: n = 4\nOutput: [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
        "Input: n = 4\nOutput:\n.Q..\n...Q\nQ...\n..Q.",
        "Sample Input 1\n4\nSample Output 1\n2",
        "输入：n = 4\n输出：2",
    ] {
        assert_eq!(read_problem(text), Ok(Problem::new(4)), "{text}");
    }
    assert!(refusal("Input: n = 4\nOutput: 2\nInput: n = 1\nOutput: 1").starts_with("line 3"));
}

#[test]
fn the_lines_that_were_passed_over_are_told() {
    let problem = read_problem(&format!("From my book\nn = 4\n{GRID}\n\nGood luck")).unwrap();
    assert_eq!(problem.passed_over().as_deref(), Some("passed over lines 1, 8"));
    assert_eq!(read_problem(GRID).unwrap().passed_over(), None);
}

#[test]
fn a_key_is_read_or_harmless() {
    let text = r#"{"n":4,"queens":[[1,3]],"blocked":[[0,0]],"pieces":"queen","torus":false}"#;
    assert_eq!(read_problem(text).ok(), blocked(&[(0, 0)]).with_queens([Square::new(1, 3)]).ok());
    let text = r#"{"id":7,"Title":"a","saved":"2026-01-03","ratio":0.5,"extra":null,"size":4}"#;
    assert_eq!(read_problem(text), Ok(Problem::new(4)));
    assert!(read_problem(r#"{"board":["..",".."],"torus":true}"#).unwrap().is_torus());
}

#[test]
fn stars_and_hashes_block_squares() {
    for text in [".*..\n....\n....\n....", "[\".*..\", # top\n\"....\",\n\"....\",\n\"....\"]"] {
        assert_eq!(read_problem(text), Ok(blocked(&[(0, 1)])), "{text}");
    }
    for top in ["####\n____", "# # # #\n_ _ _ _", "* * * *\n. . . .", "****\n...."] {
        let free = top.lines().last().unwrap();
        let text = format!("{top}\n{free}\n{free}");
        assert_eq!(read_problem(&text), Ok(blocked(&[(0, 0), (0, 1), (0, 2), (0, 3)])), "{text}");
    }
    let text = "n = 4\n#...\n#...\n#...\n#...";
    assert_eq!(read_problem(text), Ok(blocked(&[(0, 0), (1, 0), (2, 0), (3, 0)])));
    assert!(refusal("* Q *\n* * *\n* * *").contains("free or blocked"));
}

#[test]
fn what_is_not_read_is_named() {
    let cases = [
        ("8\n....\n....\n....\n....", "line 1: this states a size of 8, but the board has n = 4"),
        ("n = 4\nblocked: (0,1)", "line 2: `blocked: (0,1)` could be a condition"),
        ("8\n2\n0 1\n3 4", "line 4: `3 4` could be a placement or a condition"),
        ("6 0 0 1 0 0 0", "given queens, which belong in a grid"),
        ("[-1, null, 2, -1]", "could be a placement"),
        ("blocked: 4", "could be a condition"),
        (r#"{"n": 4, "queens": [[0, 4]]}"#, "square [0, 4] is off the board"),
        (r#"{"n": 8, "kings": 8}"#, "`kings: 8` could be a condition"),
        (r#"{"n": 4, "rules": {"wrap": true}}"#, "`wrap: true` could be a condition"),
        (r#"{"n":5,"queens":[[0,0]],}"#, "the JSON is broken"),
        ("n = 5\nMode: torus", "`Mode: torus` could be a condition"),
        ("kings = 8", "`kings = 8` could be a condition"),
        (r#"{"n": 3, "board": ["..", ".."]}"#, "states a size of 3"),
        (r#"{"board": ["..", ".."], "taken": [[0, 1]]}"#, "`taken: [[0,1]]` could be"),
        (r#"{"board": ["..", ".."], "taken": [{"row": 0, "col": 1}]}"#, "`row: 0` could"),
        ("num(1..4). hole(1,2).", "found `hole`"),
    ];
    assert_refusals(read_problem, &cases);
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn a_puzzle_in_json_is_read_back(puzzle in puzzles(7)) {
        assert_reads_back(&puzzle.problem());
    }

    #[test]
    fn titles_are_passed_over_and_conditions_never(
        board in select(&[GRID, ". x . .\n. . . .\n. . . .\n. . . .", ".x../..../..../....", "1x2/4/4/4",
            "board = [\n'.x..',\n'....',\n'....',\n'....',\n]"]),
        titles in subsequence(&TITLES, 0..4).prop_shuffle(),
        condition in select(&CONDITIONS),
        places in (0..5_usize, 0..6_usize),
    ) {
        let mut lines = titles;
        lines.insert(places.0.min(lines.len()), board);
        let text = lines.join("\n\n");
        prop_assert_eq!(read_problem(&text), Ok(blocked(&[(0, 1)])), "{}", text);

        lines.insert(places.1.min(lines.len()), condition);
        let text = lines.join("\n\n");
        prop_assert!(read_problem(&text).is_err(), "{}", text);
    }
}
