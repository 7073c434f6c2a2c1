//! Each engine alone against brute force. Small puzzles never reach most of them otherwise.

#[path = "../../../tests/puzzles/brute_force.rs"]
mod brute_force;

use proptest::prelude::*;

use super::{CoverSearch, Event, PartialCover, Repair, Weights, matching};
use crate::base::{Control, Simd};
use crate::queens;
use brute_force::{Puzzle, config, puzzles};

fn start(puzzle: &Puzzle) -> Option<PartialCover> {
    PartialCover::start(&puzzle.problem(), 0, Simd::best(), &Control::new()).unwrap()
}

/// The sorted solutions of a search that gives a branch away after each one.
fn search_in_parts(start: Option<PartialCover>, narrow_lines: usize) -> Vec<Vec<u32>> {
    let (mut branches, mut found, control) = (Vec::from_iter(start), Vec::new(), Control::new());
    while let Some(cover) = branches.pop() {
        let weights = Weights::new(&cover);
        let mut search = CoverSearch::new(cover, weights, &control).unwrap();
        search.narrow_lines = narrow_lines;
        loop {
            match search.advance(&control).unwrap() {
                Event::Solution => found.push(search.solution()),
                Event::Paused => {}
                Event::Exhausted => break,
            }
            branches.extend(search.split());
        }
        assert_eq!(search.remaining(), 0.0);
    }
    found.sort();
    found
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_search_may_hand_over_and_split_anywhere(puzzle in puzzles(8)) {
        let expected = puzzle.solutions();
        for narrow_lines in [0, 9, 99] {
            prop_assert_eq!(&search_in_parts(start(&puzzle), narrow_lines), &expected);
        }
    }

    #[test]
    fn local_search_finds_solutions_and_nothing_else(puzzle in puzzles(7)) {
        let mut found = Vec::new();
        if let Some(start) = start(&puzzle) {
            let mut repair = Repair::new(&start);
            (0..16).for_each(|_| repair.refuel());
            found.extend(std::iter::from_fn(|| repair.advance()).take(20));
        }
        prop_assert!(found.iter().all(|columns| puzzle.accepts(columns)));
        prop_assert_eq!(found.is_empty(), puzzle.solutions().is_empty());
    }

    #[test]
    fn a_matching_never_rules_out_a_solution(puzzle in puzzles(8)) {
        if let Some(start) = start(&puzzle) {
            let is_hopeless = matching::is_hopeless(&start, &Control::new()).unwrap();
            prop_assert!(!is_hopeless || puzzle.solutions().is_empty());
        }
    }
}
