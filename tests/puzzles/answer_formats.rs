//! The named formats of answers, and the text that may and may not stand around one.

use queenside::Named;
use queenside::formats::{AnswerFormat, AnswerReader};
use queenside::queens::{self, Answer, Base, FaultKind, Options, Problem};

use crate::support::{assert_refusals, read_answer};

const RIGHT: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

fn read(reader: AnswerReader, text: &str) -> Answer {
    reader.read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn columns(answer: &Answer) -> Vec<Vec<usize>> {
    answer.iter().map(|one| one.queens().map(|queen| queen.column).collect()).collect()
}

/// The faults of a text that should hold every solution.
fn faults(size: Option<usize>, text: &str) -> Vec<FaultKind> {
    let problem = size.map(Problem::new);
    let answer = read(AnswerReader::new().problem(problem.as_ref()), text);
    let report = queens::check_all(problem.as_ref(), &answer, &Options::new()).unwrap();
    report.faults().iter().map(|fault| fault.kind()).collect()
}

#[test]
fn each_format_is_told_from_its_text_and_may_be_named() {
    for (name, text) in [
        ("columns", "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]"),
        ("columns", "array([1, 3, 0, 2], dtype=int32)"),
        ("columns", "[1] 2 4 1 3"),
        ("columns", "2-4-1-3"),
        ("columns", "1 3 0 2\n4"),
        ("columns", "2\n1 3 0 2"),
        ("columns", "The solution is 2, 4, 1, 3."),
        ("table", "   0  1  2  3\n0  1  3  0  2"),
        ("pairs", "[(1, 2), (2, 4), (3, 1), (4, 3)]"),
        ("squares", "Qa2 Qb4 Qc1 Qd3"),
        ("squares", "b4, d3, a2 and c1"),
        ("squares", "{0: 1, 1: 3, 2: 0, 3: 2}"),
        ("squares", r#"{"0": 1, "1": 3, "2": 0, "3": 2}"#),
        (
            "matrix",
            "[[0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0], [1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]]",
        ),
        ("matrix", "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]"),
        ("squares", "Q1=2, Q2=4, Q3=1, Q4=3"),
        ("squares", "{'Q0': 1, 'Q1': 3, 'Q2': 0, 'Q3': 2}"),
        ("columns", "?- queens(4,Qs).\nQs = [2, 4, 1, 3] ;\nfalse."),
        ("boards", ".Q..\n...Q\nQ...\n..Q.\nNone\n"),
        ("squares", "{0: '1', 1: '3', 2: '0', 3: '2'}"),
        ("squares", "0->1, 1->3, 2->0, 3->2"),
        ("squares", "S = [1/2, 2/4, 3/1, 4/3]"),
        ("squares", "column 1 row 0\ncolumn 3 row 1\ncolumn 0 row 2\ncolumn 2 row 3"),
        ("squares", "x=1, y=0\nx=3, y=1\nx=0, y=2\nx=2, y=3"),
        ("columns", "~/8-queens$ python 8queens.py\n0 queens attack\n1 3 0 2"),
        ("matrix", "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]"),
        ("matrix", "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0"),
        ("boards", "- X - -\n- - - X\nX - - -\n- - X -"),
        ("boards", "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q ."),
        ("json", r#"{"n": 4, "solutions": [[1, 3, 0, 2]], "count": 1}"#),
        ("csv", "id,q1,q2,q3,q4\n7,2,4,1,3"),
        ("csv", "id,q1,q2,q3,q4,Remarks\n7,2,4,1,3,checked\nTotal,2,4,1,3,"),
        ("csv", ",0,1,2,3\n0,1,3,0,2"),
        ("csv", "col,row\n1,0\n3,1\n0,2\n2,3"),
        ("asp", "Answer: 1\nedge(1,1) queen(1,2) queen(2,4) queen(3,1) queen(4,3)\nSATISFIABLE"),
        (
            "dimacs",
            "c 1 2 3\ns SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16 0",
        ),
    ] {
        for format in [None, AnswerFormat::from_name(name)] {
            let answer = read(AnswerReader::new().format(format), text);
            assert_eq!(columns(&answer), [[1, 3, 0, 2]], "{text}");
            assert_eq!(answer.read_as().unwrap().name(), name, "{text}");
        }
    }
}

#[test]
fn a_judges_expected_answer_is_not_the_users() {
    for panel in [
        "Wrong Answer\nInput\nn =\n4\nOutput\nOWN\nExpected\nRIGHT",
        "Input: 4\nExpected: RIGHT\nOutput: OWN",
        "Input\n4\nStdout\n1 3 0 2\nOutput\nOWN\nExpected\nRIGHT",
        "输入\nn =\n4\n输出\nOWN\n预期结果\nRIGHT",
        "輸入\n4\n實際輸出\nOWN\n預期結果\nRIGHT",
        "输入\n4\n你的输出\nOWN\n标准答案\nRIGHT",
        "For Input: \n4\nYour Code's output is: \nOWN\nIt's Correct output is: \nRIGHT",
        "✘ Wrong Answer\n✘ Testcase: 4\n✘ Answer: OWN\n✘ Expected Answer: RIGHT",
        "Input\n4\nOutput\nOWN\nExpected Results\nRIGHT",
        "Sample Input 1\n4\nSample Output 1\nRIGHT\nYour Output\nOWN",
        "Input\n4\nOutput\nOWN\nAnswer\nRIGHT",
        "input\n4\ncorrect output\nRIGHT\nuser output\nOWN",
        "Input (stdin)\n4\nYour Output (stdout)\nOWN\nExpected Output\nRIGHT",
        "n = 4\nYour Output:\nOWN\nExpected Output:\nRIGHT",
    ] {
        let faults = |own| faults(None, &panel.replace("OWN", own).replace("RIGHT", RIGHT));
        assert_eq!(faults("[]"), [FaultKind::Missing; 2], "{panel}");
        assert_eq!(faults(""), [FaultKind::Missing; 2], "{panel}");
        assert_eq!(faults(r#"[[".Q..","...Q","Q...","..Q."]]"#), [FaultKind::Missing], "{panel}");
        assert_eq!(faults(RIGHT), [], "{panel}");
    }
}

#[test]
fn valid_covers_every_claim() {
    use FaultKind::*;
    let faults = |text: &str| {
        let report = queens::check(None, &read(AnswerReader::new(), text), &Options::new());
        Vec::from_iter(report.unwrap().faults().iter().map(|fault| fault.kind()))
    };
    for (text, expected) in [
        ("1 3 0 2\nTotal: 1", &[][..]),
        ("1 3 0 2\nTotal: 2", &[]),
        ("Found 1 solution\n1 3 0 2\nFound 2 solutions\n2 0 3 1", &[]),
        ("1 3 0 2\nTotal: 3", &[Count]),
        ("8\n1 3 0 2", &[Count]),
        (r#"{"solutions":[[1,3,0,2]],"count":5}"#, &[Count]),
        ("1 3 0 2\nNo solution", &[Count]),
        ("1 3 0 2\nSolution doesn't exist", &[Count]),
        ("Solution 1: 1 3 0 2\nSolution 2: None", &[Count]),
        ("None\n1 3 0 2", &[Count]),
        ("n = 4\n1 3 0 2\nn = 5\nNone", &[Missing]),
        ("1 3 0 2\n2 0 3 1\nUnique solutions: 1", &[]),
        (r#"{"solutions":[[1,3,0,2]],"total_solutions":24}"#, &[Count]),
        ("1 3 0 2\n1 3 0 2", &[Repeated]),
        ("1 3 0 2\nTraceback (most recent call last):\nIndexError: out of range", &[Failure]),
        ("1 3 0 2\nKilled", &[Failure]),
        ("Output\n[[1,3,0,2]]\nExpected\n[[1,3,0,2],[2,0,3,1]]", &[Missing]),
        ("输出\n[[1,3,0,2]]\n预期结果\n[[1,3,0,2],[2,0,3,1]]", &[Missing]),
        ("Try 0 0 0 0 first.\n<answer>[1, 3, 0, 2]</answer>", &[]),
    ] {
        assert_eq!(faults(text), expected, "{text}");
    }
    for total in [
        "Total #",
        "No. of solutions: #",
        "Found # distinct solutions",
        "Found a total of # solutions",
        "Total number of possible solutions: #",
        "Total number of solutions for 4-Queens: #",
        "Total solutions for N Queens = #",
        "Number of ways to place 4 queens: #",
        "[INFO] Total solutions: #",
    ] {
        let faults = |number| faults(&format!("1 3 0 2\n{}", total.replace('#', number)));
        assert_eq!([faults("2"), faults("3")], [vec![], vec![Count]], "{total}");
    }
    // One base holds throughout, so the second list is not counted from 1.
    assert!(faults("1 3 0 2\n3 1 4 2").contains(&OffBoard));
    assert!(faults("-Q--\n---Q\nQ---\n--Q-\n\n----\n----\n----\n----").contains(&EmptyRow));
    assert!(faults(r#"{"n":5,"columns":[1,3,0,2]}"#).contains(&Size));
}

#[test]
fn a_total_that_would_take_hours_to_check_is_refused() {
    let columns = Vec::from_iter((0..25).map(|row| row * 2 % 25));
    let answer = read(AnswerReader::new(), &format!("{columns:?}\nTotal: 123456789012"));
    let error = queens::check(None, &answer, &Options::new()).unwrap_err();
    assert!(error.to_string().contains("checking a stated total"), "{error}");
}

#[test]
fn a_stated_size_is_the_problems() {
    assert!(faults(None, &format!("n = 5\n{RIGHT}")).contains(&FaultKind::Size));
    assert_eq!(faults(None, "n = 3\nNo solution"), []);
    assert_eq!(faults(None, "Input: n = 8\nOutput: 92"), []);
    assert_eq!(faults(None, "Total number of solutions for 8-Queens: 92"), []);
    for line in [
        "Population size: 100",
        "Population size = 100",
        "Process returned 0 (0x0)",
        "Total queens: 4",
        "Solutions size: 2",
    ] {
        assert_eq!(faults(None, &format!("{line}\n{RIGHT}")), [], "{line}");
    }

    let error = AnswerReader::new().problem(&Problem::new(4)).read("n = 5\n1 3 0 2").unwrap_err();
    assert!(error.to_string().starts_with("line 1: this line says n = 5"), "{error}");
}

#[test]
fn a_number_is_a_count_unless_it_has_a_digit_for_each_row() {
    assert_eq!(faults(Some(8), "92"), []);
    assert_eq!(faults(Some(12), "14,200"), []);
    assert_eq!(faults(Some(3), "0"), []);
    assert_eq!(faults(Some(8), "The number of solutions is 92"), []);
    assert_eq!(faults(Some(8), "Solutions = 92, time = 3 ms"), []);
    assert_eq!(faults(Some(8), "Expected: 92\nGot: 90"), [FaultKind::Count]);
    assert_eq!(faults(Some(8), "91"), [FaultKind::Count]);
    assert_eq!(faults(Some(4), "1302"), [FaultKind::Missing]);
}

#[test]
fn a_named_format_tells_the_placements_that_it_leaves_out() {
    let reader = AnswerReader::new().format(AnswerFormat::Squares);
    assert_eq!(read(reader, "b4 d3 a2 c1\n0 0 0 0").passed_over(), [2]);
}

#[test]
fn a_list_that_is_cut_short_is_judged() {
    assert_eq!(read(AnswerReader::new(), "[1, 3, 0, 2]\n[2]\n").len(), 2);
}

#[test]
fn a_base_overrides_what_the_numbers_suggest() {
    let reader = |base| AnswerReader::new().base(base);
    assert_eq!(columns(&read(reader(Base::One), "1 2 3 3")), [[0, 1, 2, 2]]);
    assert_eq!(columns(&read(reader(Base::Zero), "1 2 3 3")), [[1, 2, 3, 3]]);
    assert_eq!(columns(&read(reader(Base::Zero), "(1,1) (2,2) (3,3)")), [[1, 2, 3]]);
}

#[test]
fn what_could_change_the_verdict_is_refused_by_its_line() {
    let cases = [
        ("1 3 0 2\nblocked: (0,1)", "line 2: `blocked: (0,1)` could be a condition"),
        ("1 3 0 2\n# 0 0 0 0", "line 2: `# 0 0 0 0` could be a placement"),
        ("1 3 0 2\n\nQ...\nQ...\nQ...\nQ...", "one way as `columns` and another as `boards`"),
        ("1 1 3 0 2\n2 2 0 3 1", "line 1: the text reads one way as `table`"),
        ("(0,1) (1,3) (2,0) (3,2)\n(1,1)", "line 2: expected a placement, found a lone square"),
        ("c4 a3 c2 b1\n\n.Q..\n...Q\nQ...\n..Q.", "`squares`"),
        ("x[0] = 1\n0 -> 1\n1 -> 3\n2 -> 0\n3 -> 2", "line 1: `x[0] = 1` could be a condition"),
        ("s SATISFIABLE\nv -1 2 -3 -4", "line 2: no 0 ends this model"),
        (",2,4,1,3\n0,3,1,4,2", "line 1: expected a column, found an empty field"),
        ("n = 8\nExpected 92 solutions, got 90", "line 2: `Expected 92"),
        ("E   assert [] == [[1, 3, 0, 2]]", "could be the expected answer"),
        ("expected:<[[1, 3, 0, 2]]> but was:<[]>", "could be the expected answer"),
        ("b4 d3 a2 c1\n\nc4 a3", "line 3: `c4 a3` could be a condition or a square"),
        ("{0: -1, 1: 3, 2: 0, 3: 2}", "square [0, -1] is off the board"),
        (r#"{"0": -1, "1": 3, "2": 0, "3": 2}"#, "square [0, -1] is off the board"),
        (r#"{"0": 1, "1": 3, "2": 0, "3": -1}"#, "square [3, -1] is off the board"),
        ("{0: 1, 1: 3, 2: 0, 3: 2.0}", "could be"),
        (r#"{"0":-1,"1":3,"2":0,"3":2}"#, "square [0, -1] is off the board"),
        ("{0:-1,1:3,2:0,3:2}", "square [0, -1] is off the board"),
        ("row 0, col -1\nrow 1, col 3\nrow 2, col 0", "square [0, -1] is off the board"),
        ("0 -> 1\n1 -> 3\n2 -> 0\n3 -> -2", "square [3, -2] is off the board"),
        ("r=0 c=-1\nr=1 c=3\nr=2 c=0\nr=3 c=2", "square [0, -1] is off the board"),
        ("{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2}", "line 2: `{0: 2}` could be a condition or a square"),
        ("92", "name the problem"),
        ("x[0,1] = 1\nx[1,3] = 1\nx[2,0] = 1\nx[3,2] = 1", "line 1: `x[0,1] = 1` could be"),
        ("Queen 1:-2\nQueen 2:-4\nQueen 3:-1\nQueen 4:-3", "expected lists of columns"),
        ("1 3 0 2\n\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n2 0 3 3", "reads one way"),
        ("1 3 0 2\n\n..Q.\nQ...\n...Q\n.Q..", "reads one way"),
        ("1 3 0 2\nSolution 2: b d a a", "line 2: `Solution 2: b d a a` could be a placement"),
        ("1 3 0 2\n\n..W.\nW...\n...W\n...W", "line 3: `..W.` could be a placement or a row"),
        ("n = 4\nBDAC\nCADB\nTotal: 2", "line 2: `BDAC` could be a placement"),
        ("n = 4\na2b4c1d3\na3b1c4d2\nTotal: 2", "line 2: `a2b4c1d3` could be a placement"),
        ("n = 4\nB D A C\nC A D B\nTotal: 2", "line 2: `B D A C` could be a placement"),
        ("n = 4\n🐶🐱🐶🐶\n🐶🐶🐶🐱\n🐱🐶🐶🐶\n🐶🐶🐱🐶\nTotal: 2", "line 2"),
        ("True False False False\nTrue False False False\nTotal: 2", "line 1: `True False"),
        ("Solution 1: [I@6d06d69c\nTotal: 2", "line 1: `Solution 1"),
        (r#"{"columns":[1,3,0,2],"nSolutions":2400}"#, "`nSolutions: 2400` could be"),
        (r#"{"columns":[1,3,0,2],"torus":true}"#, "`torus: true` could be a condition"),
        (r#"{"columns":[1,3,0,2],"second":[0,0,0,0]}"#, "`second: [0,0,0,0]` could be"),
        ("q1,q2,q3,q4,wrap\n1,3,0,2,1", "`wrap` could be a column"),
        ("<answer>1 3 0 2</answer>\n<answer>0 0 0 0</answer>", "line 2: this is a second <answer>"),
        ("Solution 1      Solution 2\n   0  1  2  3\n0  .  Q  .  .", "pictures are not read back"),
    ];
    assert_refusals(read_answer, &cases);
}
