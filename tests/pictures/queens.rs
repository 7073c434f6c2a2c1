//! Pictures for `solve`, `list` and `check`.

use std::collections::HashSet;

use predicates::str::contains;
use queenside::queens::Problem;
use queenside::render::{Palette, Picture, Terminal};

use super::{drawn, on_boards, printed, queenside};
use crate::support::{is_refused, read_problem};

pub const REGIONS: &str = "AAABBBB/ACCCBDB/ACEEBDD/AEEFFFD/AEGGGFD/AEEGFFD/AAGGGDD";

fn checked(code: i32, format: &str, arguments: &[&str]) -> String {
    printed(code, queenside(&["check", "--format", format]).args(arguments))
}

#[test]
fn a_puzzle_shows_its_given_queens_and_blocked_squares() {
    let puzzle = "..../Q.../..../x...";
    let expected = "\
A solution to the puzzle
   0  1  2  3
0  .  .  Q  .
1 [Q] .  .  .
2  .  .  .  Q
3 ### Q  .  .
[x] given   ### blocked
";
    assert_eq!(drawn("board", &["solve", puzzle]), expected);
    let svg = drawn("svg", &["solve", puzzle]);
    let counts = ["black", "white", "boxed", "hatch"].map(|class| on_boards(&svg, class));
    assert_eq!(counts, [3, 1, 1, 1]);
}

#[test]
fn regions_have_names_as_well_as_colours() {
    let arguments = ["solve", "--first", "--regions", "AABB/AABB/CCDD/CCDD"];
    let board = drawn("board", &arguments);
    assert!(
        board.ends_with(
            "0   A  QA   B   B\n1   A   A   B  QB\n2  QC   C   D   D\n3   C   C  QD   D\n"
        ),
        "{board}"
    );
    assert_eq!(on_boards(&drawn("svg", &arguments), "region-name"), 16);
}

/// A puzzle of four square regions with these labels, and a hole.
fn labelled([a, b, c, d]: [&str; 4]) -> String {
    let rows = [["#", a, b, b], [a, a, b, b], [c, c, d, d], [c, c, d, d]];
    serde_json::json!({ "regions": rows }).to_string()
}

#[test]
fn regions_keep_their_labels_where_they_fit() {
    for (labels, first_row) in [
        (["7", "10", "2", "0"], "0 ##### Q7    10   10"),
        (["❤️", "👍🏽", "🟦", "红"], "0 ##### Q❤️   👍🏽   👍🏽"),
        (["RED", "AQUA", "TAN", "#fff"], "0 ######## Q RED     AQUA    AQUA"),
        // One would pass for a queen, one is too long, and one would steer the terminal.
        (["Q", "R", "S", "T"], "0 #### Qa   b   b"),
        (["ultramarine blue", "R", "S", "T"], "0 #### Qa   b   b"),
        (["\x1b[2J", "R", "S", "T"], "0 #### Qa   b   b"),
    ] {
        let puzzle = labelled(labels);
        let board = drawn("board", &["list", &puzzle]);
        assert!(board.lines().any(|line| line.starts_with(first_row)), "{board}");
    }
}

#[test]
fn labels_give_way_to_letters_on_a_narrow_terminal() {
    let problem = read_problem(&labelled(["crimson", "teal", "navy", "lime"])).unwrap();
    let picture = [Picture::problem(&problem).unwrap()];
    assert!(Terminal::new(80).draw(&picture).contains("crimson"));
    assert!(Terminal::new(40).draw(&picture).contains("1   a   a   b   b"));
}

#[test]
fn a_label_is_text_in_svg_and_a_hole_has_none() {
    let svg = drawn("svg", &["solve", &labelled(["<b>&amp;", "R", "S", "T"])]);
    assert!(svg.contains(">&lt;b&gt;&amp;amp;</text>"));
    assert_eq!(["region-name", "hatch"].map(|class| on_boards(&svg, class)), [15, 1]);
}

#[test]
fn every_region_of_a_large_board_has_its_own_name() {
    let rows: Vec<Vec<usize>> = (0..30).map(|row| vec![row; 30]).collect();
    let picture = Picture::problem(&Problem::from_regions(&rows).unwrap()).unwrap();
    let text = Terminal::new(200).draw(&[picture]);
    let names: Vec<_> = text.lines().skip(25).map(|row| row.split_whitespace().last()).collect();
    assert_eq!(names, ["y", "z", "aa", "ab", "ac", "ad"].map(Some));
}

#[test]
fn a_puzzle_without_a_solution_is_drawn_with_its_clash() {
    let board = printed(1, &mut queenside(&["solve", "Q.../..../..../...Q", "--format", "board"]));
    assert!(board.starts_with("No solution") && board.contains("1  .  \\  ."), "{board}");
}

#[test]
fn a_list_fills_the_width() {
    let expected = "\
Solution 1       Solution 2
   0  1  2  3       0  1  2  3
0  .  Q  .  .    0  .  .  Q  .
1  .  .  .  Q    1  Q  .  .  .
2  Q  .  .  .    2  .  .  .  Q
3  .  .  Q  .    3  .  Q  .  .
";
    assert_eq!(drawn("board", &["list", "4"]), expected);
    for columns in [26, 54, 55, 200] {
        let mut command = queenside(&["list", "8", "--format", "board"]);
        let text = printed(0, command.env("COLUMNS", columns.to_string()));
        assert_eq!(text.matches('Q').count(), 92 * 8);
        let widest = text.lines().map(str::len).max().unwrap();
        assert!((columns - 26..=columns + 3).contains(&(widest + 3)) && widest <= columns);
    }
}

#[test]
fn a_pipe_gets_columns_by_default() {
    assert_eq!(printed(0, &mut queenside(&["list", "4"])), "1 3 0 2\n2 0 3 1\n");
}

#[test]
fn a_sheet_holds_every_solution_up_to_its_cap() {
    for (size, boards, title) in [
        ("0", 1, "Solution 1"),
        ("3", 0, "0 solutions for n = 3"),
        ("8", 92, "92 solutions for n = 8"),
        (
            "14",
            100,
            "100 solutions for n = 14. There are more, but a sheet holds at most 100 boards.",
        ),
    ] {
        let svg = drawn("svg", &["list", size]);
        assert_eq!(on_boards(&svg, "board"), boards);
        assert_eq!(on_boards(&svg, "black"), boards * size.parse::<usize>().unwrap());
        assert!(svg.contains(&format!("<title>{title}</title>")), "{title}");
    }
    queenside(&["list", "9", "--format", "svg", "--limit", "100"]).assert().success().stderr("");

    let too_many = vec![Picture::problem(&Problem::new(1)).unwrap(); Picture::MAX_SHEET_BOARDS + 1];
    assert!(is_refused(Picture::sheet("", &too_many), "too many boards"));
}

#[test]
fn a_sheet_is_not_left_half_drawn() {
    queenside(&["list", "32", "--format", "svg", "--timeout", "0"]).assert().code(3).stdout("");
}

#[test]
fn a_board_past_the_cap_is_refused() {
    let long_placement = printed(0, &mut queenside(&["solve", "101"]));
    for format in ["board", "svg"] {
        assert!(drawn(format, &["solve", "100"]).contains("n = 100"));
        for arguments in [["solve", "101"], ["solve", "1000000000"], ["check", &long_placement]] {
            let refusal = queenside(&arguments).args(["--format", format]).assert();
            refusal.code(2).stdout("").stderr(contains("the limit for a picture is n = 100"));
        }
    }
}

#[test]
fn check_joins_the_queens_that_attack_each_other() {
    let board = checked(1, "board", &["2 4 1 5 3 6"]);
    assert!(
        board.contains("   1  2  3  4  5  6\n1  . !Q! .  .  .  .\n2  .  .  \\  Q  .  ."),
        "{board}"
    );
    assert!(board.contains("invalid: 1 placement"));

    let svg = checked(1, "svg", &["0 2 1 3"]);
    assert_eq!((on_boards(&svg, "line conflict"), on_boards(&svg, "ringed")), (2, 4));
}

#[test]
fn check_draws_what_is_wrong_or_missing_and_otherwise_everything() {
    let svg = checked(1, "svg", &["1 3 0 2\n0 1 2 3", "--all"]);
    assert_eq!(on_boards(&svg, "board"), 2);
    assert!(svg.contains("Placement 2 is wrong") && svg.contains("Missing solution"));

    let svg = checked(0, "svg", &["1 3 0 2\n2 0 3 1", "--all"]);
    assert_eq!((on_boards(&svg, "board"), on_boards(&svg, "ringed")), (2, 0));
}

#[test]
fn check_draws_placements_that_do_not_fit_their_problem() {
    for (answer, problem, note) in [
        ("1 3 0 9", "4", "column 9"),
        ("1 3 0 2", "Q..../...../...../...../....Q", "n = 5"),
        ("QQ../..../..Q./....", "4", "no queen"),
        ("1 3 0 2", "Qx../..../..../....", "blocked"),
    ] {
        for format in ["board", "svg"] {
            let picture = checked(1, format, &[answer, "--problem", problem]);
            assert!(picture.contains(note), "{note} in\n{picture}");
        }
    }
}

#[test]
fn every_attacking_queen_is_marked_though_only_ten_faults_are_named() {
    for size in [8, 100] {
        let diagonal = Vec::from_iter((0..size).map(|column| column.to_string())).join(" ");
        let svg = checked(1, "svg", &[&diagonal]);
        assert_eq!([on_boards(&svg, "ringed"), svg.matches("More faults").count()], [size, 1]);
    }
}

#[test]
fn regions_take_the_colours_that_their_text_names() {
    let codes = |text: &str| Palette::of(&text.parse().unwrap()).codes();
    let grid = |[a, b, c, d]: [&str; 4]| {
        format!("{a},{a},{b},{b}\n{a},{a},{b},{b}\n{c},{c},{d},{d}\n{c},{c},{d},{d}")
    };
    let named = codes(&grid(["red", "green", "blue", "grey"]));
    assert_eq!(named, ["#ee6952", "#9ee991", "#88bdff", "#d8d6d3"]);
    assert_eq!(codes(&grid(["RED", "Green", "blue", "gray"])), named);
    assert_eq!(codes("🟥🟥💚💚\n🟥🟥💚💚\n🔵🔵🩶🩶\n🔵🔵🩶🩶"), named);
    let listed =
        r#"{"regions":["BBAA","BBAA","CCDD","CCDD"],"colors":["green","red","blue","grey"]}"#;
    assert_eq!(codes(listed), named);
    let in_css = codes(&grid(["#FFC992", "#9cf", "salmon", "navy"]));
    assert_eq!(in_css, ["#ffc992", "#99ccff", "#fa8072", "#8989c4"]);
    assert_eq!(codes(&grid(["100", "200", "300", "bed"])), codes("AABB/AABB/CCDD/CCDD"));
}

#[test]
fn no_two_regions_share_a_colour() {
    let shades = ["light purple", "mid purple", "dark purple", "vivid purple", "A", "#a490f0"];
    let names = shades.into_iter().chain(["navy", "black", "dark grey"]).chain([""; 7]);
    assert_eq!(HashSet::<String>::from_iter(Palette::named(names).codes()).len(), 16);
}
