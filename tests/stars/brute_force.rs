//! Random Star Battles, and their solutions by a search that knows nothing of the library.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queenside::queens::{self, Options, Pick, Problem, Square};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() }
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub stars: usize,
    /// `None` is a hole.
    pub regions: Vec<Vec<Option<usize>>>,
    pub given: Vec<Square>,
    pub blocked: Vec<Square>,
}

impl Battle {
    pub fn problem(&self) -> Problem {
        let problem = Problem::from_labels(&self.regions, |label| label.map(|l| format!("R{l}")));
        let problem = problem.unwrap().with_stars(self.stars).unwrap();
        problem.with_queens(self.given.clone()).unwrap().with_blocked(self.blocked.clone()).unwrap()
    }

    /// In lexicographic order.
    pub fn solutions(&self) -> Vec<Vec<Square>> {
        let mut found = Vec::new();
        self.extend(&mut Vec::new(), &mut found);
        found
    }

    fn extend(&self, stars: &mut Vec<Square>, found: &mut Vec<Vec<Square>>) {
        let (size, row) = (self.regions.len(), stars.len() / self.stars);
        if row == size {
            found.extend(self.given.iter().all(|g| stars.contains(g)).then(|| stars.clone()));
            return;
        }
        for square in (0..size).map(|column| Square::new(row, column)) {
            if stars.last().is_none_or(|&last| last < square) && self.admits(stars, square) {
                stars.push(square);
                self.extend(stars, found);
                stars.pop();
            }
        }
    }

    fn admits(&self, stars: &[Square], new: Square) -> bool {
        let region = |square: &Square| self.regions[square.row][square.column];
        stars.iter().all(|s| s.row.abs_diff(new.row) > 1 || s.column.abs_diff(new.column) > 1)
            && stars.iter().filter(|s| s.column == new.column).count() < self.stars
            && stars.iter().filter(|s| region(s) == region(&new)).count() < self.stars
            && region(&new).is_some()
            && !self.blocked.contains(&new)
    }
}

pub fn stripes(size: usize, stars: usize) -> Problem {
    let rows = Vec::from_iter((0..size).map(|row| vec![row; size]));
    Problem::from_regions(&rows).unwrap().with_stars(stars).unwrap()
}

/// Regions around the stars of some solution, with a few slips, holes and conditions.
pub fn battles(shapes: &'static [(usize, usize)]) -> impl Strategy<Value = Battle> {
    let noise = prop::collection::vec(any::<[u8; 3]>(), 0..6);
    (prop::sample::select(shapes), any::<u64>(), noise).prop_map(|((size, each), seed, noise)| {
        let options = Options::new().pick(Pick::Random(seed));
        let solution = queens::solve(&stripes(size, each), &options).unwrap().unwrap();
        let mut stars = Vec::from_iter(solution.squares());
        stars.sort_by_key(|star| (star.row / 3, star.column));
        let nearest = |row: usize, column: usize| {
            let distance = |star: &Square| star.row.abs_diff(row) + star.column.abs_diff(column);
            (0..stars.len()).min_by_key(|&index| distance(&stars[index])).map(|index| index / each)
        };
        let row = |row| (0..size).map(|column| nearest(row, column)).collect();
        let regions = (0..size).map(row).collect();
        let mut battle = Battle { stars: each, regions, given: Vec::new(), blocked: Vec::new() };
        for [kind, a, b] in noise.into_iter().map(|three| three.map(usize::from)) {
            let square = Square::new(a % size, b % size);
            match kind % 8 {
                0 => battle.given.push(square),
                1 => battle.given.push(stars[a % stars.len()]),
                2..=4 => battle.blocked.push(square),
                _ if stars.contains(&square) => {}
                5 => battle.regions[square.row][square.column] = None,
                _ => battle.regions[square.row][square.column] = Some(kind / 8 % size),
            }
        }
        battle
    })
}

pub fn set(squares: &[Square]) -> BTreeSet<Square> {
    squares.iter().copied().collect()
}
