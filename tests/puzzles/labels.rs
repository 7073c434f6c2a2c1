//! Region puzzles: their labels, holes and givens, and the text around them.

use queenside::queens::{self, Options, Problem, Square};
use serde_json::json;

use crate::support::{assert_refusals, read_problem, read_regions};

const ROWS: [&str; 5] = ["AABBB", "AACCB", "DACCB", "DDCEE", "DDDEE"];
const GIVENS: [&str; 5] = [".....", "Q....", ".....", ".....", "....x"];
const WORDS: [&str; 5] = ["red", "green", "blue", "tan", "pink"];

fn expected() -> Problem {
    Problem::from_regions(&ROWS.map(str::as_bytes)).unwrap()
}

fn cells(labels: [&str; 5]) -> [Vec<&str>; 5] {
    ROWS.map(|row| row.bytes().map(|letter| labels[usize::from(letter - b'A')]).collect())
}

fn drawn(labels: [&str; 5], separator: &str) -> String {
    cells(labels).map(|row| row.join(separator)).join("\n")
}

#[test]
fn labels_are_kept_and_change_nothing() {
    for (labels, separators) in [
        (WORDS, &[" ", ",", "\t", " | "][..]),
        (["R1", "R2", "R3", "R4", "R10"], &[" ", ";"]),
        (["#FF0000", "#00ff00", "#00f", "#ffc992", "#abcdef"], &[" ", ","]),
        (["rgb(1, 2, 3)", "rgb(1, 2, 4)", "rgb(9, 2, 3)", "rgb(1, 9, 3)", "rgb(0, 0, 0)"], &[" "]),
        (["light blue", "dark blue", "red", "sea green", "pink"], &[","]),
        (["👨‍👩‍👧", "👍🏽", "👍", "🇫🇷", "1️⃣"], &["", " ", ","]),
        (["❤️", "🧡", "⬜️", "⭐", "🐶"], &["", " "]),
        (["é", "n\u{303}", "n", "红", "ж"], &[""]),
    ] {
        let texts = separators.iter().map(|separator| drawn(labels, separator));
        for text in texts.chain([json!(cells(labels)).to_string()]) {
            let problem = read_regions(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(problem, expected(), "{text}");
            assert_eq!([0, 1, 2, 3, 4].map(|r| problem.region_label(r)), labels.map(Some));
        }
    }
}

#[test]
fn a_label_in_json_is_kept_whatever_it_holds() {
    let labels = ["<b>a</b>", "a", "&nbsp;", "[x]", "b/c"];
    for json in [json!(cells(labels)), json!({"regions": cells(labels)})] {
        let problem = read_regions(&json.to_string()).unwrap();
        assert_eq!([0, 1, 2, 3, 4].map(|r| problem.region_label(r)), labels.map(Some));
    }
}

#[test]
fn titles_headers_and_code_are_passed_over() {
    let around = [
        ("5 5 1", ""),
        ("5", "Good luck!"),
        ("Queens #512 | 1:23", "lnkd.in/queens"),
        ("HARD", "by Alice"),
        ("Puzzle 3, row 2 of my book", "See the corner first"),
        ("import {\n  amber,\n  teal,\n} from \"./paint\";\n", ""),
    ];
    let grids = [
        ROWS.join("\n"),
        drawn(["1", "2", "3", "4", "5"], " "),
        drawn(["🟧", "🟥", "🟨", "🟩", "🟦"], ""),
        drawn(WORDS, " "),
        format!("const zones = [\n[{}],\n];", drawn(WORDS, ", ").replace('\n', "],\n[")),
    ];
    for (above, below) in around {
        for text in grids.iter().map(|grid| format!("{above}\n{grid}\n{below}")) {
            assert_eq!(read_regions(&text), Ok(expected()), "{text}");
        }
    }
}

#[test]
fn what_could_change_the_puzzle_is_refused() {
    let grid = ROWS.join("\n");
    let cases = [
        (format!("6 6\n{grid}"), "line 1: this states a size of 6"),
        (format!("5 5 1\n{grid}\nstars: 2"), "line 7: this asks for 2 stars"),
        (format!("{grid}\n\nqueen: (1,0)"), "line 7: `queen: (1,0)` could be a condition"),
        (format!("{grid}\n\nAABBB"), "line 7: `AABBB` could be a row"),
        (format!("{grid}\nDDDEF"), "5 cells wide and 6 high"),
        (format!("{grid}\n\n{grid}"), "line 7, row 1: a second grid"),
        (format!("{grid}\n\n..\nQ."), "line 7: this grid of givens has n = 2"),
        (format!("{grid}\nSolution:\n{}", GIVENS.join("\n")), "line 6: `Solution` could be"),
        (grid.replace('E', "."), "unknown cell `.`"),
        (json!({"regions": ROWS, "stars": 6}).to_string(), "stars in a row, not 6"),
        (json!({"regions": ROWS, "taken": [[1, 0]]}).to_string(), "could be a condition"),
        ("cell(0,0,1). cell(0,1,2).".into(), "found no grid of regions"),
        ("<board size=\"5\"/>".into(), "found no grid of regions"),
    ];
    assert_refusals(read_regions, &cases);
}

#[test]
fn json_with_regions_needs_no_option_and_may_have_other_keys() {
    let text = json!({"id": 7, "stars": 1, "regions": ROWS, "squares": [[0, 1], [1, 3]]});
    assert_eq!(read_problem(&text.to_string()), Ok(expected()));
    let text = json!({"prefs": {"times": [3, 4, 5]}, "rows": cells(WORDS)});
    assert_eq!(read_regions(&format!("{text:#}")), Ok(expected()));
}

#[test]
fn a_second_grid_gives_queens_and_blocks_squares() {
    let puzzle = expected().with_queens([Square::new(1, 0)]).unwrap();
    let puzzle = puzzle.with_blocked([Square::new(4, 4)]);
    let (regions, givens) = (ROWS.join("\n"), GIVENS.join("\n"));
    for text in [
        format!("{regions}\n\n{givens}"),
        format!("Givens:\n{givens}\nRegions:\n{regions}"),
        json!({"regions": ROWS, "givens": GIVENS}).to_string(),
        json!({"regions": ROWS, "board": GIVENS}).to_string(),
        json!({"regions": ROWS, "queens": [[1, 0]], "blocked": [[4, 4]]}).to_string(),
    ] {
        assert_eq!(read_regions(&text).ok(), puzzle.clone().ok(), "{text}");
    }
}

#[test]
fn regions_beside_givens_are_never_taken_for_a_title() {
    let text = format!("{}\n\n{}", ROWS.join("\n"), GIVENS.join("\n"));
    assert_eq!(read_problem(&text), read_regions(&text));
    assert_eq!(read_problem(&format!("1 star\n{text}")), read_regions(&text));
}

#[test]
fn a_literal_keeps_its_regions_beside_givens_or_marks() {
    let (regions, grid) = ("['BABB','BBBB','CCDD','CCDD']", "['Q...','....','....','....']");
    let (bare, corner) = (read_regions(regions).unwrap(), [Square::new(0, 0)]);
    let forms = |key: &str| {
        let dictionary = format!("{{'regions':{regions},'{key}':{grid}}}");
        let with_comma = dictionary.replace('\'', "\"").replace('}', ",}");
        [format!("regions = {regions}\n{key} = {grid}"), dictionary, with_comma]
    };
    for text in forms("queens") {
        assert_eq!(read_problem(&text), Ok(bare.clone().with_queens(corner).unwrap()), "{text}");
    }
    for text in forms("marks") {
        let found = read_problem(&text).unwrap();
        assert_eq!((&found, found.marks().unwrap().stars()), (&bare, &corner[..]), "{text}");
    }
}

#[test]
fn a_hole_counts_as_a_blocked_square_would() {
    let count = |problem: &Problem| queens::count(problem, &Options::new()).unwrap().solutions();
    for (index, hole) in (0..25).flat_map(|index| [(index, "@"), (index, "#")]) {
        let square = Square::new(index / 5, index % 5);
        for (labels, separator) in [(["A", "B", "C", "D", "E"], ""), (WORDS, " ")] {
            let mut rows = cells(labels);
            rows[square.row][square.column] = hole;
            let text = rows.map(|row| row.join(separator)).join("\n");
            let problem = read_regions(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert!(problem.is_blocked(square) && problem.region(square).is_none(), "{text}");
            assert_eq!(count(&problem), count(&expected().with_blocked([square]).unwrap()));
            assert_eq!(count(&problem.with_queens([square]).unwrap()), 0);
        }
    }
}

#[test]
fn a_rating_is_no_row_and_no_number_of_stars() {
    let grid = "AABB\nAABB\nCCDD\nCCDD";
    for text in [format!("Difficulty: ★★★\n{grid}"), format!("{grid}\nDifficulty: 3 stars")] {
        assert_eq!(read_regions(&text), read_regions(grid), "{text}");
    }
}
