//! Problems and answers as people write them.

use proptest::prelude::*;
use queenside::queens::{Diagonal, Problem, Square};

use super::brute_force::config;
use crate::support::{assert_refusals, read_answer, read_problem, read_regions};

#[test]
fn sizes() {
    for text in
        ["8", " 8\r\n", "n = 8", "N=8;", "Input: n = 8", "letting n be 8", "８", "\u{feff}8"]
    {
        assert_eq!(read_problem(text), Ok(Problem::new(8)), "{text}");
    }
    for text in ["1,000,000", "1_000_000"] {
        assert_eq!(read_problem(text), Ok(Problem::new(1_000_000)), "{text}");
    }
    assert_eq!(read_problem("10/10/10/10/10/10/10/10/10/10"), Ok(Problem::new(10)));
    assert_eq!(read_problem(r#"board = [["."]]"#), Ok(Problem::new(1)));
}

#[test]
fn one_puzzle_in_every_spelling() {
    let expected = Problem::new(4).with_queens([Square::new(1, 3)]).unwrap();
    let expected = expected.with_blocked([Square::new(0, 0), Square::new(3, 1)]).unwrap();
    for text in [
        "x...\n...Q\n....\n.x..",
        "#___\r\n___Q\r\n____\r\n_#__\r\n",
        "# . . .\n. . . Q\n. . . .\n. # . .",
        "n = 4\nx...\n...Q\n....\n.x..",
        "x.../...Q/..../.x..",
        "x3/3Q/4/1x2",
        "Saved 12/25/2026\nFEN: x3/3Q/4/1x2 w - - 0 1",
        r#"[FEN "x3/3Q/4/1x2 w - - 0 1"]"#,
        "https://example.org/editor/x3/3Q/4/1x2_w_-_-_0_1",
        "x⬛⬜⬛\n⬛⬜⬛♛\n⬜⬛⬜⬛\n⬛x⬛⬜",
        "num(1..4).\n#show queen/2. block(1,1). block(4,2). queen(2,4).",
        r#"blocks = ["x...","...Q","....",".x.."]"#,
        "vec![vec!['x','.','.','.'],vec!['.','.','.','Q'],vec!['.','.','.','.'],vec!['.','x','.','.']]",
        "x,,,\n,,,Q\n,,,\n,x,,",
        "  a b c d\n4 x . . .\n3 . . . ♛\n2 . . . .\n1 . x . .",
        "letting n = 4\nletting init = [[1, 3]]\nletting blocks = [[1,1],\n[4,2],\n]",
        "language ESSENCE' 1.0\n$ a remark\nletting blocks be [[1,1; int(1..2)],[4,2]; int(1..2)]\nletting init be [[1,3]]\nletting n be 4",
        "num(1). num(2). num(3). num(4).\nblock(1,1). block(4,2). queen(2,4).",
        "% rows\nnum(1..4).\n%* block(2,2).\n*% block( 1, 1 ).block(4,2).queen(2,4).",
    ] {
        assert_eq!(read_problem(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn diagonals_count_from_zero() {
    let problem = read_problem("n =  4\nnumdiags =  2\ndiags =  [[1, 1], [0, 0]]").unwrap();
    let expected = Problem::new(4).with_excluded([Diagonal::Rising(1), Diagonal::Falling(0)]);
    assert_eq!(Ok(&problem), expected.as_ref());
    let squares = (0..16).map(|index| Square::new(index / 4, index % 4));
    let blocked: Vec<_> = squares.filter(|&square| problem.is_blocked(square)).collect();
    assert_eq!(blocked, [Square::new(0, 1), Square::new(0, 3), Square::new(1, 0)]);
}

#[test]
fn regions_in_every_spelling() {
    let expected = Problem::from_regions(&[[0, 1, 2, 3], [0, 1, 2, 3], [0, 0, 2, 3], [1, 1, 1, 3]]);
    for text in [
        "ABCD\nABCD\nAACD\nBBBD",
        "Puzzle\nabcd\nabcd\naacd\nbbbd",
        "#12\nABCD\nABCD\nAACD\nBBBD",
        "size: 4x4\nABCD\nABCD\nAACD\nBBBD",
        "Puzzle 2 - Star Battle\nABCD\nABCD\nAACD\nBBBD",
        "ABCD ABCD AACD BBBD",
        r##"{"regions": ["ABCD", "ABCD", "AACD", "BBBD"], "palette": {"A": "#fff"}}"##,
        "A B C D\nA B C D\nA A C D\nB B B D",
        "1234\n1234\n1134\n2224",
        "0123\n0123\n0023\n1113",
        "1,2,3,4\n1,2,3,4\n1,1,3,4\n2,2,2,4",
        "10 11 2 33\n10 11 2 33\n10 10 2 33\n11 11 11 33",
        "[[1,2,3,4],[1,2,3,4],[1,1,3,4],[2,2,2,4]]",
        r#"{"id": "one", "rows": ["ABCD", "ABCD", "AACD", "BBBD"], "solutions": 14}"#,
        r#"{"rows": ["ABCD", "ABCD", "AACD", "BBBD"], "id": "easy"}"#,
        "```text\nABCD\nABCD\nAACD\nBBBD\n```",
        "QXqx/QXqx/QQqx/XXXx",
        "🟥🟦🟩🟨\n🟥🟦🟩🟨\n🟥🟥🟩🟨\n🟦🟦🟦🟨",
    ] {
        assert_eq!(read_regions(text).ok(), expected.clone().ok(), "{text}");
    }
}

#[test]
fn bad_problems_name_the_cause_and_the_place() {
    let cases = [
        ("", "found no problem"),
        ("n = 8;\nqueens = [|4,1|3,3|];", "line 2: `queens = [|4,1|3,3|];` could be a"),
        ("1e6", "expected a board size"),
        ("4/1R2/4/4", "row 2, cell 2: unknown cell `R`"),
        ("□□□□\n□■□□\n□□□□\n□□□□", "row 2, cell 2: expected `Q`"),
        ("-4", "expected a board size"),
        ("8.5", "found `8.5`"),
        ("99999999999999999999999", "limit of 1000000000"),
        ("....\n...\n....\n....", "line 2, row 2: the grid is ragged: this row has 3 cells"),
        ("....\n.Q..\n....", "4 cells wide and 3 high"),
        ("....\n..K.\n....\n....", "line 2, row 2, cell 3: unknown cell `K`"),
        ("Q.\n..\n\n..\n.Q", "line 4, row 1: a second grid"),
        (
            "AABB\nAABB\nCCDD\nCCDE",
            "needs 4 regions, and this one has 5; the smallest is `E`, with 1 square",
        ),
        ("n = 4\ninit = [[0,0],\n[4,1]]", "line 3: square [4, 1] is off the board of n = 4"),
        (
            "n = 4\nblocks = [[0,1]]",
            "line 2: square [0, 1] is off the board of n = 4, counting from 1",
        ),
        ("n = 4\ndiags = [[7,1]]", "line 2: diagonal 7 is off the board"),
        ("n = 4\ndiags = [[3,2]]", "direction 0 or 1"),
        ("n = 4\nnumdiags = 2\ndiags = [[3,1]]", "`numdiags` is 2, but `diags` lists 1"),
        ("letting n = 4\nletting block = [[1,1]]", "line 2: expected `n`, `init`"),
        ("n = 4\nblock = [[1,1]]", "line 2: expected `n`, `init`"),
        ("letting n = 4\nletting n = 5", "`n` is given twice"),
        ("letting init = [[1,1]]", "found no board size"),
        ("n = 4 blocks = [[1,1],[2,", "found the end of the text"),
        ("n = 10001 blocks = [[1,1]]", "the limit for a puzzle is n = 10000"),
        ("num(1). num(3).", "`num(2)` is missing"),
        ("num(1..4).\nblock(5,1).", "line 2: square [5, 1] is off the board"),
        ("num(1..4). %* never closed\nblock(1,1).", "found `%`"),
        ("num(1..4).\n\x1b", "`\\u{1b}`"),
    ];
    assert_refusals(read_problem, &cases);
    let error = read_regions("AAB\nABB\nAAB").unwrap_err().to_string();
    assert_eq!(error, "a grid of 3 rows needs 3 regions, and this one has 2");
    assert!(read_regions("8\n").unwrap_err().to_string().contains("not a size"));
}

fn placements(text: &str) -> Vec<Vec<usize>> {
    let answer = read_answer(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    answer.iter().map(|attempt| attempt.queens().map(|queen| queen.column).collect()).collect()
}

#[test]
fn one_answer_in_every_spelling() {
    for text in [
        "1 3 0 2\n2 0 3 1\n",
        "2,4,1,3\r\n3,1,4,2\r\n",
        "1;3;0;2\n2;0;3;1",
        "1302\n2031",
        "1.0,3.0,0.0,2.0\n2.00,0.00,3.00,1.00\n0.0",
        "* Q * *\n* * * Q\nQ * * *\n* * Q *\n\n0 0 Q 0\nQ 0 0 0\n0 0 0 Q\n0 Q 0 0",
        "0100\n0001\n1000\n0010\n\n0010\n1000\n0001\n0100",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
        "[[(0, 1), (1, 3), (2, 0), (3, 2)], [(1, 0), (0, 2), (2, 3), (3, 1)]]",
        "Answer: 1\nqueen(3,1) queen(1,2) queen(2,4) queen(4,3)\nAnswer: 2\nqueen(1,3) queen(2,1) queen(3,4) queen(4,2)",
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "[\n  [\n    1,\n    3,\n    0,\n    2\n  ],\n  [2, 0,\n 3, 1]\n]",
        "(1, 3, 0, 2)\n(2, 0, 3, 1)\nFound 2 solutions for N-Queens in 0.003 s",
        "n = 4\nSolution 1: 1 3 0 2\nSolution #2: [2 0 3 1]\nTotal: 2",
        "1. 1 3 0 2\n2) 2 0 3 1",
        "2 4 1 3\n3 1 4 2\n2",
        "Q = vec![vec![1, 3, 0, 2], vec![2, 0, 3, 1]]; // both",
        "1 3 0 2 (valid)\n2 0 3 1 (valid)",
        "{\"n\":4,\"columns\":[1,3,0,2]}\n{\"columns\": [2, 0, 3, 1], \"n\": 4}",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "Solution 1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nSolution 2\n. . Q .\nQ . . .\n. . . Q\n. Q . .",
        r#"Input: n = 4
Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
Explanation: There exist two distinct solutions to the 4-queens puzzle as shown above"#,
        "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]",
        r#"[".Q../...Q/Q.../..Q.", "..Q./Q.../...Q/.Q.."]"#,
        r#"[{"0": 1, "1": 3, "2": 0, "3": 2}, {"0": 2, "1": 0, "2": 3, "3": 1}]"#,
        "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
        "[[“.Q..”,“…Q”,“Q…”,“..Q.”],[“..Q.”,“Q…”,“…Q”,“.Q..”]]",
        ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
    ] {
        assert_eq!(placements(text), [[1, 3, 0, 2], [2, 0, 3, 1]], "{text}");
    }
    assert_eq!(placements("1\n3\n0\n2\n"), [[1, 3, 0, 2]]);
    assert_eq!(placements("0 1\n1 3\n2 0\n3 2"), [[1, 3, 0, 2]]);
    assert_eq!(placements(r#"[["....","....","....","...."]]"#), [[0; 0]]);
    for text in ["0", "1", "[[0]]", "Q", r#"[["Q"]]"#] {
        assert_eq!(placements(text), [[0]], "{text}");
    }
    for text in ["", "[]", "Output: [ ]", "No solutions."] {
        assert!(placements(text).is_empty(), "{text}");
    }
}

#[test]
fn an_unreadable_placement_is_never_passed_over() {
    let cases = [
        ("1 3 0 2\n2 O 3 1", "line 2: `2 O 3 1` could be a placement"),
        ("[[1,3,0,2],[2,None,3,1]]", "None"),
        ("[[1,3,0,2],[None,None,None,1]]", "None"),
        ("[[1,3,0,2],\n[2,0,3", "line 1: a bracket is never closed"),
        ("[[1,3,0,2],\n[]]", "line 2: expected a placement, found `[]`"),
        (r#"[[ ], [".Q..","...Q","Q...","..Q."]]"#, "this row has 0 cells"),
        ("(0,1) (1,3) (2,0) (3,-2)", "square [3, -2] is off the board"),
        ("1 . Q . . 1 . Q . . 1 . Q . . 1 . Q . .\n\n.Q..\n...Q\nQ...\n..Q.", "line 1"),
        ("1 3 0 99999999999", "could be a placement"),
        (".Q..\n...Q\nQ..\n..Q.", "line 3, row 3: the grid is ragged"),
        ("Segmentation fault", "found no placement"),
    ];
    assert_refusals(read_answer, &cases);
}

#[test]
fn a_long_line_of_anything_is_refused_without_a_stall() {
    for unit in ["a:", "x ", "/", "</answer>", "[a]", "(a", "1."] {
        assert!(read_answer(&(unit.repeat(100_000) + "\nnone of these")).is_err(), "{unit}");
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn errors_are_safe_to_print(
        text in r#"(letting |n|init|diags|num\(|block\(|[=,.:()\[\]{}"Qx#%$/\n\x1bé -]|[0-9]{1,2}){0,30}"#
    ) {
        let errors = [read_problem(&text).err(), read_regions(&text).err(), read_answer(&text).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
