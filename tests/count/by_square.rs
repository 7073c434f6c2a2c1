//! Counts by square, and counts of open boards with conditions, against the listed solutions.

use std::time::Duration;

use queenside::queens::{self, Diagonal, Error, Method, Options, Problem, Square};
use queenside::{Control, Stopped};

use crate::support::is_refused;

fn assert_matches_the_list(problem: &Problem, options: &Options) {
    let (mut rows, mut total) = (vec![vec![0; problem.size()]; problem.size()], 0);
    for solution in queens::solutions(problem, &Options::new()).unwrap() {
        let columns = solution.unwrap().columns().to_vec();
        rows.iter_mut().zip(columns).for_each(|(row, column)| row[column as usize] += 1);
        total += 1;
    }
    let counts = queens::count_by_square(problem, options).unwrap();
    assert_eq!((counts.rows(), counts.solutions()), (&rows[..], total), "{problem:?}");
    assert_eq!(queens::count(problem, options).unwrap().solutions(), total);
}

#[test]
fn plain_boards_match_their_lists() {
    (0..=15).for_each(|n| assert_matches_the_list(&Problem::new(n), &Options::new()));
    assert_matches_the_list(&Problem::new(9), &Options::new().method(Method::Sets));
}

#[test]
fn puzzles_match_their_lists_whatever_their_symmetry() {
    let squares = |pairs: &[(usize, usize)]| {
        Vec::from_iter(pairs.iter().map(|&(row, column)| Square::new(row, column)))
    };
    let puzzles = [
        Problem::new(8).with_blocked(squares(&[(3, 5)])),
        Problem::new(8).with_queens(squares(&[(0, 0), (1, 1)])),
        Problem::new(14).with_blocked(squares(&[(2, 2)])),
        Problem::new(14).with_blocked(squares(&[(0, 4), (4, 13), (13, 9), (9, 0)])),
        Problem::new(14).with_excluded([Diagonal::Rising(0), Diagonal::Falling(0)]),
        Problem::new(15).with_queens(squares(&[(7, 7)])),
        Problem::from_regions(&["AAABB", "ACCBB", "DCCCB", "DDEEE", "DDEEE"].map(str::as_bytes)),
    ];
    for puzzle in puzzles {
        assert_matches_the_list(&puzzle.unwrap(), &Options::new());
    }
}

#[test]
fn a_count_by_square_takes_in_all_solutions_or_none() {
    let refusal = |n, options| queens::count_by_square(&Problem::new(n), &options).unwrap_err();
    for options in [Options::new().unique(true), Options::new().limit(3)] {
        assert!(is_refused(Err::<(), _>(refusal(8, options)), "counting by square cannot"));
    }
    assert!(matches!(refusal(33, Options::new()), Error::TooLarge { limit: 32, .. }));
    let brief = Options::new().control(Control::with_timeout(Duration::from_millis(50)));
    assert_eq!(refusal(22, brief), Error::Stopped(Stopped::TimedOut));
}
