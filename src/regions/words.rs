//! The parts of a hint's sentence. Rows and columns count from 1, as players count them.

use std::cell::Cell;
use std::ops::Range;

use super::board::Groups;
use super::marked::MarkedBoard;
use super::room::Decision;
use crate::base::Bits;
use crate::base::words::{capitalised, counted, listed};
use crate::model::Problem;
use crate::rules::{Family, Group};

/// More squares than this are counted, and left to the picture.
pub const MOST_NAMED: usize = 10;

pub struct Words<'a, const W: usize> {
    pub problem: &'a Problem,
    /// The marks before the step.
    pub at: &'a MarkedBoard<'a, W>,
    pub decision: Decision<W>,
    /// The groups that have been put into words. They become those of the hint, so that its
    /// sentence and its picture cannot disagree.
    pub named: Cell<Groups>,
    /// The stars that the sentence supposes, to show that they fail.
    pub supposed: Cell<Bits<W>>,
}

impl<'a, const W: usize> Words<'a, W> {
    pub fn new(problem: &'a Problem, at: &'a MarkedBoard<'a, W>, decision: Decision<W>) -> Self {
        let (named, supposed) = (Cell::new(Groups::EMPTY), Cell::new(Bits::EMPTY));
        Self { problem, at, decision, named, supposed }
    }

    /// "star" or "queen".
    pub fn star(&self) -> &'static str {
        self.problem.noun()
    }

    /// "one queen", "2 stars".
    pub fn stars(&self, count: usize) -> String {
        match count {
            0 => format!("no {}s", self.star()),
            1 => format!("one {}", self.star()),
            _ => counted(count, self.star()),
        }
    }

    /// "row 3", "region A", "the red region".
    pub fn group(&self, group: usize) -> String {
        self.groups([group])
    }

    /// "rows 3 to 5", "row 1, column 2 and regions A and C".
    pub fn groups(&self, groups: impl IntoIterator<Item = usize>) -> String {
        let (groups, all) = (Groups::from_iter(groups), &self.at.board.groups);
        self.named.set(self.named.get() | groups);
        let groups = Vec::from_iter(groups);
        let is_diagonal = |group: usize| !self.at.board.is_exact(group);
        let is_alike = |&a: &usize, &b: &usize| all[a].family == all[b].family || is_diagonal(a);
        listed(&Vec::from_iter(groups.chunk_by(is_alike).map(|alike| self.of_one_kind(alike))))
    }

    fn of_one_kind(&self, indices: &[usize]) -> String {
        let groups = Vec::from_iter(indices.iter().map(|&group| self.at.board.groups[group]));
        let plural = if groups.len() > 1 { "s" } else { "" };
        let numbers = Vec::from_iter(groups.iter().map(|group| group.number + 1));
        let lines = match numbers[..] {
            [first, _, .., last] if first + numbers.len() == last + 1 => {
                format!("{first} to {last}")
            }
            _ => listed(&numbers),
        };
        match groups[0].family {
            Family::Rows => format!("row{plural} {lines}"),
            Family::Columns => format!("column{plural} {lines}"),
            Family::Regions => self.regions(&groups, plural),
            Family::Rising | Family::Falling => {
                let ends = |&diagonal: &usize| {
                    let names = self.names(self.at.board.members[diagonal]);
                    format!("from {} to {}", names[0], names[names.len() - 1])
                };
                format!(
                    "the diagonal{plural} {}",
                    listed(&Vec::from_iter(indices.iter().map(ends)))
                )
            }
        }
    }

    fn regions(&self, regions: &[Group], plural: &str) -> String {
        let name = |region: &Group| self.problem.region_name(region.number);
        let mut names = Vec::from_iter(regions.iter().map(name));
        names.sort_by_key(|name| (name.len(), name.clone()));
        let is_colour = |name: &String| name.len() > 2 && !name.contains(char::is_numeric);
        match names.iter().all(is_colour) {
            true => format!("the {} region{plural}", listed(&names)),
            false => format!("region{plural} {}", listed(&names)),
        }
    }

    /// The groups that new `stars` fill, as far as it takes those to explain the `crosses`.
    pub fn filled(&self, stars: Bits<W>, crosses: Bits<W>) -> Groups {
        let board = self.at.board;
        let mut unexplained = crosses - stars.iter().map(|star| board.near(star)).collect();
        let homes = Groups::from_iter(stars.iter().flat_map(|star| board.homes(star)));
        let full = homes.filter(|&g| self.at.need(g) <= (stars & board.members[g]).len());
        let (full, named) = (Groups::from_iter(full), self.named.get());
        let explains = |&group: &usize| {
            let is_needed = unexplained.meets(board.members[group]);
            unexplained -= board.members[group];
            is_needed
        };
        (full & named).chain(full - named).filter(explains).collect()
    }

    /// "Row 3 needs 2 stars", "Regions A and C need 3 more stars".
    pub fn need(&self, groups: impl IntoIterator<Item = usize>, need: usize) -> String {
        let groups = Vec::from_iter(groups);
        let stars = self.stars(need);
        let stars = if need < groups.len() * self.problem.stars() {
            stars.replacen(' ', " more ", 1)
        } else {
            stars
        };
        let verb = if groups.len() == 1 { "needs" } else { "need" };
        capitalised(&format!("{} {verb} {stars}", self.groups(groups)))
    }

    /// Says that the stars of the `inner` groups fill the `outer` ones.
    pub fn filling(
        &self,
        inner: impl IntoIterator<Item = usize>,
        outer: impl IntoIterator<Item = usize>,
        need: usize,
    ) -> String {
        let (inner, outer) = (Vec::from_iter(inner), Vec::from_iter(outer));
        let their = if inner.len() == 1 { "its" } else { "their" };
        let them = if outer.len() == 1 { "it" } else { "them" };
        let (needs, outer, so) = (self.need(inner, need), self.groups(outer), self.so());
        format!("{needs}, and all {their} free squares are in {outer}. That fills {them}, {so}.")
    }

    /// Says that `groups` fit in as many `blocks` as they need stars. Pictures number them.
    pub fn blocks(&self, groups: Range<usize>, blocks: &[Bits<W>]) -> String {
        let fit = if groups.len() == 1 { "fits" } else { "fit" };
        let (needs, count) = (self.need(groups, blocks.len()), blocks.len());
        let spans = self.spans(blocks);
        format!("{needs} and {fit} in {count} blocks of 2x2 ({spans}), so each block has one.")
    }

    /// "r1c1-r2c2 and r3c4": each block by the top left and bottom right of the box around it.
    pub fn spans(&self, blocks: &[Bits<W>]) -> String {
        let span = |&block: &Bits<W>| {
            let squares = self.at.board.squares(block);
            let (top, bottom) = (squares[0].row + 1, squares[squares.len() - 1].row + 1);
            let columns = squares.iter().map(|square| square.column + 1);
            let (left, right) = columns.fold((usize::MAX, 0), |(l, r), c| (c.min(l), c.max(r)));
            let end = if block.len() > 1 { format!("-r{bottom}c{right}") } else { String::new() };
            format!("r{top}c{left}{end}")
        };
        listed(&Vec::from_iter(blocks.iter().map(span)))
    }

    /// "r3c4" for each square.
    pub fn names(&self, squares: Bits<W>) -> Vec<String> {
        let squares = self.at.board.squares(squares).into_iter();
        squares.map(|square| format!("r{}c{}", square.row + 1, square.column + 1)).collect()
    }

    /// "row 3, column 4", "r3c4, r3c5 and r4c1", or "the 12 marked squares".
    pub fn squares(&self, squares: Bits<W>) -> String {
        match self.at.board.squares(squares)[..] {
            [one] => one.describe(1),
            _ if squares.len() > MOST_NAMED => format!("the {} marked squares", squares.len()),
            _ => listed(&self.names(squares)),
        }
    }

    /// "so cross out row 3, column 4", "so a star goes on row 3, column 4".
    pub fn so(&self) -> String {
        match self.decision {
            Decision::Remove(squares) => format!("so cross out {}", self.squares(squares)),
            Decision::Place(squares) if squares.len() == 1 => {
                format!("so a {} goes on {}", self.star(), self.squares(squares))
            }
            Decision::Place(squares) => {
                format!("so {}s go on {}", self.star(), self.squares(squares))
            }
        }
    }

    /// The decision as a sentence of its own, after a longer reasoning.
    pub fn conclusion(&self) -> String {
        format!("{}.", capitalised(&self.so()))
    }
}
