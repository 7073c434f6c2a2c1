//! Why a question about queens got no answer.

use crate::{Simd, Stopped};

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
    /// The CPU lacks the back end that was asked for.
    #[error("this CPU cannot run the {0} back end; its best is {best}", best = Simd::best())]
    SimdUnavailable(Simd),
    /// The count would not fit this machine's memory.
    #[error("this count needs {} MB of memory and {} MB are available; fewer threads need less", needed >> 20, available >> 20)]
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes needed.
        needed: u64,
        /// The bytes available.
        available: u64,
    },
    /// The job was cancelled or ran out of time.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(crate) fn unless_within(job: &'static str, size: usize, limit: usize) -> Result<(), Self> {
        if size <= limit { Ok(()) } else { Err(Self::TooLarge { job, size, limit }) }
    }
}
