//! The parts of a hint's sentence. Rows and columns count from 1, as players count them.

use std::ops::Range;

use super::board::HintBoard;
use super::room::Decision;
use crate::base::Bits;
use crate::base::words::{capitalised, counted, letters, listed};
use crate::model::Problem;
use crate::rules::{Family, Group};

/// More squares than this are counted, and left to the picture.
const MOST_NAMED: usize = 10;

pub struct Words<'a, const W: usize> {
    pub problem: &'a Problem,
    pub board: &'a HintBoard<W>,
    pub decision: Decision<W>,
}

impl<const W: usize> Words<'_, W> {
    /// "star" or "queen".
    pub fn star(&self) -> &'static str {
        self.problem.noun()
    }

    /// "one queen", "2 stars".
    pub fn stars(&self, count: usize) -> String {
        if count == 1 { format!("one {}", self.star()) } else { counted(count, self.star()) }
    }

    /// "row 3", "region A", "the red region".
    pub fn group(&self, group: usize) -> String {
        self.groups([group])
    }

    /// "rows 3 to 5", "regions A and C". They are all of one family.
    pub fn groups(&self, groups: impl IntoIterator<Item = usize>) -> String {
        let groups = Vec::from_iter(groups.into_iter().map(|group| self.board.groups[group]));
        let plural = if groups.len() > 1 { "s" } else { "" };
        let numbers = Vec::from_iter(groups.iter().map(|group| group.number + 1));
        let lines = match numbers[..] {
            [first, _, .., last] if last - first + 1 == numbers.len() => {
                format!("{first} to {last}")
            }
            _ => listed(&numbers),
        };
        match groups[0].family {
            Family::Rows => format!("row{plural} {lines}"),
            Family::Columns => format!("column{plural} {lines}"),
            Family::Regions => self.regions(&groups, plural),
            _ if groups.len() == 1 => "one diagonal".into(),
            _ => counted(groups.len(), "diagonal"),
        }
    }

    fn regions(&self, regions: &[Group], plural: &str) -> String {
        let label = |region: &Group| self.problem.short_label(region.number);
        let name = |region| label(region).map_or_else(|| letters(region.number), String::from);
        let mut names = Vec::from_iter(regions.iter().map(name));
        names.sort_by_key(|name| (name.len(), name.clone()));
        let is_colour = |name: &String| name.len() > 2 && !name.contains(char::is_numeric);
        match names.iter().all(is_colour) {
            true => format!("the {} region{plural}", listed(&names)),
            false => format!("region{plural} {}", listed(&names)),
        }
    }

    /// "Row 3 needs 2 stars", "Regions A and C need 3 more stars".
    pub fn need(&self, groups: impl IntoIterator<Item = usize>, need: usize) -> String {
        let groups = Vec::from_iter(groups);
        let quota: usize = groups.iter().map(|&group| self.board.groups[group].quota.most()).sum();
        let stars = self.stars(need);
        let stars = if need < quota { stars.replacen(' ', " more ", 1) } else { stars };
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

    /// Says that `groups` fit in as many blocks as they `need` stars.
    pub fn blocks(&self, groups: Range<usize>, need: usize) -> String {
        let fit = if groups.len() == 1 { "fits" } else { "fit" };
        format!(
            "{} and {fit} in {need} blocks of 2x2, so each block has one.",
            self.need(groups, need)
        )
    }

    /// Says that the squares which a count leaves over must hold `stars` stars.
    pub fn rest(&self, stars: usize) -> String {
        let harm = format!("leave no room for {}", if stars == 1 { "it" } else { "them" });
        format!("That leaves {} for the rest. {}", self.stars(stars), self.lest(&harm))
    }

    /// "row 3, column 4", or "r3c4, r3c5 and r4c1" with this `conjunction`.
    pub fn squares(&self, squares: Bits<W>, conjunction: &str) -> String {
        let places = self.board.squares(squares).into_iter().map(|s| (s.row + 1, s.column + 1));
        match &Vec::from_iter(places)[..] {
            [(row, column)] => format!("row {row}, column {column}"),
            many if many.len() > MOST_NAMED => {
                let any = if conjunction == "or" { "any of " } else { "" };
                format!("{any}the {} marked squares", many.len())
            }
            few => {
                let names =
                    Vec::from_iter(few.iter().map(|(row, column)| format!("r{row}c{column}")));
                listed(&names).replace("and", conjunction)
            }
        }
    }

    /// "so cross out row 3, column 4", "so a star goes on row 3, column 4".
    pub fn so(&self) -> String {
        match self.decision {
            Decision::Remove(squares) => format!("so cross out {}", self.squares(squares, "and")),
            Decision::Place(squares) if squares.len() == 1 => {
                format!("so a {} goes on {}", self.star(), self.squares(squares, "and"))
            }
            Decision::Place(squares) => {
                format!("so {}s go on {}", self.star(), self.squares(squares, "and"))
            }
        }
    }

    /// The decision, by what the opposite would do: "A star on row 3, column 4 would `harm`, so
    /// cross it out."
    pub fn lest(&self, harm: &str) -> String {
        let (Decision::Place(squares) | Decision::Remove(squares)) = self.decision;
        let (star, named, is_one) = (self.star(), self.squares(squares, "or"), squares.len() == 1);
        match (self.decision, is_one) {
            (Decision::Remove(_), true) => {
                format!("A {star} on {named} would {harm}, so cross it out.")
            }
            (Decision::Remove(_), false) => {
                format!("A {star} on {named} would {harm}, so cross them out.")
            }
            (Decision::Place(_), true) => {
                format!("Crossing out {named} would {harm}, so a {star} goes there.")
            }
            (Decision::Place(_), false) => {
                format!("Crossing out {named} would {harm}, so each gets a {star}.")
            }
        }
    }
}
