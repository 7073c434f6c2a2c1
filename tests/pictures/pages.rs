//! The pages of `explain`, and the records in them.

use std::fs;

use predicates::str::contains;
use queenside::queens::{self, Method, Options, Problem, Square};
use queenside::render::replay_page;
use serde_json::Value;

use super::{ROOK_BOARD, printed, queenside};

fn record(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// The queens on the board after each step.
fn boards(record: &Value) -> Vec<Vec<u32>> {
    let mut boards = vec![vec![]];
    for step in &record["moves"].as_array().unwrap()[1..] {
        let mut queens = boards.last().unwrap().clone();
        match step.as_u64() {
            Some(column) => queens.push(column as u32),
            None => assert!(queens.pop().is_some()),
        }
        boards.push(queens);
    }
    boards
}

#[test]
fn the_record_reaches_every_solution_in_order() {
    for size in 0..=9 {
        let record = record(
            &replay_page(&Problem::new(size), &Options::new().method(Method::Scan)).unwrap(),
        );
        assert_eq!(record["complete"], true);
        let boards = boards(&record);
        let steps = record["solutions"].as_array().unwrap().iter();
        let replayed = steps.map(|step| boards[step.as_u64().unwrap() as usize].clone());
        let listed = queens::solutions(&Problem::new(size), &Options::new()).unwrap();
        assert!(replayed.eq(listed.map(|found| found.unwrap().columns().to_vec())), "n = {size}");
    }
}

#[test]
fn each_method_records_its_true_state_at_every_step() {
    for size in [1, 6, 32] {
        let record = record(
            &replay_page(&Problem::new(size as usize), &Options::new().method(Method::Scan))
                .unwrap(),
        );
        for (step, queens) in boards(&record).iter().enumerate() {
            let state = |method: &str| &record["traces"][method][step].as_array().unwrap()[2..];
            let number = |value: &Value| match value.as_str() {
                Some(hex) => u64::from_str_radix(hex, 16).unwrap(),
                None => value.as_u64().unwrap() & ((1 << size) - 1),
            };
            // The bits `place(row, column)` of the queens, as far as they are below `end`.
            let bits = |end: i64, place: &dyn Fn(i64, i64) -> i64| {
                let places = (0..).zip(queens).map(|(row, &column)| place(row, column.into()));
                places.filter(|bit| (0..end).contains(bit)).fold(0_u64, |set, bit| set | 1 << bit)
            };
            let depth = queens.len() as i64;
            let columns = bits(size, &|_, column| column);
            let left = bits(size, &|row, column| column - (depth - row));
            let right = bits(size, &|row, column| column + (depth - row));
            let differences = bits(64, &|row, column| column - row + size);
            let sums = bits(64, &|row, column| column + row);

            assert!(state("sets").iter().map(number).eq([columns, differences, sums]));
            assert!(state("bitmask")[..3].iter().map(number).eq([columns, left, right]));
            let marks = (depth < size).then_some(columns | left | right);
            assert!(state("scan").iter().map(number).eq(marks));
            if let Some(next) = record["moves"].get(step + 1) {
                let free = number(&state("bitmask")[3]);
                assert_eq!(next.as_u64(), (free != 0).then(|| free.trailing_zeros().into()));
            }
        }
    }
}

#[test]
fn forward_checking_is_recorded_with_the_work_that_it_counts() {
    let puzzle = Problem::new(7).with_queens([Square::new(3, 1)]).unwrap();
    for problem in [Problem::new(0), Problem::new(3), Problem::new(8), puzzle] {
        let trace = &record(
            &replay_page(&problem, &Options::new().method(Method::Forward)).unwrap(),
        )["forward"];
        let list = |name: &str| trace[name].as_array().unwrap().iter().filter_map(Value::as_u64);
        let options = Options::new().method(Method::Forward);
        let (count, stats) = queens::count_with_stats(&problem, &options).unwrap();
        assert_eq!(count.solutions(), list("solutions").count() as u128);
        assert_eq!(list("queens").count() as u64, stats.queens_placed());
        assert_eq!(list("tests").sum::<u64>(), stats.squares_tested());
        assert_eq!(trace["last"], 2 * stats.queens_placed());
    }
}

#[test]
fn min_conflicts_is_recorded_with_its_true_conflicts() {
    let trace = &record(
        &replay_page(&Problem::new(6), &Options::new().method(Method::MinConflicts)).unwrap(),
    )["repair"];
    let mut queens = [None::<usize>; 6];
    for step in trace["steps"].as_array().unwrap() {
        let number = |name: &str| step[name].as_u64().unwrap() as usize;
        let row = number("row");
        if number("takenBack") > 1 {
            queens.fill(None);
        }
        let stood = queens[row].take();
        let attackers = |column: usize| {
            let others =
                (0..6).filter_map(|r| Some((row.abs_diff(r), column.abs_diff(queens[r]?))));
            others.filter(|&(down, across)| across == 0 || across == down).count()
        };
        let conflicts = Vec::from_iter((0..6).map(|c| (Some(c) != stood).then(|| attackers(c))));
        assert_eq!(step["conflicts"], Value::from(conflicts.clone()));
        assert_eq!(conflicts.iter().flatten().min(), conflicts[number("column")].as_ref());
        queens[row] = Some(number("column"));
    }
    let solved = queens::solve(&Problem::new(6), &Options::new().method(Method::MinConflicts));
    let columns = solved.unwrap().unwrap().columns().to_vec();
    assert!(queens.into_iter().flatten().eq(columns.into_iter().map(|column| column as usize)));
}

#[test]
fn a_puzzle_comes_in_any_of_its_formats() {
    let page = |arguments: &[&str]| printed(0, queenside(&["explain"]).args(arguments));
    let drawn = page(&["x.../...Q/..../...."]);
    assert_eq!(record(&drawn)["puzzle"]["open"], Value::from([0b0010, 0b1000, 0b0011, 0b0101]));
    for same in [
        ["x3/3Q/4/4", "--from", "fen"],
        [r#"["x...", "...Q", "....", "...."]"#, "--from", "json"],
        ["num(1..4). block(1,1). queen(2,4).", "--from", "asp"],
    ] {
        assert!(page(&same) == drawn && page(&same[..1]) == drawn, "{same:?}");
    }
    // Without a rook, a chessboard is a puzzle.
    assert!(page(&["8/8/8/3Q4/8/8/8/8"]).contains("finds 8 solutions"));
    assert!(page(&["8/8/8/3QR3/8/8/8/8", "--from", "fen"]).contains("walk"));
}

#[test]
fn a_long_search_is_cut_and_says_so() {
    let page = replay_page(&Problem::new(10), &Options::new().method(Method::Sets)).unwrap();
    assert!(page.contains("only its beginning, the first 20,000 steps"));
    let record = record(&page);
    assert_eq!((&record["complete"], &record["last"]), (&false.into(), &20_000.into()));
}

#[test]
fn pages_are_small_and_need_nothing_else() {
    for subject in ["8", ROOK_BOARD] {
        let page = printed(0, &mut queenside(&["explain", subject]));
        assert!(page.len() < 2_000_000);
        let page = page.replace(r#"xmlns="http://www.w3.org/2000/svg""#, "");
        for outside in ["http:", "https:", " src=", "@import", "url(", "{{"] {
            assert!(!page.contains(outside), "{outside}");
        }
    }
}

#[test]
fn a_size_comes_in_any_of_the_usual_ways() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("six.html");
    queenside(&["explain", "6", "--output"]).arg(&file).assert().success().stdout("");
    let page = fs::read_to_string(file).unwrap();
    assert_eq!(page, printed(0, &mut queenside(&["explain", "n = 6", "--output", "-"])));
    assert_eq!(page, printed(0, queenside(&["explain"]).write_stdin("\u{feff}Input: n = 6\r\n")));
    let by_bits = printed(0, &mut queenside(&["explain", "6", "--method", "bitmask"]));
    assert_eq!(record(&by_bits)["method"], "bitmask");
}

#[test]
fn a_refusal_names_its_cause_and_leaves_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), ROOK_BOARD).unwrap();
    for (arguments, cause) in [
        (["33", "--output", "board.txt"].as_slice(), "the limit for replaying a search is n = 32"),
        (&["99999999999999999999999", "--output", "board.txt"], "to the limit of"),
        (&["8/8/8/8/8/8/8/7p", "--output", "board.txt"], "no white rook"),
        (&[ROOK_BOARD, "--method", "sets"], "--method is for N queens"),
        (&[ROOK_BOARD, "--seed", "1"], "--seed is for N queens"),
        (&[ROOK_BOARD, "--from", "epd", "--regions"], "is for a rook board"),
        (&["AABB/AABB/CCDD/CCDD", "--regions", "--method", "sets"], "use scan or forward"),
        (&["AABB/AABB/CCDD/CCDD", "--stars", "2"], "several stars"),
        (&["7x9"], "on a square board"),
        (&["7", "--torus"], "unexpected argument '--torus'"),
        (&["board.txt", "--output", "./board.txt"], "./board.txt is not a replay page"),
        (&["4", "--output", "absent/page.html"], "cannot write absent/page.html"),
    ] {
        let mut command = queenside(&["explain"]);
        command.args(arguments).current_dir(&folder).assert().code(2).stderr(contains(cause));
        assert_eq!(fs::read_to_string(folder.path().join("board.txt")).unwrap(), ROOK_BOARD);
    }
}
