//! Why a question got no answer.

use std::io;
use std::path::Path;

use super::{Method, ReadError};
use crate::base::Stopped;
use crate::base::printable;

/// Why a question got no answer. It displays as a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An argument makes no sense, such as a square off the board or a file that is no journal.
    #[error("{0}")]
    Invalid(String),
    /// The question cannot be asked of this problem, or with these options.
    #[error("{0}")]
    Unsupported(String),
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
    /// A text does not say one thing beyond doubt.
    #[error(transparent)]
    Unreadable(Box<ReadError>),
    /// An answer without placements was to be checked, and no problem was given.
    #[error(
        "the answer is empty or says that there is no solution, and no problem was given to judge that by"
    )]
    NothingToCheck,
    /// The text of a region puzzle states no stars, and this many are plainly meant.
    #[error(
        "the puzzle states no stars, and has several solutions with one but exactly one with {0}; \
         state the stars"
    )]
    UnstatedStars(usize),
    /// The puzzle has no solution, so it gets no hint or grade.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has several solutions, so it gets no grade.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// [`Method::MinConflicts`] found no solution. There may still be one.
    #[error(
        "min-conflicts gave up, which does not show that there is no solution; \
         try another seed, or forward or no method for a sure answer"
    )]
    GaveUp,
    /// The time ran out before any sample of an estimate had found a solution. There may be some.
    #[error(
        "gave up at the time limit before a sample found a solution, \
         which does not show that there is none"
    )]
    NothingSampled,
    /// Uniform draws need an exact count, and only [`approx_sample`] can do without.
    ///
    /// [`approx_sample`]: crate::queens::approx_sample
    #[error("this board has too many solutions to count, so no sample of it is exactly uniform")]
    NeedsApprox,
    /// The journals lack some records. The message names them.
    #[error("{0}")]
    Incomplete(String),
    /// The records of the journals cannot all be right. The message names those in doubt.
    #[error("{0}")]
    Inconsistent(String),
    /// The count would not fit this machine's memory.
    #[error("this count needs {} MB of memory for one thread, and {} MB are available", needed >> 20, available >> 20)]
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes needed.
        needed: u64,
        /// The bytes available.
        available: u64,
    },
    /// The merged states of other pieces would not fit in memory, and a search would never end.
    #[error(
        "this count would outgrow the {} MB of memory that are available, and a search that needs \
         none would take far too long; try a narrower board or fewer pieces",
        available >> 20
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The bytes available.
        available: u64,
    },
    /// A table of the colour split could not hold its numbers.
    #[error("this count outgrew the cells of its tables, so it has no answer by the colour split")]
    Overflow,
    /// A file or a stream failed.
    #[error("{message}")]
    #[non_exhaustive]
    Io {
        /// The system's reason.
        kind: io::ErrorKind,
        /// What was tried, and what the system said.
        message: String,
    },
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

    /// Whether a method's tables did not fit, so that another may still answer.
    pub(crate) fn is_lack_of_room(&self) -> bool {
        use Error::{OutOfMemory, OutOfReach, Overflow};
        matches!(
            self,
            OutOfMemory { .. } | OutOfReach { .. } | Overflow | Self::Stopped(Stopped::OutOfMemory)
        )
    }

    pub(crate) fn plain_only(job: &str) -> Self {
        Self::Unsupported(format!("{job} works on plain boards only, and this is a puzzle"))
    }

    pub(crate) fn queens_only(job: &str) -> Self {
        Self::Unsupported(format!(
            "{job} works only for queens on a square board, not for other pieces or boards"
        ))
    }

    pub(crate) fn method_cannot(method: Method, job: &str, instead: &str) -> Self {
        Self::Unsupported(format!("the method {method} cannot {job}; {instead}"))
    }

    /// The error for a file on which `action` failed.
    pub(crate) fn io(action: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| {
            let message = format!("cannot {action} {}: {cause}", printable(path));
            Self::Io { kind: cause.kind(), message }
        }
    }
}

/// The error of a writer that results go to.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io { kind: cause.kind(), message: format!("cannot write the output: {cause}") }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error.into())
    }
}
