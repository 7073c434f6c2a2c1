//! Why a question about queens got no answer.

use super::{Diagonal, Method, Square};
use crate::base::{Simd, Stopped};

/// Why a question about queens got no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is past the limit for this job.
    #[error("n = {size} is too large: the limit for {job} is n = {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What was asked for.
        job: &'static str,
        /// The size given.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },
    /// The job or option makes sense only on a board with no conditions.
    #[error("{0} works on plain boards only, and this is a puzzle")]
    PlainOnly(&'static str),
    /// The job makes no sense for some of the solutions.
    #[error("{0} takes in all solutions: it cannot stop at a limit, or keep only unique ones")]
    AllSolutionsOnly(&'static str),
    /// The method cannot do this job, or take this problem.
    #[error("the method {method} cannot {job}; {instead}")]
    #[non_exhaustive]
    MethodCannot {
        /// The method given.
        method: Method,
        /// What was asked of it.
        job: &'static str,
        /// What would work.
        instead: &'static str,
    },
    /// A textbook method or a replay was asked of a Star Battle.
    #[error(
        "the textbook methods place one queen in a row, and this puzzle has several stars; \
         solve or count it with no method, or follow its hints"
    )]
    OneQueenOnly,
    /// [`Method::MinConflicts`] found no solution. There may still be one.
    #[error(
        "min-conflicts gave up, which does not show that there is no solution; \
         try another seed, or forward or no method for a sure answer"
    )]
    GaveUp,
    /// The CPU lacks the back end that was asked for.
    #[error("this CPU cannot run the {0} back end; its best is {best}", best = Simd::best())]
    SimdUnavailable(Simd),
    /// The count would not fit this machine's memory.
    #[error("this count needs {} MB of memory for one thread, and {} MB are available", needed >> 20, available >> 20)]
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes needed.
        needed: u64,
        /// The bytes available.
        available: u64,
    },
    /// A condition names a square that the board lacks.
    #[error("row {}, column {} is off the board of n = {size}, counting from 0", square.row, square.column)]
    #[non_exhaustive]
    OffBoard {
        /// The square given.
        square: Square,
        /// The size of the board.
        size: usize,
    },
    /// A condition names a diagonal that the board lacks.
    #[error("diagonal {} is off the board of n = {size}, whose diagonals count from 0 to 2n - 2", diagonal.number())]
    #[non_exhaustive]
    DiagonalOffBoard {
        /// The diagonal given.
        diagonal: Diagonal,
        /// The size of the board.
        size: usize,
    },
    /// A row of a grid of regions is too long or too short.
    #[error(
        "the grid is not square: it has {size} rows, and row {row} (from 0) has {squares} squares"
    )]
    #[non_exhaustive]
    NotSquare {
        /// The row, from 0.
        row: usize,
        /// Its length.
        squares: usize,
        /// The number of rows.
        size: usize,
    },
    /// A region puzzle has more or fewer regions than rows.
    #[error("a grid of {size} rows needs {size} regions, and this one has {regions}")]
    #[non_exhaustive]
    RegionCount {
        /// The number of different labels.
        regions: usize,
        /// The number of rows.
        size: usize,
    },
    /// Stars were asked of a board that has no regions.
    #[error("stars belong to a grid of regions, and this board has none")]
    StarsWithoutRegions,
    /// A row cannot have so many stars.
    #[error("a board of n = {size} takes from 1 to {size} stars in a row, not {stars}")]
    #[non_exhaustive]
    StarCount {
        /// The number asked for.
        stars: usize,
        /// The size of the board.
        size: usize,
    },
    /// An answer without placements was to be checked, and no problem was given.
    #[error("the answer holds no placement, and no problem was given to judge that by")]
    NothingToCheck,
    /// A solution failed the check that comes before it is returned. That is a bug in this crate,
    /// or a fault of the machine.
    #[error("a solution failed its verification; please report this as a bug")]
    Unverified,
    /// A count failed the check that comes before it is returned. That is a bug in this crate, or
    /// a fault of the machine.
    #[error("the count broke the rule that {rule}, so it is withheld; please report this as a bug")]
    #[non_exhaustive]
    FailedCheck {
        /// What every right count satisfies.
        rule: &'static str,
    },
    /// The job was cancelled, ran out of time or lost a thread.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(crate) fn unless_within(job: &'static str, size: usize, limit: usize) -> Result<(), Self> {
        if size <= limit { Ok(()) } else { Err(Self::TooLarge { job, size, limit }) }
    }
}
