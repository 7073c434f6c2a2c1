//! Boards and answers as people write them.

use queenside::formats::{AnswerFormat, AnswerReader, ProblemReader, ReadError};
use queenside::pieces::{Army, Kind};
use queenside::queens::{Problem, Square};

use crate::support::{assert_refusals, board_for};

fn army() -> Army {
    "king=2,rook=1".parse().unwrap()
}

fn read_problem(text: &str, army: Army) -> Result<Problem, ReadError> {
    ProblemReader::new().pieces(army).read(text)
}

#[test]
fn armies() {
    for text in ["rook=1,king=2", " Kings = 2, rook=1, ", "KING=+2,rooks=01"] {
        assert_eq!(text.parse(), Ok(army()));
    }
    for (text, cause) in [
        ("", "no piece is named"),
        ("pawn", "unknown piece `pawn`; the pieces are king, queen,"),
        ("king=2 rook=1", "`2 rook=1` is no number"),
        ("king=", "`` is no number"),
        ("king=2,rook", "as in rook=1"),
        ("king=1,kings=1", "named twice"),
        ("king=most,rook=most", "only one kind"),
        ("\x1b[2J", "`\\u{1b}[2J`"),
    ] {
        let message = text.parse::<Army>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn sizes() {
    for text in ["2x4", "2 X 4\r\n", "2×4", "2 by 4", "\u{feff}２ｘ４", "..../...."] {
        assert_eq!(read_problem(text, army()), Ok(board_for(2, 4, army())), "{text}");
    }
    for (text, sides) in [
        (".", (1, 1)),
        ("...", (1, 3)),
        (".\n.\n.", (3, 1)),
        ("n = 5", (5, 5)),
        ("K11/12", (2, 12)),
        ("4/4/4", (3, 4)),
    ] {
        let problem = read_problem(text, army()).unwrap();
        assert_eq!((problem.size(), problem.width()), sides);
    }
}

#[test]
fn spellings_of_a_board() {
    let problem = board_for(3, 5, army()).with_blocked([Square::new(1, 4)]).unwrap();
    let problem = problem.with_given([(Kind::King, Square::new(0, 0))]).unwrap();
    assert!(read_problem("K..\n***\n...", army()).unwrap().is_blocked(Square::new(1, 0)));
    for text in [
        "K..../....x/.....",
        "K4/4x/5",
        r#"{"id":7,"width":5,"board":["K....","....x","....."],"torus":false}"#,
        "K..../....*/.....",
        "k____\n____#\n_____",
        "♔ . . . .\r\n. . . . x\r\n. . . . .\r\n",
        "K....\n\n....x\n\n.....",
        "My board\n3 5\nK....\n....x\n.....",
        "K\t\t\t\t\n\t\t\t\tx\n\t\t\t\t\n",
        "My board;;;;\nK;;;;\n;;;;x\n;;;;\n",
        "K....\n....x\n..... # last",
        r#"{"board":["K....",".....","....."],"blocked":[[1,4]]}"#,
        "K,.,.,.,.\n.,.,.,.,x\n.,.,.,.,.",
        "board = [\n  'K....',\n  '....x',\n  '.....',\n]",
        r#"[["K",".",".",".","."],[".",".",".",".","x"],[".",".",".",".","."]]"#,
        "  0 1 2 3 4\n0 K . . . .\n1 . . . . x\n2 . . . . .",
        "3 K . . . .\n2 . . . . x\n1 . . . . .\n  a b c d e",
    ] {
        assert_eq!(read_problem(text, army()), Ok(problem.clone()), "{text}");
    }
}

#[test]
fn a_board_in_doubt_is_refused() {
    let cases = [
        ("K..../..../.....", "line 1, row 2: the grid is ragged"),
        ("K....\n..P..\n.....", "line 2, row 2, cell 3: unknown cell `P`"),
        ("KP..\n....\n....\n....\n....", "line 1"),
        ("N..../.....", "line 1, row 1, cell 1: the board has a given knight"),
        ("5x3\nK....\n.....\n.....", "line 1: this states a size of 5, but the board has 3 x 5"),
        ("K....\n.....\nPlace 3 kings", "line 3: `Place 3 kings` could be a condition"),
        ("K....\n.....\nblocked: (1, 2)", "line 3"),
        ("K....\n.....\n\n.....\n.....", "line 4, row 1: a second grid"),
        ("K,,\nA title,,\n,,x\n,,", "line 1: `K,,` could be a row"),
        ("A title,,\n,,\nK,,\n,,x", "line 2: this empty record may be a row"),
        ("K,,\n,,,\n,x,", "line 2, row 2: the grid is ragged"),
        ("K****\n*****", "`*` may mean free or blocked"),
        (". . . . first\n. . . .\n. . . .", "line 1"),
        (r#"{"board":["K...","...."],"holes":[[1,1]]}"#, "`holes: [[1,1]]` could be a"),
        (r#"{"board":["K...","...."],"pieces":"king=3"}"#, "this states 3 kings"),
        (r#"{"board":["K...","...."],"height":5}"#, "states a size of 5"),
        ("board = ['K...', '....']; blocked = [(1, 1)]", "could be a condition"),
        ("33x1", "the limit for other pieces and boards is 32 x 32"),
    ];
    assert_refusals(|text| read_problem(text, army()), &cases);
}

#[test]
fn spellings_of_an_answer() {
    let problem = board_for(2, 5, army());
    let board = |rook| {
        let pieces = [(Kind::King, 0, 0), (Kind::King, 0, 2), (Kind::Rook, 1, rook)];
        (2, 5, Vec::from(pieces.map(|(kind, row, column)| (kind, Square::new(row, column)))))
    };
    for (text, passed_over) in [
        ("K.K..\n....R\n\nK.K..\n...R.", &[][..]),
        ("K.K..\n....R\nK.K..\n...R.", &[]),
        ("K.K..  K.K..\n....R  ...R.", &[]),
        ("K.K../....R\nK.K../...R.", &[]),
        ("K1K2/4R\nK1K2/3R1", &[]),
        (
            "Solution 1:\nK _ K _ _\n_ _ _ _ R\nSolution 2:\nK _ K _ _\n_ _ _ R _\nTook 3 ms",
            &[1, 4, 7],
        ),
        ("|K| |K| | |\n| | | | |R|\n\n|K| |K| | |\n| | | |R| |", &[]),
        ("K * K * *\n* * * * R\n\nK * K * *\n* * * R *", &[]),
        ("[['K.K..', '....R'], ['K.K..', '...R.']]", &[]),
    ] {
        let answer = AnswerReader::new()
            .problem(&problem)
            .read(text)
            .unwrap_or_else(|e| panic!("{text}: {e}"));
        let read = Vec::from_iter(answer.iter().map(|it| (it.size(), it.width(), it.pieces())));
        assert_eq!(read, [board(4), board(3)], "{text}");
        let format =
            if text.contains("  K") { AnswerFormat::SideBySide } else { AnswerFormat::Boards };
        assert_eq!((answer.read_as(), answer.passed_over()), (Some(format), passed_over));
    }
}

#[test]
fn an_answer_in_doubt_is_refused() {
    let problem = board_for(2, 5, army());
    let cases = [
        ("K.K..\n....R\n\nK.K..\n..R.", "line 5, row 2: the grid is ragged"),
        ("K.K..\n....R\n\nK.K..\n..PR.", "line 5, row 2, cell 3: unknown cell `P`"),
        ("K.K..\n....R\n\nK.K..", "line 4: `K.K..` could be a row"),
        ("0 2", "found no placement"),
        ("{\"height\":2,\"width\":5,\"pieces\":[]}\n{\"height\":2,", "line 2: the JSON is broken"),
        (r#"{"height":2,"width":5,"pieces":[{"piece":"pawn","square":[0,0]}]}"#, "unknown piece"),
        (r#"{"height":2,"width":5,"pieces":[{"piece":"king","square":[-1,0]}]}"#, "expected an"),
    ];
    assert_refusals(|text| AnswerReader::new().problem(&problem).read(text), &cases);
}

#[test]
fn columns_of_a_rectangle() {
    let problem = board_for(3, 5, Army::default());
    let read = |text: &str| AnswerReader::new().problem(&problem).read(text);
    let columns = |text| {
        Vec::from_iter(read(text).unwrap().get(0).unwrap().pieces().iter().map(|p| p.1.column))
    };
    for text in [
        "0 2 4",
        "1 3 5",
        "[[0, 2, 4]]",
        "Solution 1: 0,2,4",
        "0 2.0 4",
        "(0,0) (1,2) (2,4)",
        "Q..../..Q../....Q",
    ] {
        assert_eq!(columns(text), [0, 2, 4], "{text}");
    }
    // A 3 is no sign of counting from 1, as it would be on a board of three columns.
    assert_eq!(columns("3 1 4"), [3, 1, 4]);
    assert_eq!(read("164").unwrap().claimed_count(), Some(164.into()));
    for wrong in ["1 3 0 oops", "[0, None, 2]", "0 2 99999999999", "0 0 0: bad"] {
        let message = read(&format!("0 2 4\n{wrong}")).unwrap_err().to_string();
        assert!(message.starts_with("line 2: "), "{wrong}: {message}");
    }
    assert!(read("0 2 4\nFound 1 in 0.2 seconds\nTook 3 ms").is_ok());
}
