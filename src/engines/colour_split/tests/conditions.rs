//! The colour split of puzzles, against the search.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::base::Simd;
use crate::engines::colour_split::{self, Split};
use crate::engines::exact_cover;
use crate::model::{Diagonal, Options, Pick, Problem, Square};
use crate::queens::solve;

/// A board with at most 12 empty rows. Its given queens are part of a solution, if there is one.
fn random_puzzle(n: usize, rng: &mut Pcg32) -> Problem {
    let solution = solve(&Problem::new(n), &Options::new().pick(Pick::Random(rng.next_u64())));
    let columns = solution.unwrap().map_or(Vec::new(), |found| found.columns().to_vec());
    let mut below = |limit: usize| rng.next_u32() as usize % limit;

    let mut given: Vec<_> = (0..).zip(columns).map(|(r, c)| Square::new(r, c as usize)).collect();
    for _ in 0..given.len().min(12 - below(3) * below(7)) {
        given.swap_remove(below(given.len()));
    }
    let blocked: Vec<_> = (0..below(n)).map(|_| Square::new(below(n), below(n))).collect();
    let direction = [Diagonal::Rising, Diagonal::Falling][below(2)];
    let excluded = (below(3) == 0).then(|| direction(below(2 * n - 1)));
    let problem = Problem::new(n).with_queens(given).unwrap();
    problem.with_blocked(blocked).unwrap().with_excluded(excluded).unwrap()
}

#[test]
fn the_split_agrees_with_the_search() {
    let (mut rng, mut solvable) = (Pcg32::seed_from_u64(5), 0);
    for n in (1..=32).cycle().take(160) {
        let (problem, options) = (random_puzzle(n, &mut rng), Options::new());
        let expected = exact_cover::count(&problem, Simd::best(), &options).unwrap();
        let split =
            Split::of(&problem).map(|split| colour_split::puzzle(&problem, split, &options));
        assert_eq!(split.unwrap_or(Ok(0)), Ok(expected), "{problem:?}");
        solvable += usize::from(expected > 0);
    }
    assert!(solvable > 50, "only {solvable} puzzles test anything");
}

#[test]
fn the_search_gives_way_on_open_boards_only() {
    let gives_way = |problem: &Problem| {
        let (cost, options) = (Split::of(problem).unwrap().cost(), Options::new().threads(1));
        exact_cover::count_unless_beaten(problem, Simd::best(), &options, cost).unwrap().is_none()
    };
    assert!(gives_way(&Problem::new(16).with_blocked([Square::new(3, 5)]).unwrap()));

    let mut rng = Pcg32::seed_from_u64(6);
    for (n, blocked_in_100) in [(16, 40), (20, 55), (32, 80)] {
        let blocked = Square::all(n).filter(|_| rng.next_u32() % 100 < blocked_in_100);
        assert!(!gives_way(&Problem::new(n).with_blocked(blocked).unwrap()), "n = {n}");
    }

    // With only even rows left there are few terms, but long lists.
    let columns = [2, 21, 5, 27, 7, 0, 20, 31, 3, 23, 6, 17, 18, 22];
    let given = (1..).step_by(2).zip(columns).map(|(row, column)| Square::new(row, column));
    assert!(!gives_way(&Problem::new(32).with_queens(given).unwrap()));
}
