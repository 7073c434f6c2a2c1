//! How to count, list or solve.

use std::fmt;
use std::num::NonZero;
use std::thread::available_parallelism;

use super::{Base, Error};
use crate::base::{Control, Simd, memory};

/// A way to search. All that can count give the same counts, and all that can list the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Vector code on all threads.
    #[default]
    Tuned,
    /// Textbook: rescan the placed queens for each row.
    Scan,
    /// Textbook: an array of columns and two hash sets of diagonals.
    Sets,
    /// Textbook: three words of bits.
    Bitmask,
    /// Textbook: forward checking, with the most constrained row first. It counts and solves, but
    /// cannot list in order.
    Forward,
    /// Textbook: a local search that moves attacked queens, seeded by [`Pick::Random`] or else
    /// with 1. It only solves, and may [give up](Error::GaveUp).
    MinConflicts,
}

/// The name, as `--method` takes it.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tuned => "tuned",
            Self::Scan => "scan",
            Self::Sets => "sets",
            Self::Bitmask => "bitmask",
            Self::Forward => "forward",
            Self::MinConflicts => "min-conflicts",
        })
    }
}

/// Which solution [`solve`](super::solve()) returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pick {
    /// The quickest to find. It is the same on every run.
    #[default]
    Any,
    /// The lexicographically first.
    First,
    /// A random one, which this seed repeats. Not all are equally likely.
    Random(u64),
}

/// Settings for [`count`](super::count()), [`solutions`](super::solutions) and
/// [`solve`](super::solve()).
///
/// ```
/// use queenside::queens::{self, Method, Options, Problem};
///
/// let options = Options::new().method(Method::Sets).unique(true);
/// assert_eq!(queens::count(&Problem::new(8), &options)?.solutions(), 12);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) method: Method,
    /// Whether `solve` runs a textbook method.
    pub(crate) solves_by_method: bool,
    pub(crate) unique: bool,
    pub(crate) limit: Option<u128>,
    pub(crate) control: Control,
    pub(crate) pick: Pick,
    pub(crate) base: Base,
    simd: Option<Simd>,
    threads: usize,
}

/// More threads than any machine has cores would only exhaust the system.
const MAX_THREADS: usize = 4096;

/// The cores that this process may use.
pub(crate) fn cores() -> usize {
    available_parallelism().map_or(1, NonZero::get)
}

impl Options {
    /// Every solution, by the tuned method, on all cores and the best back end.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches by `method`. The textbook methods use one thread. [`solve`](super::solve()) passes
    /// over `Scan`, `Sets` and `Bitmask` here, and takes them from [`solve_by`](Self::solve_by).
    pub fn method(self, method: Method) -> Self {
        let solves_by_method = matches!(method, Method::Forward | Method::MinConflicts);
        Self { method, solves_by_method, ..self }
    }

    /// As [`method`](Self::method), but [`solve`](super::solve()) runs any textbook method, and
    /// returns the first solution that it meets.
    pub fn solve_by(self, method: Method) -> Self {
        Self { method, solves_by_method: method != Method::Tuned, ..self }
    }

    /// Keeps only the first of each set of solutions that turn or mirror into each other.
    /// For plain boards only.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Stops at `limit` solutions. A count with a limit finds its solutions one by one.
    pub fn limit(self, limit: u128) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Chooses the solution that [`solve`](super::solve()) returns.
    pub fn pick(self, pick: Pick) -> Self {
        Self { pick, ..self }
    }

    /// Numbers the columns from `base` in the lists that [`write_solutions`] and
    /// [`write_solution`] write. A [`Placement`](super::Placement) always counts from 0.
    ///
    /// [`write_solutions`]: crate::formats::queens::write_solutions
    /// [`write_solution`]: crate::formats::queens::write_solution
    pub fn base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// Lets `control` watch and stop the job.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Runs on this back end. A job fails if the CPU lacks it.
    pub fn simd(self, simd: Simd) -> Self {
        Self { simd: Some(simd), ..self }
    }

    /// Uses at most this many threads, and never over 4,096; 0 means one for each core. A job
    /// takes fewer if memory cannot hold them all.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// The threads that were asked for, as far as `ulimit -v` lets them start.
    pub(crate) fn thread_count(&self) -> usize {
        match self.threads_asked() {
            1 => 1,
            threads => threads.min(memory::most_threads()),
        }
    }

    pub(crate) fn threads_asked(&self) -> usize {
        if self.threads == 0 { cores() } else { self.threads }
    }

    /// The back end to use, once it is known to run here.
    pub(crate) fn checked_simd(&self) -> Result<Simd, Error> {
        match self.simd {
            None => Ok(Simd::best()),
            Some(simd) if Simd::available().any(|other| other == simd) => Ok(simd),
            Some(simd) => Err(Error::SimdUnavailable(simd)),
        }
    }
}
