//! Counting, listing, solving and checking with several stars.

use proptest::prelude::*;
use queenside::formats::{AnswerReader, Format, write_solutions};
use queenside::queens::{self, Answer, Error, FaultKind, Options, Pick, Problem, Square};
use queenside::{Control, Stopped};

use super::brute_force::{battles, config, stripes};
use crate::support::{counted, is_refused};

fn count(problem: &Problem) -> u128 {
    counted(problem, &Options::new())
}

fn list(problem: &Problem) -> Vec<Vec<Square>> {
    let solutions = queens::solutions(problem, &Options::new()).unwrap();
    solutions.map(|solution| solution.unwrap().squares().collect()).collect()
}

fn answer(problem: &Problem, stars: &[Square]) -> Answer {
    let pairs = Vec::from_iter(stars.iter().map(|star| [star.row, star.column]));
    let text = format!(r#"{{"stars":{},"squares":{pairs:?}}}"#, problem.stars());
    AnswerReader::new().problem(problem).read(&text).unwrap()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_engine_agrees_with_brute_force(battle in battles(&[(8, 2), (9, 2), (9, 2), (10, 2)])) {
        let (problem, expected) = (battle.problem(), battle.solutions());
        prop_assert_eq!(&list(&problem), &expected);
        prop_assert_eq!(count(&problem), expected.len() as u128);
        let limited = queens::count(&problem, &Options::new().limit(2)).unwrap();
        prop_assert_eq!(limited.solutions(), expected.len().min(2) as u128);
        for pick in [Pick::Any, Pick::Random(5), Pick::First] {
            let found = queens::solve(&problem, &Options::new().pick(pick)).unwrap();
            let found = found.map(|found| Vec::from_iter(found.squares()));
            prop_assert_eq!(found.is_none(), expected.is_empty());
            let allowed = if pick == Pick::First { expected.len().min(1) } else { expected.len() };
            prop_assert!(found.is_none_or(|found| expected[..allowed].contains(&found)));
        }
    }

    #[test]
    fn check_accepts_the_solutions_and_nothing_else(battle in battles(&[(9, 2)]), seed: u64) {
        let (problem, expected) = (battle.problem(), battle.solutions());
        let other = queens::solve(&stripes(9, 2), &Options::new().pick(Pick::Random(seed)));
        let mut claims = vec![Vec::from_iter(other.unwrap().unwrap().squares())];
        for right in expected.iter().take(2) {
            let mut moved = right.clone();
            moved[seed as usize % 18].column = seed as usize / 18 % 9;
            claims.extend([right.clone(), right[1..].to_vec(), moved]);
        }
        for claim in claims {
            let report = queens::check(Some(&problem), &answer(&problem, &claim), &Options::new());
            prop_assert_eq!(report.unwrap().is_valid(), expected.contains(&claim));
        }
        for format in [Format::Grid, Format::Json, Format::Leetcode] {
            let mut text = Vec::new();
            write_solutions(&problem, &Options::new(), format, &mut text).unwrap();
            let text = if text.is_empty() { "[]" } else { str::from_utf8(&text).unwrap() };
            let all = AnswerReader::new().problem(&problem).read(text).unwrap();
            prop_assert_eq!(all.len(), expected.len());
            prop_assert!(queens::check_all(Some(&problem), &all, &Options::new()).unwrap().is_valid());
        }
    }
}

#[test]
fn open_boards_have_the_known_counts() {
    assert_eq!([7, 8, 9, 10].map(|size| count(&stripes(size, 2))), [0, 2, 664, 146_510]);
    assert_eq!([11, 12].map(|size| count(&stripes(size, 3))), [0, 2]);
    assert_eq!(list(&stripes(9, 2)).len(), 664);
}

#[test]
fn a_long_count_is_the_sum_of_its_parts() {
    // Long enough that the search forgets some of what it has learnt.
    let given = [(0, 0), (0, 2), (0, 4)].map(|(row, column)| Square::new(row, column));
    let problem = stripes(13, 3).with_queens(given).unwrap();
    let centre = [Square::new(6, 6)];
    let parts = [problem.clone().with_queens(centre), problem.clone().with_blocked(centre)];
    let [with, without] = parts.map(|part| count(&part.unwrap()));
    assert!(with > 0 && without > 0);
    assert_eq!(count(&problem), with + without);
}

#[test]
fn counts_by_square_add_up_to_the_stars() {
    let counts = queens::count_by_square(&stripes(9, 2), &Options::new()).unwrap();
    assert_eq!(counts.rows()[0].iter().sum::<u128>(), 2 * 664);
}

#[test]
fn a_missing_solution_and_crowded_givens_are_named() {
    let problem = stripes(8, 2);
    let report =
        queens::check_all(Some(&problem), &answer(&problem, &list(&problem)[1]), &Options::new());
    let message = report.unwrap().faults()[0].to_string();
    assert!(message.starts_with("the solution [1,3 5,7 "), "{message}");

    let three = problem.with_queens([0, 2, 4].map(|column| Square::new(0, column))).unwrap();
    assert_eq!(three.contradiction().unwrap().kind(), FaultKind::Row);
    assert_eq!(count(&three), 0);
}

#[test]
fn a_large_board_is_solved_and_its_count_can_be_stopped() {
    assert_eq!(queens::solve(&stripes(25, 6), &Options::new()).unwrap().unwrap().stars(), 6);
    let control = Control::with_timeout(std::time::Duration::from_millis(20));
    let count = queens::count(&stripes(25, 5), &Options::new().control(control));
    assert_eq!(count, Err(Error::Stopped(Stopped::TimedOut)));
}

#[test]
fn stars_need_regions_and_a_number_that_fits() {
    assert!(is_refused(Problem::new(8).with_stars(2), "stars belong to a grid of regions"));
    for stars in [0, 9] {
        assert!(is_refused(stripes(8, 1).with_stars(stars), "takes from 1 to 8 stars"));
    }
    assert!(matches!(stripes(101, 1).with_stars(2), Err(Error::TooLarge { .. })));
}
