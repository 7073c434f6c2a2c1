//! A player's marks, and one step from them.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::Rule;
use crate::model::Square;
use crate::rules::Family;

/// The marks that a player has made. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    stars: Vec<Square>,
    crosses: Vec<Square>,
}

impl State {
    /// The squares on which the player has put a star or a queen, and those crossed out.
    pub fn new(
        stars: impl IntoIterator<Item = Square>,
        crosses: impl IntoIterator<Item = Square>,
    ) -> Self {
        let sorted = |squares: BTreeSet<Square>| Vec::from_iter(squares);
        Self {
            stars: sorted(BTreeSet::from_iter(stars)),
            crosses: sorted(BTreeSet::from_iter(crosses)),
        }
    }

    /// The squares with a star or a queen, in reading order.
    pub fn stars(&self) -> &[Square] {
        &self.stars
    }

    /// The squares that are crossed out, in reading order.
    pub fn crosses(&self) -> &[Square] {
        &self.crosses
    }
}

/// A set of squares that holds a certain number of stars. Each kind counts from 0. It serialises as
/// `{"kind":"row","number":0}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", content = "number", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Group {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A region, as [`Problem::region`](crate::queens::Problem::region) numbers them.
    Region(usize),
    /// The diagonal where row + column is this number. It holds at most one queen.
    Rising(usize),
    /// The diagonal where row − column + n − 1 is this number. It holds at most one queen.
    Falling(usize),
}

impl Group {
    pub(super) fn new(family: Family, number: usize) -> Self {
        match family {
            Family::Rows => Self::Row(number),
            Family::Columns => Self::Column(number),
            Family::Regions => Self::Region(number),
            Family::Rising => Self::Rising(number),
            Family::Falling => Self::Falling(number),
        }
    }
}

/// One deduction. It displays as a sentence, in which rows and columns count from 1, and serialises
/// as `hint --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    pub(super) rule: Rule,
    pub(super) place: Vec<Square>,
    pub(super) remove: Vec<Square>,
    pub(super) because: Vec<Square>,
    pub(super) message: String,
    pub(super) blocks: Vec<Vec<Square>>,
    pub(super) supposed: Vec<Square>,
    pub(super) groups: Vec<Group>,
    #[serde(skip)]
    pub(super) state: State,
}

impl Hint {
    /// A hint that deduces nothing, and only has a message.
    pub(super) fn remark(rule: Rule, message: String, state: State) -> Self {
        let (place, remove, because, blocks, supposed, groups) = Default::default();
        Self { rule, message, state, place, remove, because, blocks, supposed, groups }
    }

    /// The rule that it rests on.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The marks that it starts from.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The squares that get a star.
    pub fn place(&self) -> &[Square] {
        &self.place
    }

    /// The squares to cross out. They include those that a new star attacks.
    pub fn remove(&self) -> &[Square] {
        &self.remove
    }

    /// The squares behind the reasoning. For a [mistake](Rule::Mistake), the wrong mark.
    pub fn because(&self) -> &[Square] {
        &self.because
    }

    /// The groups that the sentence names. The step follows from their numbers of stars, the marks
    /// so far, and that no two stars touch.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The sets of squares that the reasoning counts one by one, such as blocks of 2 × 2.
    pub fn blocks(&self) -> &[Vec<Square>] {
        &self.blocks
    }

    /// The stars that a [what-if](Rule::WhatIf) or a [guess](Rule::Guess) supposes, and those that
    /// would follow.
    pub fn supposed(&self) -> &[Square] {
        &self.supposed
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
