//! What someone claims, and what is said about it.

use std::fmt;

use crate::pieces::{Arrangement, Natural};
use crate::queens::{FaultKind, Square};

/// What someone claims: arrangements, or a number of solutions. With neither, it claims that there
/// is no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub(super) arrangements: Vec<Arrangement>,
    /// The line of a text on which each starts, or nothing.
    pub(super) lines: Vec<usize>,
    pub(super) count: Option<Natural>,
}

impl Answer {
    /// The claim that there are so many solutions.
    pub fn of_count(count: Natural) -> Self {
        Self { count: Some(count), ..Self::default() }
    }

    pub(crate) fn of_lines(found: Vec<(usize, Arrangement)>) -> Self {
        let (lines, arrangements) = found.into_iter().unzip();
        Self { arrangements, lines, count: None }
    }

    /// The arrangements, in their order.
    pub fn arrangements(&self) -> &[Arrangement] {
        &self.arrangements
    }

    /// The number of solutions, if that is the claim.
    pub fn claimed_count(&self) -> Option<&Natural> {
        self.count.as_ref()
    }
}

impl FromIterator<Arrangement> for Answer {
    fn from_iter<I: IntoIterator<Item = Arrangement>>(arrangements: I) -> Self {
        Self { arrangements: arrangements.into_iter().collect(), ..Self::default() }
    }
}

/// One thing that is wrong. It displays as a sentence for the author of the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) message: String,
    pub(super) squares: Vec<Square>,
    pub(super) index: Option<usize>,
    pub(super) missing: Option<Arrangement>,
    /// Whether it is an attack across the edge of a torus.
    pub(crate) wraps: bool,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, squares: &[Square], message: String) -> Self {
        Self { kind, message, squares: squares.to_vec(), index: None, missing: None, wraps: false }
    }

    /// The rule that is broken.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The squares at fault: an attacker and its target, or the square that is blocked or lacks its
    /// given piece. Other faults have none.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Which of the [arrangements](Answer::arrangements) is at fault.
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// The solution that the answer lacks, for [`FaultKind::Missing`].
    pub fn missing(&self) -> Option<&Arrangement> {
        self.missing.as_ref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The verdict on an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) faults: Vec<Fault>,
    pub(super) truncated: bool,
    pub(super) findings: Vec<String>,
}

impl Report {
    /// Whether the answer is right.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// The faults: of wrong arrangements first, then of repeated ones, then of missing ones. It
    /// names up to 100 arrangements of each sort, with up to 10 faults each.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether there are more faults than it names.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// What is wrong with the whole answer, in one line. A right answer has none.
    pub fn diagnosis(&self) -> Option<String> {
        (!self.is_valid()).then(|| self.findings.join("; "))
    }
}
