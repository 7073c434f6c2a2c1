//! What is wrong with an answer.

use std::fmt;

use crate::queens::{Placement, Square};

/// One thing that is wrong. It displays as a sentence for the author of the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(in crate::queens) kind: FaultKind,
    pub(in crate::queens) message: String,
    pub(in crate::queens) squares: Vec<Square>,
    pub(in crate::queens) index: Option<usize>,
    pub(in crate::queens) missing: Option<Placement>,
}

impl Fault {
    pub(in crate::queens) fn new(kind: FaultKind, squares: &[Square], message: String) -> Self {
        Self { kind, message, squares: squares.to_vec(), index: None, missing: None }
    }

    /// The rule that is broken.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The squares at fault, counted from 0: the two queens of an attack or of a region, the stars
    /// of a line, or the square that is blocked or lacks its given queen. Other faults have none.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The index of the placement at fault, for [`Answer::get`](crate::queens::Answer::get).
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// The solution that the answer lacks, for [`FaultKind::Missing`].
    pub fn missing(&self) -> Option<&Placement> {
        self.missing.as_ref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The rule that a [`Fault`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// Two queens share a row, a column or a diagonal, or touch in a region puzzle.
    Attack,
    /// Two queens share a region, or a region has too many or too few stars.
    Region,
    /// A queen is on a blocked square.
    Blocked,
    /// A queen is on an excluded diagonal.
    Diagonal,
    /// A given queen is not in the placement.
    Given,
    /// A row of a drawn board has no queen.
    EmptyRow,
    /// A column is off the board.
    OffBoard,
    /// The placement has more or fewer rows than the problem.
    Size,
    /// A solution comes twice.
    Repeated,
    /// A solution is not in the answer.
    Missing,
    /// The claimed number of solutions is not the true one.
    Count,
    /// A row has too many or too few stars.
    Row,
    /// A column has too many or too few stars.
    Column,
    /// There are too many or too few pieces of a kind.
    Pieces,
}

impl FaultKind {
    /// Its name in JSON, such as `attack` or `off-board`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Region => "region",
            Self::Blocked => "blocked",
            Self::Diagonal => "diagonal",
            Self::Given => "given",
            Self::EmptyRow => "empty-row",
            Self::OffBoard => "off-board",
            Self::Size => "size",
            Self::Repeated => "repeated",
            Self::Missing => "missing",
            Self::Count => "count",
            Self::Row => "row",
            Self::Column => "column",
            Self::Pieces => "pieces",
        }
    }
}
