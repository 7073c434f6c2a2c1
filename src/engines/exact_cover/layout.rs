//! What stays fixed during a search: the lines, and the squares that the conditions leave open.

use std::iter;

use crate::base::{BitSet, Control, Simd, Stopped, memory};
use crate::model::{Problem, Square};
use crate::rules::Family::{Columns, Falling, Regions, Rising, Rows};
use crate::rules::{Quota, Rules, TOUCH};

/// A search has a few words for each line and group.
const SEARCH_BYTES_PER_ROW: usize = 1024;

/// The two sets of rules that this search is built for, by what they add to rows and columns.
#[derive(Clone, Copy, PartialEq)]
pub enum ExtraGroups {
    Diagonals,
    /// Regions, and no two queens touch.
    Regions,
}

impl ExtraGroups {
    fn of(rules: &Rules) -> Self {
        const ONE: Quota = Quota::Exactly(1);
        const SAFE: Quota = Quota::AtMost(1);
        match rules.families_and_leaps() {
            Some(([(Rows, ONE), (Columns, ONE), (Rising, SAFE), (Falling, SAFE)], [])) => {
                Self::Diagonals
            }
            Some(([(Rows, ONE), (Columns, ONE), (Regions, ONE)], TOUCH)) => Self::Regions,
            _ => unreachable!("other rules have another engine"),
        }
    }

    /// How many of a square's [`Layout::groups`] are of different kinds. Those come first.
    pub fn kinds(self) -> usize {
        if self == Self::Regions { 3 } else { 4 }
    }
}

/// Lines are numbered with the n rows first, then the n columns, then the regions if any.
pub struct Layout {
    pub rules: Rules,
    pub extra_groups: ExtraGroups,
    pub size: usize,
    pub seed: u64,
    pub simd: Simd,
    /// For each row its open columns, and then for each column its open rows.
    open: Vec<BitSet>,
    /// For each region, the rows and columns of its open squares.
    regions: Vec<Vec<[u16; 2]>>,
}

impl Layout {
    /// Opens the squares that are neither blocked nor in a group with a given queen. Those that
    /// only touch one stay open.
    pub fn new(
        problem: &Problem,
        seed: u64,
        simd: Simd,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let size = problem.size();
        let rules = problem.rules()?;
        let extra_groups = ExtraGroups::of(&rules);
        let open = (0..2 * size).map(|_| BitSet::try_new(size)).collect::<Result<_, _>>()?;
        let mut layout = Self {
            rules,
            extra_groups,
            size,
            seed,
            simd,
            open,
            regions: vec![Vec::new(); if extra_groups == ExtraGroups::Regions { size } else { 0 }],
        };
        let mut taken = BitSet::new(layout.group_count());
        for group in problem.queens().iter().flat_map(|&queen| layout.groups(queen)) {
            taken.insert(group);
        }
        let columns: Vec<usize> = (0..size).filter(|c| !taken.contains(size + c)).collect();
        for row in (0..size).filter(|&row| !taken.contains(row)) {
            control.check()?;
            for square in columns.iter().map(|&column| Square::new(row, column)) {
                let [.., third, fourth] = layout.groups(square);
                if !(taken.contains(third) | taken.contains(fourth)) && layout.rules.is_open(square)
                {
                    layout.open(square)?;
                }
            }
        }
        memory::expect(SEARCH_BYTES_PER_ROW * size)?;
        Ok(layout)
    }

    fn open(&mut self, square: Square) -> Result<(), Stopped> {
        self.open[square.row].insert(square.column);
        self.open[self.size + square.column].insert(square.row);
        if let Some(region) = self.rules.region(square) {
            memory::push(&mut self.regions[region], [square.row as u16, square.column as u16])?;
        }
        Ok(())
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.open[square.row].contains(square.column)
    }

    pub fn line_count(&self) -> usize {
        self.open.len() + self.regions.len()
    }

    pub fn group_count(&self) -> usize {
        6 * self.size
    }

    /// The groups of a square. A group holds at most one queen: it is a line, or a diagonal that
    /// attacks. In a region puzzle, the region comes twice.
    pub fn groups(&self, square: Square) -> [usize; 4] {
        let size = self.size;
        let [third, fourth] = match self.rules.region(square) {
            Some(region) => [region; 2],
            None => square.diagonals(size).map(|diagonal| diagonal.index(size)),
        };
        [square.row, size + square.column, 2 * size + third, 2 * size + fourth]
    }

    /// Whether two squares, each with its groups, cannot both have a queen.
    pub fn clash(
        &self,
        (a, ours): (Square, [usize; 4]),
        (b, theirs): (Square, [usize; 4]),
    ) -> bool {
        (0..4).fold(false, |shared, kind| shared | (ours[kind] == theirs[kind]))
            || (self.extra_groups == ExtraGroups::Regions && a.touches(b))
    }

    pub fn lines(&self, square: Square) -> impl Iterator<Item = usize> + use<> {
        self.groups(square).into_iter().take(if self.regions.is_empty() { 2 } else { 3 })
    }

    /// The number of places along a line, open or not.
    pub fn length(&self, line: usize) -> usize {
        line.checked_sub(self.open.len()).map_or(self.size, |region| self.regions[region].len())
    }

    /// The open squares of a line.
    pub fn squares(&self, line: usize) -> impl Iterator<Item = Square> {
        self.squares_from(line, 0).map(|(_, square)| square)
    }

    /// The open squares of a line from one place on, each with its place.
    pub fn squares_from(
        &self,
        line: usize,
        mut next: usize,
    ) -> impl Iterator<Item = (usize, Square)> {
        iter::from_fn(move || {
            let (place, square) = if let Some(region) = line.checked_sub(self.open.len()) {
                let &[row, column] = self.regions[region].get(next)?;
                (next, Square::new(row.into(), column.into()))
            } else {
                let place = self.open[line].next_from(next)?;
                match line.checked_sub(self.size) {
                    Some(column) => (place, Square::new(place, column)),
                    None => (place, Square::new(line, place)),
                }
            };
            next = place + 1;
            Some((place, square))
        })
    }
}
