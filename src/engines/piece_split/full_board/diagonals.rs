//! The sets of diagonals that a class's placements hold. Many placements share one, and those on
//! the same rows and columns have sets with the same sum.

use std::ops::Range;

use crate::base::{Control, Stopped, memory, ones};
use crate::engines::piece_split::board::{Class, Placement};
use crate::engines::piece_split::lines::{self, Lines};

/// The choices of columns that are counted side by side.
pub const LANES: usize = 32;

/// A set of diagonals, and the placements that hold it.
#[derive(Clone, Copy)]
pub struct Weighted {
    pub set: u32,
    pub ways: u32,
}

/// The sum of the numbers of a set's lines.
pub fn sum(set: u32) -> usize {
    ones(set).sum()
}

/// Gives every set of diagonals its place among those with the same size and sum.
pub struct Numbering {
    places: Vec<u32>,
    /// The most sets with one size and sum.
    most: usize,
}

impl Numbering {
    pub fn new(diagonals: usize) -> Result<Self, Stopped> {
        let (mut places, sums) = (memory::zeroed(1 << diagonals)?, diagonals * diagonals + 1);
        let mut seen = vec![0; (diagonals + 1) * sums];
        for (set, place) in (0..).zip(&mut places) {
            let seen = &mut seen[lines::len(set) * sums + sum(set)];
            (*place, *seen) = (*seen, *seen + 1);
        }
        Ok(Self { places, most: seen.into_iter().max().unwrap_or(0) as usize })
    }

    pub fn place(&self, set: u32) -> u32 {
        self.places[set as usize]
    }

    /// For each set of columns, as an index, the sets of its placements on `rows`. It adds one row
    /// at a time, and merges equal sets, so no placement is ever made. The ways are at most 13!,
    /// and those of any one set far fewer.
    pub fn catalogue(
        &self,
        class: &Class,
        rows: Lines,
        columns: Lines,
        control: &Control,
    ) -> Result<Vec<Vec<Weighted>>, Stopped> {
        let mut catalogue = vec![Vec::new(); columns as usize + 1];
        catalogue[0].push(Weighted { set: 0, ways: 1 });
        let (mut ways, mut found) = (vec![0; self.most], vec![0; self.most + 1]);
        for (size, row) in (1..).zip(class.rows(rows).into_iter().map(|row| class.0[row])) {
            control.check()?;
            for own in lines::subsets(columns, size) {
                let mut len = 0;
                for column in ones(own & row.open) {
                    let diagonal = row.with(Placement::default(), column).rising;
                    for shorter in &catalogue[own as usize - (1 << column)] {
                        // Branches would often be mispredicted here.
                        let (set, is_free) = (shorter.set | diagonal, shorter.set & diagonal == 0);
                        let total = &mut ways[self.place(set) as usize];
                        found[len] = set;
                        len += usize::from(is_free & (*total == 0));
                        *total += shorter.ways * u32::from(is_free);
                    }
                }
                let take = |&set: &u32| Weighted {
                    set,
                    ways: std::mem::take(&mut ways[self.place(set) as usize]),
                };
                catalogue[own as usize] = memory::collect(found[..len].iter().map(take), len)?;
            }
            lines::subsets(columns, size - 1)
                .into_iter()
                .for_each(|done| catalogue[done as usize] = Vec::new());
        }
        Ok(catalogue)
    }
}

/// Every set of one size, in order of its sum and then of its place.
pub struct Diagonals {
    pub size: usize,
    pub sets: Vec<u32>,
    /// For each sum, the index of its first set.
    pub starts: Vec<usize>,
}

impl Diagonals {
    pub fn new(diagonals: usize, size: usize) -> Self {
        let mut sets = lines::subsets((1 << diagonals) - 1, size);
        sets.sort_by_cached_key(|&set| sum(set));
        let start = |least| sets.partition_point(|&set| sum(set) < least);
        let starts = (0..=diagonals * size + 1).map(start).collect();
        Self { size, sets, starts }
    }

    pub fn with_sum(&self, sum: usize) -> Range<usize> {
        self.starts[sum]..self.starts[sum + 1]
    }
}
