//! Why there is no hint, grade or puzzle.

use crate::base::Stopped;
use crate::queens;

/// Why there is no hint, grade or puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has several solutions, so it gets no grade.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// The generator does not make such puzzles. The text says which it makes.
    #[error("{0}")]
    Unsupported(String),
    /// The generator gave up. The text says on what.
    #[error("{0}")]
    GaveUp(String),
    /// The board is too large, a mark is off it, or the job was stopped.
    #[error(transparent)]
    Queens(#[from] queens::Error),
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Queens(stopped.into())
    }
}
