//! The rules of one puzzle, as sets of squares.

use std::ops::Range;

use crate::base::{Bits, Stopped};
use crate::model::Square;
use crate::rules::{Family, Group, Rules};

/// A set of groups. A board of the largest size has 190: its rows, columns and diagonals.
pub type Groups = Bits<3>;

/// Squares and groups go by their index.
#[derive(Clone)]
pub struct HintBoard<const W: usize> {
    pub size: usize,
    /// Every group, family by family.
    pub groups: Vec<Group>,
    pub members: Vec<Bits<W>>,
    pub families: Vec<(Family, Range<usize>)>,
    /// For each square, its group in each family. A hole has its row in place of a region.
    homes: Vec<[u8; 4]>,
    /// For each square, itself and those that touch it. On an ordinary board, queens that touch
    /// attack each other too.
    near: Vec<Bits<W>>,
    /// For each square, the 2 × 2 blocks that have it at their top left and at their top right.
    /// Neither queens nor stars can share one.
    pub blocks: Vec<[Bits<W>; 2]>,
}

impl<const W: usize> HintBoard<W> {
    pub fn new(rules: &Rules) -> Result<Self, Stopped> {
        assert!(rules.families_and_leaps().is_some(), "no deduction reads groups or rivals");
        let size = rules.size;
        let block = |square: Square, side| {
            let leaps = [(0, 0), (0, side), (1, 0), (1, side)].into_iter();
            leaps.filter_map(|leap| square.after(leap, size)).map(|s| rules.index(s)).collect()
        };
        let near = |square: Square| {
            let leaps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
            leaps.filter_map(|leap| square.after(leap, size)).map(|s| rules.index(s)).collect()
        };
        let mut board = Self {
            size,
            groups: Vec::new(),
            members: Vec::new(),
            families: Vec::new(),
            homes: Square::all(size).map(|square| [square.row as u8; 4]).collect(),
            near: Square::all(size).map(near).collect(),
            blocks: Square::all(size).map(|square| [block(square, 1), block(square, -1)]).collect(),
        };
        for family in rules.quotas.chunks(1) {
            rules.try_each_group(family, |group, squares| {
                board.add(group, squares.iter().map(|&square| rules.index(square)).collect());
                Ok::<(), Stopped>(())
            })?;
        }
        Ok(board)
    }

    fn add(&mut self, group: Group, members: Bits<W>) {
        let index = self.groups.len();
        if group.number == 0 {
            self.families.push((group.family, index..index + group.family.len(self.size)));
        }
        let family = self.families.len() - 1;
        members.iter().for_each(|square| self.homes[square][family] = index as u8);
        self.groups.push(group);
        self.members.push(members);
    }

    /// The groups of a family, which may be none.
    pub fn family(&self, wanted: Family) -> Range<usize> {
        let found = self.families.iter().find(|(family, _)| *family == wanted);
        found.map_or(0..0, |(_, groups)| groups.clone())
    }

    /// The groups of a square that is no hole, in the order of the families.
    pub fn homes(&self, square: usize) -> impl Iterator<Item = usize> + Clone + use<W> {
        self.homes[square].into_iter().take(self.families.len()).map(usize::from)
    }

    /// The squares of some groups.
    pub fn squares_of(&self, groups: impl IntoIterator<Item = usize>) -> Bits<W> {
        groups.into_iter().map(|group| self.members[group]).collect()
    }

    pub fn near(&self, square: usize) -> Bits<W> {
        self.near[square]
    }

    /// Whether a group must reach its quota.
    pub fn is_exact(&self, group: usize) -> bool {
        self.groups[group].quota.least() > 0
    }

    /// The squares that a star rules out all by itself, and its own.
    pub fn attacked(&self, star: usize) -> Bits<W> {
        let filled = self.homes(star).filter(|&group| self.groups[group].quota.most() == 1);
        self.near[star] | self.squares_of(filled)
    }

    /// Moves squares from one group to another of its family.
    pub fn transfer(&mut self, squares: Bits<W>, from: usize, to: usize) {
        self.members[from] -= squares;
        self.members[to] |= squares;
        for square in squares.iter() {
            let homes = self.homes[square].iter_mut();
            homes.filter(|home| usize::from(**home) == from).for_each(|home| *home = to as u8);
        }
    }

    pub fn square(&self, index: usize) -> Square {
        Square::new(index / self.size, index % self.size)
    }

    pub fn squares(&self, set: Bits<W>) -> Vec<Square> {
        set.iter().map(|index| self.square(index)).collect()
    }

    pub fn set(&self, squares: impl IntoIterator<Item = Square>) -> Bits<W> {
        squares.into_iter().map(|square| square.row * self.size + square.column).collect()
    }
}
