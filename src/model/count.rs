//! A number of solutions, and the work that it took.

use std::fmt;

use serde::Serialize;

use super::{Natural, Problem, Shape, as_text};

/// A number of solutions. It serialises as `{"n":8,"count":"92","complete":true}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Count {
    #[serde(flatten)]
    shape: Shape,
    #[serde(rename = "count")]
    solutions: Natural,
    complete: bool,
    /// Absent unless the problem asks for the most of some kind, and null if nothing fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<Option<usize>>,
}

impl Count {
    /// The count of a search that stops as soon as it reaches `limit`.
    pub(crate) fn new(problem: &Problem, solutions: Natural, limit: Option<u128>) -> Self {
        let complete = limit.is_none_or(|limit| solutions < limit);
        let placed = problem.kind_of_most().map(|_| None);
        Self { shape: problem.shape(), solutions, complete, placed }
    }

    pub(crate) fn with_placed(self, placed: Option<usize>) -> Self {
        Self { placed: self.placed.map(|_| placed), ..self }
    }

    /// The number of solutions found.
    pub fn solutions(&self) -> Natural {
        self.solutions.clone()
    }

    /// The number, for a problem of queens or stars. Their engines count in 128 bits.
    pub(crate) fn of_queens(&self) -> u128 {
        self.solutions.to_u128().expect("a count of queens was made from a u128")
    }

    /// False if the search stopped at its [limit](super::Options::limit), so there may be more.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What [`most`](crate::pieces::most) gives for the problem.
    pub fn placed(&self) -> Option<usize> {
        self.placed.flatten()
    }
}

/// The work that a textbook method did, which is the same on every run and machine. It displays as
/// a line for each figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    #[serde(rename = "queens_placed", serialize_with = "as_text")]
    pub(crate) placed: u64,
    #[serde(rename = "queens_taken_back", serialize_with = "as_text")]
    pub(crate) taken_back: u64,
    #[serde(rename = "squares_tested", serialize_with = "as_text")]
    pub(crate) tested: u64,
}

impl Stats {
    /// How often a queen was put on the board. Given queens are placed as the others are.
    pub fn queens_placed(&self) -> u64 {
        self.placed
    }

    /// How often a queen was taken off again. A search that runs to its end takes back every one.
    pub fn queens_taken_back(&self) -> u64 {
        self.taken_back
    }

    /// How often a square was looked at. `scan` and `sets` test all of each row that they enter,
    /// `bitmask` meets only the safe squares, and `forward` tests each queen against the squares
    /// that the empty rows have left.
    pub fn squares_tested(&self) -> u64 {
        self.tested
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { placed, taken_back, tested } = self;
        write!(
            f,
            "queens placed: {placed}\nqueens taken back: {taken_back}\nsquares tested: {tested}"
        )
    }
}
