//! Writing puzzles for others: grids, addresses and booklets. tests/browser prints the booklets.

use std::time::Duration;

use assert_cmd::assert::Assert;
use predicates::str::contains;
use queenside::formats::{ProblemReader, write_grid, write_problem};
use queenside::queens::{Options, Problem, Square};
use queenside::regions::{self, Grade, Request};
use queenside::{Control, Stopped};

use super::commands::{printed, run};

const SMALL: &str = "BABB/BBBB/CCDD/CCDD";
const SEVERAL: &str = "AABB/AABB/CCDD/CCDD";
const IN_PIECES: &str = "BABB/BBBB/CCDD/CCDA";

fn export(puzzle: &str, format: &str) -> Assert {
    run(&["export", "--format", format], puzzle)
}

fn captions(html: &str) -> Vec<String> {
    let inner =
        html.split("<figcaption>").skip(1).map(|rest| rest.split("</figcaption>").next().unwrap());
    let words = |caption: &str| String::from_iter(caption.split(['<', '>']).step_by(2));
    inner.map(|caption| words(caption).trim().to_owned()).collect()
}

#[test]
fn a_grid_reads_back_as_the_same_puzzle() {
    let named = |name: fn(&u8) -> Option<String>| {
        let rows = ["#ABB", "AABB", "CCDD", "CCDD"].map(str::as_bytes);
        Problem::from_labels(&rows, |it| name(it).filter(|_| *it != b'#')).unwrap()
    };
    let stripes = Problem::from_regions(&Vec::from_iter((0..28).map(|row| [row; 28]))).unwrap();
    let small: Problem = SMALL.parse().unwrap();
    for problem in [
        Problem::new(3),
        "x.../..Q./..../....".parse().unwrap(),
        small.with_queens([Square::new(0, 1)]).unwrap().with_blocked([Square::new(3, 3)]).unwrap(),
        named(|it| Some(format!("R{it}"))),
        named(|it| Some(format!("a, b | {it}"))),
        stripes.with_stars(3).unwrap(),
    ] {
        let mut text = Vec::new();
        write_grid(&problem, &Options::new(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert_eq!(text.parse(), Ok(problem), "{text}");
    }
    export(SMALL, "grid").success().stdout("BABB\nBBBB\nCCDD\nCCDD\n");
}

#[test]
fn a_form_that_would_lose_something_is_refused() {
    export(IN_PIECES, "link").code(2).stderr(contains("only connected regions"));
    export("8", "link").code(2).stderr(contains("only connected regions"));
    export("7x9", "grid").code(2).stderr(contains("a grid works only for queens"));
    let clash = r#"{"n":4,"queens":[[0,0]],"blocked":[[0,0]]}"#;
    export(clash, "grid").code(2).stderr(contains("write JSON"));
    run(&["export", "--each"], SMALL).code(2).stderr(contains("holds one puzzle"));
}

#[test]
fn each_form_of_many_puzzles_reads_back() {
    let puzzles = printed(&["generate", "8", "--stars", "2", "--count", "3", "--seed", "1"], "");
    for format in ["json", "grid", "link"] {
        let written = printed(&["export", "--each", "--format", format], &puzzles);
        assert_eq!(printed(&["export", "--each", "--format", "grid"], &written), puzzles);
    }
    let with_id = r#"{"id":7,"regions":["BABB","BBBB","CCDD","CCDD"]}"#;
    assert!(
        printed(&["export", "--each", "--format", "json"], with_id).starts_with(r#"{"id":7,"n":4"#)
    );
    let mends = printed(&["mend", SEVERAL, "--format", "json"], "");
    assert_eq!(printed(&["count", "--each"], &mends), "1\n".repeat(8));
}

#[test]
fn several_grades_share_the_count_on_any_number_of_threads() {
    use Grade::{Easy, Hard, Medium};
    let request = Request::new(7).count(7).grades([Hard, Easy, Medium]).seed(2);
    let [one, three] = [1, 3].map(|threads| {
        let puzzles = regions::generate(&request, &Options::new().threads(threads)).unwrap();
        Vec::from_iter(puzzles.map(Result::unwrap))
    });
    assert_eq!(one, three);
    let grades = Vec::from_iter(one.iter().map(|puzzle| puzzle.rating().grade()));
    assert_eq!(grades, [Easy, Easy, Easy, Medium, Medium, Hard, Hard]);
}

#[test]
fn a_booklet_is_numbered_and_graded_with_its_solutions_at_the_back() {
    let html =
        printed(&["generate", "7", "--grade", "hard,easy", "--seed", "1", "--format", "html"], "");
    assert_eq!(captions(&html), ["1 easy 7 × 7, 1 queen", "2 hard 7 × 7, 1 queen", "1", "2"]);
    let (front, back) = html.split_once("<h1>Solutions").unwrap();
    assert_eq!([front, back].map(|part| part.matches("<use ").count()), [0, 14]);
    run(&["generate", "7", "--count", "10001", "--format", "html"], "")
        .code(2)
        .stderr(contains("10,000"));
}

#[test]
fn only_a_region_in_pieces_has_letters_and_no_label_is_printed() {
    let hostile = IN_PIECES.split('/').map(|row| row.chars().map(|it| format!("<i>{it}")));
    let json = serde_json::json!({"regions": Vec::from_iter(hostile.map(Vec::from_iter))});
    let html = printed(&["export", "--format", "html"], &json.to_string());
    assert_eq!(html.matches(r#"class="region-name""#).count(), 4);
    assert!(html.contains("same letter") && !html.contains("i>") && !html.contains("i&gt;"));
    assert!(!printed(&["export", "--format", "html"], SMALL).contains(r#"class="region-name""#));
}

#[test]
fn a_booklet_goes_on_past_a_faulty_puzzle_and_says_so() {
    let each = |text: String| run(&["export", "--each", "--format", "html"], &text);
    let faulty = each(format!("{SEVERAL}\nABBB/CCBB/CCDD/CCDD\nAAB/AB\n{SMALL}\n")).code(2);
    let html = String::from_utf8_lossy(&faulty.get_output().stdout).into_owned();
    assert!(html.starts_with("<!doctype html>"));
    let sizes = ["1 several solutions 4 × 4, 1 queen", "2 easy 4 × 4, 1 queen"];
    assert_eq!(captions(&html), [sizes[0], sizes[1], "1 one of several", "2"]);
    let faulty = faulty.stderr(contains("line 1: the puzzle has several solutions"));
    faulty.stderr(contains("line 2: the puzzle has no solution")).stderr(contains("line 3"));
    each(format!("{SEVERAL}\n")).code(1);
    each("AAB/AB\n".into()).code(2).stdout("");
}

#[test]
fn a_grid_too_large_to_be_read_back_first_is_still_the_same_puzzle() {
    let size = 101;
    let stripes =
        Problem::from_regions(&Vec::from_iter((0..size).map(|row| vec![row; size]))).unwrap();
    let marked =
        |it: Problem| it.with_queens([Square::new(3, 7)])?.with_blocked([Square::new(100, 0)]);
    let plain = Problem::new(size);
    for problem in
        [marked(stripes.clone()).unwrap(), marked(plain.clone()).unwrap(), stripes, plain]
    {
        let mut text = Vec::new();
        write_grid(&problem, &Options::new(), &mut text).unwrap();
        assert_eq!(String::from_utf8(text).unwrap().parse::<Problem>().unwrap(), problem);
    }
}

#[test]
fn a_huge_export_stops_at_its_time_limit() {
    for format in ["dimacs", "grid"] {
        crate::manual::queenside("export 10000 --timeout 0.01 --format")
            .arg(format)
            .assert()
            .code(3);
    }
}

#[test]
fn a_long_paragraph_is_one_grid_or_a_puzzle_on_each_line() {
    let sizes = |text: String| {
        let entries = ProblemReader::new().each(&text).unwrap();
        Vec::from_iter(entries.map(|entry| entry.value.map_or(0, |it| it.size())))
    };
    assert_eq!(sizes(format!("{}\n", ".".repeat(400)).repeat(400)), [400]);
    assert_eq!(sizes("AABBAABBCCDDCCDD\n".repeat(7000)), [4; 7000]);
    assert_eq!(
        sizes("# a long comment, and one of many\n".repeat(4000) + "BABB\nBBBB\nCCDD\nCCDD"),
        [4]
    );
}

#[test]
fn an_export_of_many_blocked_squares_can_be_stopped() {
    let squares = (0..1_000_000).map(|index| Square::new(index / 1000, index % 1000));
    let problem = Problem::new(1000).with_blocked(squares).unwrap();
    let options = Options::new().control(Control::with_timeout(Duration::from_millis(1)));
    let mut text = Vec::new();
    let outcome = write_problem(&problem, &options, &mut text);
    assert_eq!((outcome, text), (Err(Stopped::TimedOut.into()), vec![]));
}

#[test]
fn commands_for_small_boards_refuse_a_huge_grid_unread() {
    let huge = format!("{}\n", "R1,".repeat(700)).repeat(700);
    for arguments in ["hint", "mend", "grade", "grade --each", "export --format html"] {
        let refused = crate::manual::queenside(arguments).write_stdin(huge.as_str()).assert();
        refused.code(2).stderr(contains("1 MB of text: the limit for hints and grades is n = 32"));
    }
    let mut grade = crate::manual::queenside("grade --each");
    let graded = grade.write_stdin(format!("{huge}\n{SMALL}\n")).assert();
    graded.code(2).stdout(predicates::str::starts_with("?\neasy"));
}
