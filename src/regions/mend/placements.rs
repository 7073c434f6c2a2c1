//! The solutions of a changed puzzle, without a search for each set of changes.
//!
//! A *placement* obeys every rule but that of the regions. Its *profile* is the number of stars
//! that it has in each region of the puzzle as it came. Moving a square shifts one star from a
//! region to another in the placements with a star there, and leaves all others alone. So the
//! solutions after k moves have one of 2^k profiles, and placements are kept by their profile.

use std::collections::HashMap;

use super::effort::{Effort, Halt};
use super::layout::{Layout, Move, SIDE, Squares, index};
use crate::base::{Stopped, ones};
use crate::engines::learning::Search;
use crate::model::{Problem, Square};
use crate::rules::{Family, Group, Quota, Rules};

/// Boards to this size have at most 479,306 placements, which are all listed at the start.
const MAX_LISTED_SIZE: usize = 10;
/// Looking at this many placements takes a step.
const PLACEMENTS_IN_A_STEP: usize = 256;

/// A byte for each region.
type Profile = u128;

fn one_star_in(region: usize) -> Profile {
    1 << (8 * region)
}

pub struct Placements {
    rules: Rules,
    stars: usize,
    by_profile: HashMap<Profile, Vec<Squares>>,
    /// If not, the placements of a profile are searched for when they are first needed.
    are_listed: bool,
}

impl Placements {
    pub fn new(problem: &Problem) -> Result<Self, Stopped> {
        let (rules, stars) = (problem.rules()?, problem.stars());
        let are_listed = problem.size() <= MAX_LISTED_SIZE && stars <= 2;
        let by_profile = if are_listed { Lister::list(&rules, stars) } else { HashMap::new() };
        Ok(Self { rules, stars, by_profile, are_listed })
    }

    /// Whether there is any placement, without which no regions make a puzzle.
    pub fn exist(&self, effort: &mut Effort) -> Result<bool, Halt> {
        let (search, mut exist) = (self.search(|_| Quota::AtMost(SIDE * self.stars))?, false);
        effort.each_solution(search, 1, |_| exist = true).map(|()| exist)
    }

    /// The solutions of the puzzle after these moves.
    pub fn solutions(&mut self, moves: &[Move], effort: &mut Effort) -> Result<Vec<Squares>, Halt> {
        effort.spend(2_usize.saturating_pow(moves.len() as u32).div_ceil(8))?;
        let moved = Squares::from_iter(moves.iter().map(|step| step.square));
        let solved = (0..self.rules.size).map(one_star_in).sum::<Profile>() * self.stars as Profile;
        let mut found = Vec::new();
        for subset in 0..1_u64 << moves.len() {
            let (mut profile, mut starred) = (solved, Squares::EMPTY);
            for Move { square, from, to } in ones(subset).map(|place| moves[place]) {
                profile = profile.wrapping_add(one_star_in(from)).wrapping_sub(one_star_in(to));
                starred.insert(square);
            }
            let placements = self.with_profile(profile, effort)?;
            effort.spend(placements.len() / PLACEMENTS_IN_A_STEP)?;
            found.extend(placements.iter().filter(|&&stars| stars & moved == starred));
        }
        Ok(found)
    }

    /// Of the placements met so far, the `count` that are closest to being solutions.
    pub fn nearest(&self, layout: &Layout, count: usize) -> Vec<Squares> {
        let mut lists = Vec::from_iter(self.by_profile.values().filter(|list| !list.is_empty()));
        lists.sort_by_cached_key(|list| (surplus(layout, list[0], self.stars), list[0]));
        lists.into_iter().flatten().copied().take(count).collect()
    }

    fn with_profile(&mut self, profile: Profile, effort: &mut Effort) -> Result<&[Squares], Halt> {
        let quotas = profile.to_le_bytes();
        let is_possible = quotas.iter().all(|quota| quota.cast_signed() >= 0);
        if !self.are_listed && is_possible && !self.by_profile.contains_key(&profile) {
            let search = self.search(|region| Quota::Exactly(quotas[region].into()))?;
            let mut found = Vec::new();
            effort.each_solution(search, usize::MAX, |stars| found.push(stars))?;
            self.by_profile.insert(profile, found);
        }
        Ok(self.by_profile.get(&profile).map_or(&[], Vec::as_slice))
    }

    fn search(&self, quota: impl Fn(usize) -> Quota) -> Result<Search, Stopped> {
        Search::with_quotas(&self.rules, |group: Group| match group.family {
            Family::Regions => quota(group.number),
            _ => group.quota,
        })
    }
}

/// The stars of a placement that are too many for their regions, which hold `each`.
pub fn surplus(layout: &Layout, stars: Squares, each: usize) -> usize {
    layout.regions.iter().map(|&region| (region & stars).len().saturating_sub(each)).sum()
}

/// Lists the placements with one or two stars in a row, by backtracking. Sets of columns are bits.
struct Lister {
    /// For each row, its ways to hold its stars: their columns, their squares and their profile.
    rows: Vec<Vec<(u32, Squares, Profile)>>,
    found: HashMap<Profile, Vec<Squares>>,
}

impl Lister {
    fn list(rules: &Rules, each: usize) -> HashMap<Profile, Vec<Squares>> {
        let all = (1_u32 << rules.size) - 1;
        let choice = |row, columns: u32| {
            let squares = Vec::from_iter(ones(columns).map(|column| Square::new(row, column)));
            let has_given = rules.given.iter().all(|it| it.row != row || squares.contains(it));
            let regions = squares.iter().filter(|&&square| rules.is_open(square));
            let regions = Vec::from_iter(regions.filter_map(|&square| rules.region(square)));
            let profile = regions.iter().copied().map(one_star_in).sum();
            let stars = squares.into_iter().map(index).collect();
            (has_given && regions.len() == each).then_some((columns, stars, profile))
        };
        let sets = (0..=all).filter(|set| set.count_ones() as usize == each && set & set >> 1 == 0);
        let row = |row| sets.clone().filter_map(|columns| choice(row, columns)).collect();
        let rows = (0..rules.size).map(row).collect();
        let mut lister = Self { rows, found: HashMap::new() };
        lister.extend(0, 0, [all, if each == 2 { all } else { 0 }], Squares::EMPTY, 0);
        lister.found
    }

    /// `lacking` has the columns that lack a star, and those that lack two.
    fn extend(&mut self, row: usize, above: u32, lacking: [u32; 2], stars: Squares, sum: Profile) {
        let ([one, two], rows_left) = (lacking, self.rows.len() - row);
        if rows_left == 0 {
            return self.found.entry(sum).or_default().push(stars);
        }
        // Two neighbouring columns have room for one star in every two rows.
        let (needing_three, needing_four) = (two & (one << 1 | one >> 1), two & two >> 1);
        if (rows_left <= 6 && needing_four != 0) || (rows_left <= 4 && needing_three != 0) {
            return;
        }
        let free = one & !(above | above << 1 | above >> 1);
        for place in 0..self.rows[row].len() {
            let (columns, own, profile) = self.rows[row][place];
            if columns & !free == 0 {
                let lacking = [one & !columns | two, two & !columns];
                self.extend(row + 1, columns, lacking, stars | own, sum + profile);
            }
        }
    }
}

#[test]
fn listing_and_searching_give_the_same_solutions() {
    let control = crate::base::Control::new();
    let mut effort = Effort { steps: usize::MAX, control: &control };
    for (size, stars) in [(7, 1), (9, 2)] {
        let stripes = Vec::from_iter((0..size).map(|row| vec![row; size]));
        let problem = Problem::from_regions(&stripes).unwrap().with_stars(stars).unwrap();
        let problem = problem.with_blocked([Square::new(4, 4)]).unwrap();
        let problem = problem.with_queens([Square::new(6, 1)]).unwrap();
        let mut listed = Placements::new(&problem).unwrap();
        let mut searched = Placements::new(&problem).unwrap();
        (searched.by_profile, searched.are_listed) = (HashMap::new(), false);
        let mut layout = Layout::new(&problem);
        for (row, column, to) in [(0, 0, 1), (1, 4, 0), (2, 6, 0), (0, 2, 2)] {
            layout.make(index(Square::new(row, column)), to);
            let [by_list, by_search] = [&mut listed, &mut searched].map(|placements| {
                let found = placements.solutions(&layout.moves, &mut effort).ok().unwrap();
                std::collections::BTreeSet::from_iter(found)
            });
            assert!(by_list == by_search && !by_list.is_empty());
        }
    }
}
