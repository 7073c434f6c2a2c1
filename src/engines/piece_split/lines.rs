//! Sets of lines that have one parity. Bit i stands for line 2i or 2i + 1.

use crate::base::ones;
use crate::model::MAX_SIDE;

pub type Lines = u32;

/// The sizes that a set can have, which are also those of a class's placements.
pub const SIZES: usize = MAX_SIDE / 2 + 1;

pub fn len(lines: Lines) -> usize {
    lines.count_ones() as usize
}

/// The subsets of `all` that have `size` lines, in rising order.
pub fn subsets(all: Lines, size: usize) -> Vec<Lines> {
    let next = |&set: &Lines| (set != all).then(|| set.wrapping_sub(all) & all);
    std::iter::successors(Some(0), next).filter(|&set| len(set) == size).collect()
}

/// The number of ways to choose `size` of `all`.
pub fn binomial(all: usize, size: usize) -> f64 {
    (0..size).map(|taken| all.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}

/// The set's image in a mirror, where its parity has `all` lines.
pub fn reversed(lines: Lines, all: usize) -> Lines {
    ones(lines).map(|line| 1 << (all - 1 - line)).sum()
}

/// For each of some sets, the places of the `others` that share no line with it.
pub fn disjoint(sets: &[Lines], others: &[Lines]) -> Vec<Vec<u16>> {
    let places = |set: &Lines| {
        (0..).zip(others).filter(|&(_, other)| set & other == 0).map(|(place, _)| place).collect()
    };
    sets.iter().map(places).collect()
}

/// A table that gives each of `sets` its place among them.
pub fn places(sets: &[Lines]) -> Vec<u16> {
    let mut places = vec![0; sets.iter().max().map_or(0, |&last| last as usize + 1)];
    (0..).zip(sets).for_each(|(place, &set)| places[set as usize] = place);
    places
}
