//! The textbook methods on plain boards and on puzzles, against brute force.

use std::time::Duration;

use proptest::prelude::*;
use queenside::queens::{self, Error, Method, Options, Pick, Problem, Square};
use queenside::{Control, Stopped};

use super::brute_force::{Puzzle, config, puzzles};
use crate::support::{counted, is_refused};

const EXHAUSTIVE: [Method; 4] = [Method::Scan, Method::Sets, Method::Bitmask, Method::Forward];

fn by(method: Method) -> Options {
    Options::new().method(method)
}

fn solve(problem: &Problem, options: &Options) -> Result<Option<Vec<u32>>, Error> {
    Ok(queens::solve(problem, options)?.map(|found| found.columns().to_vec()))
}

fn work(problem: &Problem, options: &Options) -> [u64; 3] {
    let (_, stats) = queens::count_with_stats(problem, options).unwrap();
    [stats.queens_placed(), stats.queens_taken_back(), stats.squares_tested()]
}

fn assert_agrees_with_brute_force(puzzle: &Puzzle) {
    let (problem, expected) = (puzzle.problem(), puzzle.solutions());
    for method in EXHAUSTIVE {
        let counted = queens::count_with_stats(&problem, &by(method));
        if problem.has_regions() && matches!(method, Method::Sets | Method::Bitmask) {
            assert!(is_refused(counted, "cannot search regions"));
            continue;
        }
        let (count, stats) = counted.unwrap();
        assert_eq!(count.solutions(), expected.len() as u128, "{method}");
        assert_eq!(stats.queens_placed(), stats.queens_taken_back());
        let found = solve(&problem, &by(method)).unwrap();
        if method == Method::Forward {
            assert!(found.map_or(expected.is_empty(), |found| expected.contains(&found)));
        } else {
            assert_eq!(found.as_ref(), expected.first(), "{method}");
        }
    }
    let by_square = |method| queens::count_by_square(&problem, &by(method)).unwrap();
    assert_eq!(by_square(Method::Forward), by_square(Method::Tuned));
    if !expected.is_empty() {
        assert!(expected.contains(&solve(&problem, &by(Method::MinConflicts)).unwrap().unwrap()));
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_method_agrees_with_brute_force_on_puzzles(puzzle in puzzles(7)) {
        assert_agrees_with_brute_force(&puzzle);
    }
}

#[test]
fn every_method_agrees_with_brute_force_on_plain_boards() {
    (0..=8).for_each(|size| assert_agrees_with_brute_force(&Puzzle { size, ..Puzzle::default() }));
    let unique = queens::count(&Problem::new(8), &by(Method::Forward).unique(true)).unwrap();
    assert_eq!(unique.solutions(), 12);
}

/// Forward checking that keeps nothing: it works out every row's squares anew. Gives the queens
/// placed and the squares tested.
fn forward_from_scratch(n: usize, queens: &[(usize, usize)]) -> [u64; 2] {
    let is_safe = |row: usize, column: usize| {
        queens.iter().all(|&(r, c)| c != column && r.abs_diff(row) != c.abs_diff(column))
    };
    let empty = (0..n).filter(|&row| queens.iter().all(|queen| queen.0 != row));
    let rows = empty.map(|row| (row, Vec::from_iter((0..n).filter(|&c| is_safe(row, c)))));
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|(row, left)| (left.len(), *row));
    let Some(((row, left), others)) = rows.split_first() else { return [0, 0] };
    let tests: u64 = others.iter().map(|other| other.1.len() as u64).sum();
    left.iter().fold([0, 0], |[placed, tested], &column| {
        let below = forward_from_scratch(n, &[queens, &[(*row, column)]].concat());
        [placed + 1 + below[0], tested + tests + below[1]]
    })
}

#[test]
fn the_stats_are_the_work_that_the_definitions_give() {
    for size in 0..=8 {
        let (problem, n) = (Problem::new(size), size as u64);
        let [placed, tested] = forward_from_scratch(size, &[]);
        assert_eq!(work(&problem, &by(Method::Forward)), [placed, placed, tested]);

        // Every board but a solution has a row to look at.
        let [placed, ..] = work(&problem, &by(Method::Scan));
        let solutions = counted(&problem, &Options::new()) as u64;
        for method in [Method::Scan, Method::Sets] {
            assert_eq!(work(&problem, &by(method)), [placed, placed, n * (placed + 1 - solutions)]);
        }
        assert_eq!(work(&problem, &by(Method::Bitmask)), [placed; 3]);
    }
    assert_eq!(work(&Problem::new(8), &by(Method::Scan).limit(1)), [113, 105, 876]);
    assert_eq!(work(&Problem::new(8), &by(Method::Forward).limit(0)), [0; 3]);
}

#[test]
fn large_boards_are_solved_and_a_seed_repeats() {
    let seeded = |seed| {
        let options = Options::new().method(Method::MinConflicts).pick(Pick::Random(seed));
        solve(&Problem::new(1000), &options).unwrap().unwrap()
    };
    let first = seeded(7);
    assert!(Puzzle { size: 1000, ..Puzzle::default() }.accepts(&first));
    assert!(first == seeded(7) && first != seeded(8));

    let puzzle = Puzzle { size: 60, queens: vec![(9, 30)], sums: vec![59], ..Puzzle::default() };
    for method in [Method::Forward, Method::MinConflicts] {
        assert!(puzzle.accepts(&solve(&puzzle.problem(), &by(method)).unwrap().unwrap()));
    }
}

#[test]
fn min_conflicts_says_none_only_with_a_proof() {
    let options = by(Method::MinConflicts);
    let given = |squares: &[Square]| Problem::new(4).with_queens(squares.iter().copied()).unwrap();
    let (corner, beside) = (Square::new(0, 0), Square::new(1, 1));
    for problem in [Problem::new(2), Problem::new(3), given(&[corner, beside])] {
        assert_eq!(solve(&problem, &options), Ok(None));
    }
    assert_eq!(solve(&given(&[corner]), &options), Err(Error::GaveUp));
}

#[test]
fn a_method_refuses_what_it_cannot_do() {
    let eight = &Problem::new(8);
    for refusal in [
        queens::count(eight, &by(Method::MinConflicts)).err(),
        queens::count_by_square(eight, &by(Method::MinConflicts)).err(),
        queens::count_with_stats(eight, &Options::new()).err(),
        queens::solutions(eight, &by(Method::Forward)).err(),
        queens::solutions(eight, &by(Method::MinConflicts)).err(),
        solve(eight, &by(Method::Forward).pick(Pick::First)).err(),
        solve(eight, &by(Method::MinConflicts).pick(Pick::First)).err(),
        solve(eight, &by(Method::Forward).pick(Pick::Random(1))).err(),
    ] {
        assert!(is_refused(refusal.clone().map_or(Ok(()), Err), "the method "), "{refusal:?}");
    }
    let stars = Problem::from_regions(&Vec::from_iter((0..8).map(|row| [row; 8]))).unwrap();
    let stars = stars.with_stars(2).unwrap();
    for method in [Method::Scan, Method::Forward, Method::MinConflicts] {
        assert!(is_refused(solve(&stars, &by(method)), "this puzzle has several stars"));
        let huge = solve(&Problem::new(usize::MAX), &by(method));
        assert!(matches!(huge, Err(Error::TooLarge { .. })));
    }
}

#[test]
fn solve_runs_the_method_that_is_set() {
    // Backtracking meets the first solution, which is not the one by formula.
    let (nine, first) = (&Problem::new(9), Options::new().pick(Pick::First));
    for method in [Method::Scan, Method::Sets, Method::Bitmask] {
        assert_eq!(solve(nine, &by(method)), solve(nine, &first));
        assert_ne!(solve(nine, &by(method)), solve(nine, &Options::new()));
        assert!(matches!(solve(&Problem::new(40), &by(method)), Err(Error::TooLarge { .. })));
        assert!(is_refused(solve(nine, &by(method).pick(Pick::Random(3))), "cannot use a seed"));
    }
}

#[test]
fn a_stopped_method_gives_no_verdict() {
    let timed = |method| by(method).control(Control::with_timeout(Duration::from_millis(20)));
    let timed_out = Some(Error::Stopped(Stopped::TimedOut));
    assert_eq!(solve(&Problem::new(100_000), &timed(Method::MinConflicts)).err(), timed_out);
    assert_eq!(queens::count(&Problem::new(30), &timed(Method::Forward)).err(), timed_out);
    let listed = queens::solutions(&Problem::new(16), &timed(Method::Bitmask)).unwrap();
    assert_eq!(listed.last().unwrap().err(), timed_out);
}
