//! Every way to ask about a puzzle, against brute force.

use proptest::prelude::*;
use queenside::formats::{Format, write_solutions};
use queenside::queens::{self, Error, Method, Options, Pick, Problem, Square};
use queenside::{Control, Simd, Stopped};

use super::brute_force::{Puzzle, config, puzzles};
use crate::support::{counted, is_refused};

pub fn list(problem: &Problem, options: &Options) -> Vec<Vec<u32>> {
    let found = queens::solutions(problem, options).unwrap();
    found.map(|placement| placement.unwrap().columns().to_vec()).collect()
}

pub fn count(problem: &Problem, options: &Options) -> u128 {
    counted(problem, options)
}

pub fn solve(problem: &Problem, pick: Pick) -> Option<Vec<u32>> {
    let found = queens::solve(problem, &Options::new().pick(pick)).unwrap();
    found.map(|placement| placement.columns().to_vec())
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn lists_and_counts_match_brute_force(puzzle in puzzles(8), limit in 0..6_usize) {
        let (problem, expected) = (puzzle.problem(), puzzle.solutions());
        prop_assert_eq!(&list(&problem, &Options::new()), &expected);
        prop_assert_eq!(count(&problem, &Options::new()), expected.len() as u128);

        for simd in Simd::available() {
            prop_assert_eq!(count(&problem, &Options::new().simd(simd)), expected.len() as u128);
        }

        let options = Options::new().limit(limit as u128);
        let kept = &expected[..limit.min(expected.len())];
        prop_assert_eq!(list(&problem, &options), kept);
        let counted = queens::count(&problem, &options).unwrap();
        prop_assert_eq!(counted.solutions(), kept.len() as u128);
        prop_assert_eq!(counted.is_complete(), expected.len() < limit);
    }

    #[test]
    fn solve_matches_brute_force(puzzle in puzzles(8), seed: u64) {
        let (problem, expected) = (puzzle.problem(), puzzle.solutions());
        prop_assert_eq!(solve(&problem, Pick::First), expected.first().cloned());
        for pick in [Pick::Any, Pick::Random(seed)] {
            let found = solve(&problem, pick);
            prop_assert!(found.as_ref().map_or(expected.is_empty(), |f| expected.contains(f)));
            prop_assert_eq!(solve(&problem, pick), found);
        }
    }
}

fn without_a_corner(size: usize) -> Problem {
    Problem::new(size).with_blocked([Square::new(0, 0)]).unwrap()
}

#[test]
fn threads_change_neither_a_count_nor_a_list() {
    let mut expected = list(&Problem::new(13), &Options::new());
    expected.retain(|columns| columns[0] != 0);
    let line =
        |columns: &Vec<u32>| columns.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let text: String = expected.iter().map(|columns| line(columns) + "\n").collect();

    for threads in [1, 5] {
        let control = Control::new();
        let options = Options::new().threads(threads).control(control.clone());
        assert_eq!(count(&without_a_corner(13), &options), expected.len() as u128);
        assert!(control.progress() > 0.999);
        let mut written = Vec::new();
        write_solutions(&without_a_corner(13), &options, Format::Columns, &mut written).unwrap();
        assert!(written == text.as_bytes(), "{threads} threads");
    }
}

#[test]
fn back_ends_find_the_same_solution_in_lanes_of_every_width() {
    for size in [15, 31, 40] {
        let problem = without_a_corner(size);
        let expected = queens::solve(&problem, &Options::new().simd(Simd::Portable)).unwrap();
        assert!(expected.is_some());
        for simd in Simd::available() {
            assert_eq!(queens::solve(&problem, &Options::new().simd(simd)).unwrap(), expected);
        }
    }
}

#[test]
fn local_search_never_inflates_a_limited_count() {
    let all = count(&without_a_corner(11), &Options::new());
    for limit in [all - 1, all, all + 1] {
        let counted = queens::count(&without_a_corner(11), &Options::new().limit(limit)).unwrap();
        assert_eq!(
            (counted.solutions(), counted.is_complete()),
            (limit.min(all).into(), limit > all)
        );
    }
}

#[test]
fn a_region_too_long_for_a_bit_mask_is_counted_right() {
    // Eleven regions of three squares leave 111 to the twelfth.
    let mut rows = vec![vec![11; 12]; 12];
    for region in 0..11 {
        (0..3).for_each(|step| rows[(region + step) % 12][(5 * region + 4 * step) % 12] = region);
    }
    let problem = Problem::from_regions(&rows).unwrap();
    let puzzle = Puzzle { size: 12, regions: Some(rows.clone()), ..Puzzle::default() };
    // Brute force by region: a square of each small one, and the last queen where she must go.
    let mut expected = Vec::new();
    for choice in 0..3_usize.pow(11) {
        let mut columns = [u32::MAX; 12];
        for region in 0..11 {
            let step = choice / 3_usize.pow(region as u32) % 3;
            columns[(region + step) % 12] = ((5 * region + 4 * step) % 12) as u32;
        }
        let row = columns.iter().position(|&column| column == u32::MAX).unwrap();
        columns[row] = (0..12).find(|column| !columns.contains(column)).unwrap();
        if puzzle.accepts(&columns) {
            expected.push(columns.to_vec());
        }
    }
    expected.sort();
    expected.dedup();
    assert!(!expected.is_empty());
    assert_eq!(list(&problem, &Options::new()), expected);
}

#[test]
fn plain_only_options_are_refused() {
    for options in [Options::new().unique(true), Options::new().method(Method::Scan)] {
        let problem = without_a_corner(6);
        assert!(is_refused(queens::count(&problem, &options), "plain boards only"));
        assert!(is_refused(queens::solutions(&problem, &options), "plain boards only"));
    }
}

#[test]
fn a_stopped_job_gives_no_verdict() {
    let timed =
        || Options::new().control(Control::with_timeout(std::time::Duration::from_millis(30)));
    let timed_out = Some(Error::Stopped(Stopped::TimedOut));
    for size in [30, 300] {
        assert_eq!(queens::count(&without_a_corner(size), &timed().threads(3)).err(), timed_out);
    }
    let mut listed = queens::solutions(&without_a_corner(300), &timed()).unwrap();
    assert_eq!(listed.next().unwrap().err(), timed_out);
    assert!(listed.next().is_none());
    assert_eq!(queens::solve(&Problem::new(64), &timed().pick(Pick::First)).err(), timed_out);
    let random = timed().pick(Pick::Random(1));
    assert_eq!(queens::solve(&Problem::new(20_000_000), &random).err(), timed_out);
}
