//! `check` and `check_all`.

use proptest::prelude::*;
use proptest::sample::Index;
use queenside::formats::{Format, write_solutions};
use queenside::queens::{self, Answer, Error, FaultKind, Options, Problem, Report, Square};

use super::brute_force::{config, puzzles};
use crate::support::{read_answer, read_problem, read_regions};

fn answer(placements: &[Vec<u32>]) -> Answer {
    let mut answer = Answer::new();
    for columns in placements {
        answer.push(&columns.iter().map(|&column| column as i32).collect::<Vec<_>>());
    }
    answer
}

fn check(problem: Option<&Problem>, text: &str) -> Report {
    queens::check(problem, &read_answer(text).unwrap(), &Options::new()).unwrap()
}

fn kinds(report: &Report) -> Vec<FaultKind> {
    report.faults().iter().map(|fault| fault.kind()).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn verdicts_match_brute_force(puzzle in puzzles(7), picks: [Index; 4]) {
        // Solutions of the bare board break only the conditions, and a moved queen the rules.
        let bare = super::brute_force::Puzzle { size: puzzle.size, regions: puzzle.regions.clone(), ..Default::default() };
        let mut placements = bare.solutions();
        placements.push((0..puzzle.size as u32).collect());
        let mut moved = picks[0].get(&placements).clone();
        let mut swapped = moved.clone();
        *picks[1].get_mut(&mut moved) = picks[2].index(puzzle.size) as u32;
        swapped.swap(picks[1].index(puzzle.size), picks[3].index(puzzle.size));
        let problem = puzzle.problem();
        for columns in placements.into_iter().take(40).chain([moved, swapped]) {
            let expected = puzzle.accepts(&columns);
            let report = queens::check(Some(&problem), &answer(&[columns]), &Options::new());
            prop_assert_eq!(report.unwrap().is_valid(), expected);
        }
    }

    #[test]
    fn the_full_set_passes_in_any_order_and_nothing_less(puzzle in puzzles(7), pick: Index) {
        let problem = puzzle.problem();
        let judge = |all: &[Vec<u32>]| queens::check_all(Some(&problem), &answer(all), &Options::new()).unwrap();
        let mut all = puzzle.solutions();
        all.reverse();
        prop_assert!(judge(&all).is_valid());
        if !all.is_empty() {
            let dropped = all.swap_remove(pick.index(all.len()));
            let report = judge(&all);
            prop_assert_eq!(kinds(&report), [FaultKind::Missing]);
            prop_assert_eq!(report.faults()[0].missing().unwrap().columns(), &dropped);
            all.extend([dropped.clone(), dropped]);
            prop_assert_eq!(kinds(&judge(&all)), [FaultKind::Repeated]);
        }
    }
}

#[test]
fn our_own_formats_are_read_back() {
    for format in [Format::Columns, Format::Grid, Format::Leetcode, Format::Json] {
        for size in 1..=9 {
            let (problem, mut text) = (Problem::new(size), Vec::new());
            write_solutions(&problem, &Options::new(), format, &mut text).unwrap();
            let answer = read_answer(str::from_utf8(&text).unwrap()).unwrap();
            let report = queens::check_all(Some(&problem), &answer, &Options::new()).unwrap();
            assert_eq!(report.faults(), [], "{format:?}, n = {size}");
        }
    }
}

#[test]
fn an_attack_names_its_pair_in_the_authors_numbers() {
    let report = check(None, "2 4 1 3\n2 4 3 1");
    let fault = &report.faults()[0];
    assert_eq!(
        fault.to_string(),
        "placement 2 (line 2): the queens on row 2, column 4 and row 3, column 3 \
         attack each other along a diagonal, counting from 1"
    );
    assert_eq!(fault.squares(), [Square::new(1, 3), Square::new(2, 2)]);
    assert_eq!(fault.index(), Some(1));
}

#[test]
fn each_broken_condition_has_its_kind() {
    use FaultKind::*;
    for (problem, text, expected) in [
        ("n = 4 blocks = [[1,2]]", "1 3 0 2", vec![Blocked]),
        ("n = 4 diags = [[1,1]]", "1 3 0 2", vec![Diagonal]),
        ("n = 4 init = [[0,2]]", "1 3 0 2", vec![Given]),
        ("5", "1 3 0 2", vec![Size]),
        ("4", "1 3 0 7", vec![OffBoard]),
        ("4", "1 3 0 -1", vec![OffBoard]),
        ("4", ".Q../...Q/Q.../....", vec![EmptyRow]),
        ("4", "Q.Q./..../..../....", vec![EmptyRow, EmptyRow, EmptyRow, Attack]),
        ("4", "[]", vec![Missing]),
        ("3", "[]", vec![]),
    ] {
        assert_eq!(kinds(&check(Some(&read_problem(problem).unwrap()), text)), expected, "{text}");
    }
    let regions = read_regions("AAAAA/BBBBB/CCCCC/DDDDD/DEEEE").unwrap();
    assert_eq!(kinds(&check(Some(&regions), "0 2 4 1 3")), []);
    assert_eq!(kinds(&check(Some(&regions), "3 1 4 2 0")), [Region]);
    assert_eq!(kinds(&check(Some(&regions), "1 0 4 2 3")), [Attack, Attack]);
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    let diagonal = answer(&[(0..200_000).collect()]);
    let report = queens::check(None, &diagonal, &Options::new()).unwrap();
    assert_eq!((report.faults().len(), report.is_truncated()), (10, true));

    let one = Answer::from_iter(queens::solve(&Problem::new(18), &Options::new()).unwrap());
    let report = queens::check_all(None, &one, &Options::new()).unwrap();
    assert_eq!((kinds(&report), report.is_truncated()), (vec![FaultKind::Missing; 100], true));
}

#[test]
fn nothing_cannot_be_judged_without_a_problem() {
    assert_eq!(queens::check(None, &Answer::new(), &Options::new()), Err(Error::NothingToCheck));
}
