//! Generated puzzles are what was asked for.

use std::collections::HashSet;

use queenside::queens::{Error, Options, Problem, Square};
use queenside::regions::{self, Generated, Grade, Request};

use super::brute_force::Battle;
use crate::support::{is_refused, read_regions};

fn generate(request: Request, threads: usize) -> Result<Vec<Generated>, Error> {
    regions::generate(&request, &Options::new().threads(threads))?.collect()
}

fn regions(problem: &Problem) -> Vec<Vec<Option<usize>>> {
    let lines = || 0..problem.size();
    lines().map(|row| lines().map(|c| problem.region(Square::new(row, c))).collect()).collect()
}

#[test]
fn each_has_one_solution_and_its_grade_and_reads_back() {
    for (size, stars) in [(5, 1), (8, 1), (9, 2)] {
        for &grade in Grade::ALL {
            for new in generate(Request::new(size).stars(stars).grade(grade).count(2), 2).unwrap() {
                let (problem, regions) = (new.problem(), regions(new.problem()));
                let sizes =
                    (0..size).map(|r| regions.concat().iter().filter(|&&s| s == Some(r)).count());
                assert!(sizes.min() > Some(1));
                let battle = Battle { stars, regions, given: Vec::new(), blocked: Vec::new() };
                assert_eq!(battle.solutions(), [Vec::from_iter(new.solution().squares())]);
                let rating = regions::grade(problem, &Options::new()).unwrap();
                assert!(
                    rating.grade() == grade && (grade == Grade::Expert || rating.guesses() == 0)
                );
                // An address has only walls, so it reads back only if each region is connected.
                for text in [new.grid(), serde_json::to_string(&new).unwrap(), new.link()] {
                    assert_eq!(read_regions(&text).as_ref(), Ok(problem));
                }
            }
        }
    }
}

#[test]
fn the_largest_boards_are_made() {
    for (size, stars) in [(15, 1), (14, 2), (14, 3)] {
        let new = generate(Request::new(size).stars(stars).grade(Grade::Easy), 1).unwrap();
        assert_eq!(new[0].solution().squares().count(), size * stars);
    }
}

#[test]
fn a_seed_repeats_on_any_threads_and_a_longer_run_begins_alike() {
    let request = Request::new(6).seed(9);
    let many = generate(request.count(20), 3).unwrap();
    assert_eq!(generate(request.count(7), 1).unwrap(), many[..7]);
    assert_ne!(generate(request.seed(10), 1).unwrap(), many[..1]);
}

#[test]
fn no_two_are_turns_or_mirrors_and_a_run_that_has_all_ends() {
    let (mut seen, mut last) = (HashSet::new(), None);
    for new in regions::generate(&Request::new(4).count(1_000_000), &Options::new()).unwrap() {
        let Ok(new) = new.map_err(|error| last = Some(error)) else { continue };
        let (mut grid, mut forms) = (regions(new.problem()), HashSet::new());
        for turn in 0..8 {
            grid = match turn % 2 {
                0 => (0..4).map(|row| (0..4).map(|column| grid[column][row]).collect()).collect(),
                _ => grid.into_iter().rev().collect(),
            };
            forms.insert(regions(&Problem::from_regions(&grid).unwrap()));
        }
        assert!(seen.is_disjoint(&forms));
        seen.extend(forms);
    }
    assert!(seen.len() > 100 && is_refused(last.map_or(Ok(()), Err), "found no further"));
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    for (size, stars) in [(3, 1), (7, 2), (11, 3), (17, 1), (16, 4), (9, 0), (usize::MAX, 1)] {
        let refusal = regions::generate(&Request::new(size).stars(stars), &Options::new());
        assert!(matches!(refusal, Err(Error::Unsupported(_))), "{size} {stars}");
    }
}
