//! What is wrong with an answer.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Solution, Square};
use crate::base::named_enum;

/// One thing that is wrong. It displays as a sentence for the author of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) message: String,
    /// The number of the placement at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) placement: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) squares: Vec<Square>,
    #[serde(
        rename = "solution",
        serialize_with = "in_brief",
        skip_serializing_if = "Option::is_none"
    )]
    pub(crate) missing: Option<Solution>,
    /// Whether it is an attack across the edge of a torus.
    #[serde(skip)]
    pub(crate) wraps: bool,
}

fn in_brief<S: Serializer>(solution: &Option<Solution>, json: S) -> Result<S::Ok, S::Error> {
    solution.as_ref().map(Solution::columns_or_pieces).serialize(json)
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, squares: &[Square], message: String) -> Self {
        Self {
            kind,
            message,
            squares: squares.to_vec(),
            placement: None,
            missing: None,
            wraps: false,
        }
    }

    /// Whether both are faults of one placement.
    pub(crate) fn shares_placement(&self, other: &Self) -> bool {
        self.placement.is_some() && self.placement == other.placement
    }

    /// The rule that is broken.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The squares at fault, counted from 0: the two pieces of an attack or of a region, the stars
    /// of a line, or the square that is blocked or lacks its given piece. Other faults have none.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The index of the placement at fault, for [`Answer::get`](crate::queens::Answer::get).
    pub fn index(&self) -> Option<usize> {
        self.placement.map(|number| number - 1)
    }

    /// The solution that the answer lacks, for [`FaultKind::Missing`].
    pub fn missing(&self) -> Option<&Solution> {
        self.missing.as_ref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

named_enum! {
    /// The rule that a [`Fault`] breaks.
    #[non_exhaustive]
    pub enum FaultKind {
        /// Two pieces attack each other, or touch in a region puzzle.
        Attack = "attack",
        /// Two queens share a region, or a region has too many or too few stars.
        Region = "region",
        /// A piece is on a blocked square.
        Blocked = "blocked",
        /// A queen is on an excluded diagonal.
        Diagonal = "diagonal",
        /// A given piece is not in the placement.
        Given = "given",
        /// A row of a drawn board has no queen.
        EmptyRow = "empty-row",
        /// A column is off the board.
        OffBoard = "off-board",
        /// The placement has more or fewer rows or columns than the problem.
        Size = "size",
        /// A solution comes twice.
        Repeated = "repeated",
        /// A solution is not in the answer.
        Missing = "missing",
        /// A claimed number of solutions is not the true one, or not that of those listed.
        Count = "count",
        /// A row has too many or too few stars.
        Row = "row",
        /// A column has too many or too few stars.
        Column = "column",
        /// There are too many or too few pieces of a kind.
        Pieces = "pieces",
        /// The answer has a traceback, or another sign that its program failed.
        Failure = "failure",
    }
}
