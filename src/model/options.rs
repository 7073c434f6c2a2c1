//! How to count, list or solve.

use std::num::NonZero;
use std::thread::available_parallelism;

use super::Error;
use crate::base::{Control, Simd, memory, named_enum};

named_enum! {
    /// A way to search. All that can count give the same counts, and all that can list the same
    /// order. All but the first are textbook methods, which use one thread.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Method {
        /// Vector code on all threads.
        #[default]
        Tuned = "tuned",
        /// Rescan the placed queens for each row.
        Scan = "scan",
        /// An array of columns and two hash sets of diagonals.
        Sets = "sets",
        /// Three words of bits.
        Bitmask = "bitmask",
        /// Forward checking, with the most constrained row first.
        /// It counts and solves, but cannot list in order.
        Forward = "forward",
        /// Local search: move attacked queens to where the conflicts are fewest.
        /// Its seed is that of [`Pick::Random`], or else 1. It only solves, and may
        /// [give up](Error::GaveUp).
        MinConflicts = "min-conflicts",
    }
}

named_enum! {
    /// The number of the first column in a list of columns.
    #[derive(Default)]
    pub enum Base {
        /// As most programs count: 1 3 0 2.
        #[default]
        Zero = "0",
        /// As most books count: 2 4 1 3.
        One = "1",
    }
}

/// Which solution [`solve`](crate::queens::solve) returns.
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

/// How to answer a question. Every question takes the control, the threads and the back end. Each
/// other option either acts, or is refused with [`Error::Unsupported`].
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
    pub(crate) unique: bool,
    pub(crate) limit: Option<u128>,
    pub(crate) control: Control,
    pub(crate) pick: Pick,
    pub(crate) base: Base,
    simd: Option<Simd>,
    threads: usize,
}

/// The options that only some questions take.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Method,
    Unique,
    Limit,
    Pick,
    Base,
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

    /// Searches by `method`. With a textbook method, [`solve`](crate::queens::solve) returns the
    /// first solution that it meets.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Keeps only the first of each set of solutions that turn or mirror into each other.
    /// For boards without conditions only. Sliding a torus makes another solution.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Stops at `limit` solutions. A count with a limit finds its solutions one by one.
    pub fn limit(self, limit: u128) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// Chooses the solution that [`solve`](crate::queens::solve) returns.
    pub fn pick(self, pick: Pick) -> Self {
        Self { pick, ..self }
    }

    /// Numbers the columns from `base` in the lists that [`write_solutions`] and
    /// [`write_solution`] write. A [`Solution`](super::Solution) always counts from 0.
    ///
    /// [`write_solutions`]: crate::formats::write_solutions
    /// [`write_solution`]: crate::formats::write_solution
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

    /// Refuses any option that is set although `job` has no use for it, and a back end that this
    /// CPU lacks. Every field is named here, so that a new option cannot be ignored in silence.
    pub(crate) fn allow_only(&self, job: &str, taken: &[Setting]) -> Result<(), Error> {
        let Self { method, unique, limit, pick, base, control: _, simd: _, threads: _ } = *self;
        let settings = [
            (Setting::Method, method != Method::Tuned, "use a textbook method"),
            (Setting::Unique, unique, "keep only unique solutions"),
            (Setting::Limit, limit.is_some(), "stop at a limit"),
            (Setting::Pick, pick != Pick::Any, "pick the first or a random solution"),
            (Setting::Base, base != Base::Zero, "number the columns from 1"),
        ];
        match settings.iter().find(|(setting, is_set, _)| *is_set && !taken.contains(setting)) {
            Some((.., action)) => Err(Error::Unsupported(format!("{job} cannot {action}"))),
            None => self.checked_simd().map(drop),
        }
    }

    /// The back end to use, once it is known to run here.
    pub(crate) fn checked_simd(&self) -> Result<Simd, Error> {
        match self.simd {
            None => Ok(Simd::best()),
            Some(simd) if Simd::available().any(|other| other == simd) => Ok(simd),
            Some(simd) => Err(Error::Unsupported(format!(
                "this CPU cannot run the {simd} back end; its best is {}",
                Simd::best()
            ))),
        }
    }
}
