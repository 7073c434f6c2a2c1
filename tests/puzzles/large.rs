//! Boards that are too large for brute force.

use std::collections::HashSet;
use std::thread;

use queenside::formats::{Format, write_solution, write_solutions};
use queenside::queens::{self, Diagonal, Error, Options, Pick, Problem, Square};

use super::brute_force::Puzzle;
use super::engines::{count, list, solve};

fn is_plain_solution(columns: &[u32]) -> bool {
    let size = columns.len() as i64;
    let are_distinct = |slope: i64| {
        let lines = (0..).zip(columns).map(|(row, &column)| i64::from(column) + slope * row);
        lines.collect::<HashSet<_>>().len() == columns.len()
    };
    columns.iter().all(|&column| i64::from(column) < size)
        && [0, 1, -1].map(are_distinct) == [true; 3]
}

/// The queens of a random solution, in the rows that `keep` accepts.
fn partial(size: usize, keep: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let columns = solve(&Problem::new(size), Pick::Random(5)).unwrap();
    (0..size).filter(|&row| keep(row)).map(|row| (row, columns[row] as usize)).collect()
}

#[test]
fn every_size_but_two_and_three_is_solved() {
    for size in (0..300).chain(5000..5006) {
        for pick in [Pick::Any, Pick::Random(size as u64)] {
            match solve(&Problem::new(size), pick) {
                Some(columns) => assert!(columns.len() == size && is_plain_solution(&columns)),
                None => assert!(size == 2 || size == 3, "n = {size}"),
            }
        }
    }
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    let blocked = Problem::new(7).with_blocked([Square::new(3, 3)]).unwrap();
    for problem in [Problem::new(4), Problem::new(6), Problem::new(7), blocked] {
        let found = (0..600).map(|seed| solve(&problem, Pick::Random(seed)).unwrap());
        assert_eq!(found.collect::<HashSet<_>>().len() as u128, count(&problem, &Options::new()));
    }
}

#[test]
fn the_first_solution_is_the_first_of_the_list() {
    for size in 0..=20 {
        let first = list(&Problem::new(size), &Options::new().limit(1)).pop();
        assert_eq!(solve(&Problem::new(size), Pick::First), first);
    }
}

#[test]
fn one_solution_is_written_like_a_list_of_one() {
    for format in [Format::Columns, Format::Grid, Format::Leetcode, Format::Json] {
        for size in [0, 1, 8, 150] {
            let columns = solve(&Problem::new(size), Pick::Any).unwrap();
            let queens = (0..size).map(|row| Square::new(row, columns[row] as usize));
            let complete = Problem::new(size).with_queens(queens).unwrap();
            let (mut one, mut all) = (Vec::new(), Vec::new());
            assert!(
                write_solution(&Problem::new(size), &Options::new(), format, &mut one).unwrap()
            );
            write_solutions(&complete, &Options::new(), format, &mut all).unwrap();
            assert_eq!(one, all, "{format:?}, n = {size}");
        }
    }
}

#[test]
fn limits_are_refused_at_once() {
    let refusal = |size, pick| queens::solve(&Problem::new(size), &Options::new().pick(pick));
    assert!(matches!(refusal(65, Pick::First), Err(Error::TooLarge { limit: 64, .. })));
    assert!(matches!(refusal(100_000_001, Pick::Random(0)), Err(Error::TooLarge { .. })));
    assert!(queens::construct(1_000_000_001).is_err());
    assert!((999_999_995..=1_000_000_000).all(|size| queens::construct(size).unwrap().is_some()));
    assert!(Problem::new(10_001).with_queens([Square::new(0, 0)]).is_err());
}

#[test]
fn large_completions_are_solved_on_a_small_stack() {
    let complete = || {
        for (size, period) in [(1000, 10), (1000, 30), (2000, 2)] {
            let queens = partial(size, |row| row % period != 0);
            let puzzle = Puzzle { size, queens, ..Puzzle::default() };
            assert!(puzzle.accepts(&solve(&puzzle.problem(), Pick::Any).unwrap()));
        }
    };
    thread::Builder::new().stack_size(128 << 10).spawn(complete).unwrap().join().unwrap();
}

#[test]
fn a_loose_board_has_many_solutions() {
    let problem =
        Problem::new(700).with_excluded((0..50).map(|d| Diagonal::Rising(27 * d))).unwrap();
    assert_eq!(count(&problem, &Options::new().limit(50)), 50);
}

#[test]
fn a_large_region_puzzle_is_solved() {
    let rows = (0..400).map(|row| (0..400).map(|column| row / 20 * 20 + column / 20).collect());
    let puzzle = Puzzle { size: 400, regions: Some(rows.collect()), ..Puzzle::default() };
    assert!(puzzle.accepts(&solve(&puzzle.problem(), Pick::Any).unwrap()));
}

#[test]
fn too_many_rows_for_their_columns_is_proved_hopeless() {
    for size in [40, 200] {
        let crowded =
            (0..20).flat_map(|row| (19..size).map(move |column| Square::new(2 * row, column)));
        let problem = Problem::new(size).with_blocked(crowded).unwrap();
        assert_eq!(solve(&problem, Pick::Any), None);
        assert_eq!(count(&problem, &Options::new()), 0);
    }
    let too_few_left = Problem::new(60).with_excluded((0..119).step_by(2).map(Diagonal::Rising));
    assert_eq!(solve(&too_few_left.unwrap(), Pick::Any), None);
}
