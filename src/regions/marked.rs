//! The marks on a board so far.

use std::ops::Range;

use super::MAX_HINT_SIZE;
use super::board::{Groups, HintBoard};
use crate::base::Bits;
use crate::rules::Family;

/// Rows, columns, and two families of diagonals.
const MAX_GROUPS: usize = 6 * MAX_HINT_SIZE;

#[derive(Clone, Copy)]
pub struct Marks<const W: usize> {
    pub stars: Bits<W>,
    /// The squares that have neither a star nor a cross.
    pub free: Bits<W>,
}

#[derive(Clone)]
pub struct MarkedBoard<'a, const W: usize> {
    pub board: &'a HintBoard<W>,
    pub stars: Bits<W>,
    pub free: Bits<W>,
    /// For each group, its quota less its stars.
    left: [i8; MAX_GROUPS],
}

/// Neighbouring rows, or neighbouring columns.
#[derive(Clone)]
pub struct Band<const W: usize> {
    pub lines: Range<usize>,
    pub free: Bits<W>,
    pub need: usize,
}

impl<'a, const W: usize> MarkedBoard<'a, W> {
    pub fn new(board: &'a HintBoard<W>, Marks { stars, free }: Marks<W>) -> Self {
        let mut left = [0; MAX_GROUPS];
        left.iter_mut().zip(&board.groups).for_each(|(left, g)| *left = g.quota.most() as i8);
        let mut marked = Self { board, stars: Bits::EMPTY, free, left };
        marked.mark(stars, Bits::EMPTY);
        marked
    }

    pub fn marks(&self) -> Marks<W> {
        Marks { stars: self.stars, free: self.free }
    }

    pub fn mark(&mut self, stars: Bits<W>, crosses: Bits<W>) {
        for star in stars.iter() {
            self.board.homes(star).for_each(|group| self.left[group] -= 1);
        }
        self.stars |= stars;
        self.free -= stars | crosses;
    }

    pub fn is_solved(&self) -> bool {
        self.board.family(Family::Rows).all(|row| self.left[row] == 0)
    }

    /// The stars that a group still needs, or for a diagonal, still has room for.
    pub fn need(&self, group: usize) -> usize {
        self.left[group].max(0) as usize
    }

    /// Whether a group has more stars than its quota, which only a wrong guess brings about.
    pub fn is_overfull(&self, group: usize) -> bool {
        self.left[group] < 0
    }

    pub fn free_in(&self, group: usize) -> Bits<W> {
        self.free & self.board.members[group]
    }

    /// The rows, columns and regions that still need at least `least` stars.
    pub fn needy(&self, least: usize) -> impl Iterator<Item = usize> + Clone {
        let groups = (0..self.board.groups.len()).rev();
        groups.filter(move |&group| self.need(group) >= least && self.board.is_exact(group))
    }

    /// A square, and those that a star on it would rule out: its neighbours, and the rest of each
    /// group that it would fill.
    #[inline]
    pub fn rivals(&self, square: usize) -> Bits<W> {
        let mut rivals = self.board.near(square);
        for group in self.board.homes(square).filter(|&group| self.left[group] == 1) {
            rivals |= self.board.members[group];
        }
        rivals
    }

    /// This board for a reader who knows the quotas of only these groups. It is fit for nothing but
    /// finding [rivals](Self::rivals).
    pub fn knowing(&self, groups: Groups) -> Self {
        let mut left = [i8::MAX; MAX_GROUPS];
        groups.iter().for_each(|group| left[group] = self.left[group]);
        Self { left, ..*self }
    }

    /// The bands of these widths whose first and last line need stars, the narrowest first.
    pub fn bands(&self, widths: Range<usize>) -> impl Iterator<Item = Band<W>> {
        let axes = [Family::Rows, Family::Columns].map(|family| self.board.family(family).start);
        let all = widths.flat_map(move |width| {
            let offsets = 0..(self.board.size + 1).saturating_sub(width);
            let of_axis =
                move |first| offsets.clone().map(move |by| first + by..first + by + width);
            axes.into_iter().flat_map(of_axis)
        });
        let needy = all.filter(|lines| self.left[lines.start] > 0 && self.left[lines.end - 1] > 0);
        needy.map(|lines| self.band(lines))
    }

    pub fn band(&self, lines: Range<usize>) -> Band<W> {
        let free = self.free & self.board.squares_of(lines.clone());
        Band { free, need: lines.clone().map(|line| self.need(line)).sum(), lines }
    }

    /// The regions that still need stars.
    pub fn regions(&self) -> impl Iterator<Item = usize> + Clone {
        self.board.family(Family::Regions).filter(|&region| self.left[region] > 0)
    }
}
