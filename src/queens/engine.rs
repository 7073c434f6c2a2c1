//! `count` and `solutions`: each picks the engine that suits the problem and the options.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::count::Split;
use super::list::{self, Batch};
use super::{Error, Kind, MAX_PLAIN_SIZE, Method, Options, Placement};
use super::{Problem, Stats, puzzle, stars, textbook, total};
use crate::base::{Simd, Stopped};

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    solutions: u128,
    complete: bool,
}

impl Count {
    pub(crate) fn complete(solutions: u128) -> Self {
        Self { solutions, complete: true }
    }

    /// The count of a search that stops as soon as it reaches `limit`.
    pub(crate) fn up_to(limit: Option<u128>, solutions: u128) -> Self {
        Self { solutions, complete: limit.is_none_or(|limit| solutions < limit) }
    }

    /// The number of solutions found.
    pub fn solutions(&self) -> u128 {
        self.solutions
    }

    /// False if the search stopped at its [limit](Options::limit), so there may be more.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

/// Counts the solutions of `problem`. A table is a count for each size:
///
/// ```
/// use queenside::queens::{self, Options, Problem};
///
/// let count = |n| queens::count(&Problem::new(n), &Options::new()).map(|c| c.solutions());
/// assert_eq!((4..=8).map(count).collect::<Result<Vec<_>, _>>()?, [2, 10, 4, 40, 92]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the board is too large, an option does not fit it or this CPU, or the job is stopped.
pub fn count(problem: &Problem, options: &Options) -> Result<Count, Error> {
    match Engine::choose(problem, options)? {
        Engine::Puzzle(simd) => count_puzzle(problem, simd, options),
        Engine::Stars => checked(problem, options, stars::count(problem, options)?),
        Engine::Tuned(_) if options.limit.is_none() => {
            super::count::plain(problem.size(), options).map(Count::complete)
        }
        _ => stream_as_found(problem, options, |_| (), |()| Ok(())),
    }
}

/// Counts by the textbook [method](Options::method) of `options`, and tells how much work that
/// took. Unlike [`count`], it takes puzzles with `Scan`, `Sets` and `Bitmask` too.
///
/// ```
/// use queenside::queens::{self, Method, Options, Problem};
///
/// let by = |method| queens::count_with_stats(&Problem::new(8), &Options::new().method(method));
/// let ((count, scan), (_, forward)) = (by(Method::Scan)?, by(Method::Forward)?);
/// assert_eq!((count.solutions(), scan.queens_placed()), (92, 2056));
/// assert!(forward.queens_placed() < scan.queens_placed());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`], and for the tuned method, which keeps no such record.
pub fn count_with_stats(problem: &Problem, options: &Options) -> Result<(Count, Stats), Error> {
    options.checked_simd()?;
    if options.method == Method::Tuned {
        let (job, instead) = ("give stats", "use scan, sets, bitmask or forward");
        return Err(Error::MethodCannot { method: options.method, job, instead });
    }
    admit_textbook(problem, options)?;
    let (found, stats) = textbook::count(problem, options)?;
    Ok((checked(problem, options, Count::up_to(options.limit, found))?, stats))
}

/// The search starts, and gives way to the colour split if that promises to be quicker.
fn count_puzzle(problem: &Problem, simd: Simd, options: &Options) -> Result<Count, Error> {
    if let Some(split) = Split::of(problem).filter(|_| options.limit.is_none()) {
        if let Some(count) = puzzle::count_unless_beaten(problem, simd, options, split.cost())? {
            return checked(problem, options, count);
        }
        match super::count::puzzle(problem, split, options) {
            // The search needs next to none.
            Err(Error::OutOfMemory { .. } | Error::Stopped(Stopped::OutOfMemory)) => {}
            counted => return counted.map(Count::complete),
        }
    }
    checked(problem, options, puzzle::count(problem, simd, options)?)
}

/// The result of a search, which is checked if it is the number of all solutions.
fn checked(problem: &Problem, options: &Options, count: Count) -> Result<Count, Error> {
    if count.complete && !options.unique {
        total::checked(problem, count.solutions)?;
    }
    Ok(count)
}

/// The solutions of `problem`, found as they are asked for, in lexicographic order of the
/// columns from the top row down. Memory stays constant.
///
/// # Errors
/// If the board is too large, or an option does not fit it or this CPU. A job that is stopped
/// ends with an `Err` item, so that a cut list never passes for a whole one.
pub fn solutions(problem: &Problem, options: &Options) -> Result<Solutions, Error> {
    require_order(options.method)?;
    let source: Source = match Engine::choose(problem, options)? {
        Engine::Tuned(simd) => Box::new(list::placements(problem.size(), simd, options)),
        Engine::Textbook => Box::new(textbook::placements(problem.size(), options)),
        Engine::Puzzle(simd) => Box::new(puzzle::placements(problem, simd, options)),
        Engine::Stars => Box::new(stars::placements(problem, options)?),
    };
    Ok(Solutions { source, remaining: options.limit.unwrap_or(u128::MAX) })
}

/// Hands every solution, in order, to `encode` on any thread, and the results to `consume` on
/// this one. It is [`solutions`] without an allocation for each.
pub(crate) fn stream<T: Send, E: From<Error>>(
    problem: &Problem,
    options: &Options,
    encode: impl Fn(&Batch) -> T + Sync,
    consume: impl FnMut(T) -> Result<(), E>,
) -> Result<Count, E> {
    require_order(options.method)?;
    stream_as_found(problem, options, encode, consume)
}

/// The same for a job that needs no order, which forward checking can then do too.
pub(super) fn stream_as_found<T: Send, E: From<Error>>(
    problem: &Problem,
    options: &Options,
    encode: impl Fn(&Batch) -> T + Sync,
    mut consume: impl FnMut(T) -> Result<(), E>,
) -> Result<Count, E> {
    let engine = Engine::choose(problem, options)?;
    let limit = options.limit.unwrap_or(u128::MAX);
    let mut found = 0;
    let mut outcome = Ok(());
    let take = |mut batch: Batch, mut encoded: T| {
        if batch.len() as u128 > limit - found {
            batch.truncate((limit - found) as usize);
            encoded = encode(&batch);
        }
        found += batch.len() as u128;
        outcome = consume(encoded);
        if outcome.is_ok() && found < limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    match engine {
        _ if limit == 0 => Ok(()),
        Engine::Tuned(simd) => list::in_order(problem.size(), simd, options, &encode, take),
        Engine::Textbook => textbook::each_batch(problem, options, &encode, take),
        Engine::Puzzle(simd) => {
            Batch::hand_over(puzzle::batches(problem, simd, options.clone()), &encode, take)
        }
        Engine::Stars => {
            stars::batches(problem, options).and_then(|all| Batch::hand_over(all, &encode, take))
        }
    }
    .map_err(Error::from)?;
    outcome?;
    Ok(checked(problem, options, Count::up_to(options.limit, found))?)
}

fn require_order(method: Method) -> Result<(), Error> {
    if matches!(method, Method::Forward | Method::MinConflicts) {
        let (job, instead) = ("list the solutions in order", "use bitmask, or no method");
        return Err(Error::MethodCannot { method, job, instead });
    }
    Ok(())
}

/// Fails unless the textbook method can meet every solution that the options ask for.
fn admit_textbook(problem: &Problem, options: &Options) -> Result<(), Error> {
    let method = options.method;
    if method == Method::MinConflicts {
        let job = "count, since it looks for one solution only";
        return Err(Error::MethodCannot { method, job, instead: "use forward, or no method" });
    } else if options.unique && !problem.is_plain() {
        return Err(UNIQUE_NEEDS_A_PLAIN_BOARD);
    }
    Error::unless_within("counting by a textbook method", problem.size(), MAX_PLAIN_SIZE)?;
    textbook::admit(problem, method)
}

const UNIQUE_NEEDS_A_PLAIN_BOARD: Error = Error::PlainOnly("keeping only unique solutions");

enum Engine {
    Tuned(Simd),
    Textbook,
    Puzzle(Simd),
    Stars,
}

impl Engine {
    fn choose(problem: &Problem, options: &Options) -> Result<Self, Error> {
        let (simd, is_tuned) = (options.checked_simd()?, options.method == Method::Tuned);
        match problem.kind() {
            _ if matches!(options.method, Method::Forward | Method::MinConflicts) => {
                admit_textbook(problem, options).map(|()| Self::Textbook)
            }
            Kind::Plain => {
                let job = "counting or listing a plain board";
                Error::unless_within(job, problem.size(), MAX_PLAIN_SIZE)?;
                Ok(if is_tuned { Self::Tuned(simd) } else { Self::Textbook })
            }
            _ if options.unique => Err(UNIQUE_NEEDS_A_PLAIN_BOARD),
            _ if !is_tuned => Err(Error::PlainOnly(
                "listing, or counting without stats, by scan, sets or bitmask",
            )),
            Kind::Conditions | Kind::Regions => Ok(Self::Puzzle(simd)),
            Kind::Stars => Ok(Self::Stars),
        }
    }
}

type Source = Box<dyn Iterator<Item = Result<Placement, Stopped>> + Send>;

/// The lazy iterator that [`solutions`] returns.
pub struct Solutions {
    source: Source,
    remaining: u128,
}

impl Iterator for Solutions {
    type Item = Result<Placement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let item = self.source.next();
        if !matches!(item, Some(Ok(_))) {
            self.remaining = 0;
        }
        Some(item?.map_err(Error::from))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
