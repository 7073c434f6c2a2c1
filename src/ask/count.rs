//! How many solutions are there?

use super::engine::{Engine, admit, admit_textbook, checked};
use super::list::each_batch;
use crate::base::{BitSet, Simd, Stopped};
use crate::engines::colour_split::{self, Estimate, Split};
use crate::engines::{exact_cover, stars, textbook};
use crate::model::{Count, Error, Method, Natural, Options, Problem, Stats};

/// Counts the solutions of `problem`. Pieces that cannot fit have none. A table is a count for each
/// size:
///
/// ```
/// use queenside::queens::{self, Options, Problem};
///
/// let count = |n| queens::count(&Problem::new(n), &Options::new()).map(|c| c.solutions());
/// assert_eq!((4..=8).map(count).collect::<Result<Vec<_>, _>>()?, [2, 10, 4, 40, 92]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// It takes a [method](Options::method), a [limit](Options::limit) and [unique](Options::unique)
/// solutions.
///
/// # Errors
/// If the board is too large, an option does not fit it or this CPU, memory is lacking, or the job
/// is stopped.
pub fn count(problem: &Problem, options: &Options) -> Result<Count, Error> {
    match Engine::choose("a count", problem, options)? {
        Engine::Plain(_) if options.limit.is_none() => {
            Ok(Count::new(problem, colour_split::plain(problem.size(), options)?.into(), None))
        }
        Engine::ExactCover(simd) => {
            checked(problem, options, count_puzzle(problem, simd, options)?)
        }
        Engine::Stars => checked(problem, options, stars::count(problem, options)?),
        Engine::Pieces(settled) => {
            let count = Count::new(problem, Natural(settled.count(options)?), options.limit);
            Ok(count.with_placed(settled.placed))
        }
        engine @ (Engine::Plain(_) | Engine::Textbook) => {
            each_batch(engine, problem, options, |_| (), |()| Ok(()))
        }
    }
}

/// The search starts, and gives way to the colour split if that promises to be quicker.
fn count_puzzle(problem: &Problem, simd: Simd, options: &Options) -> Result<u128, Error> {
    if let Some(split) = Split::of(problem).filter(|_| options.limit.is_none()) {
        if let Some(found) = exact_cover::count_unless_beaten(problem, simd, options, split.cost())?
        {
            return Ok(found);
        }
        match colour_split::puzzle(problem, split, options) {
            // The search takes almost no memory, so it can count where the split does not fit.
            Err(Error::OutOfMemory { .. } | Error::Stopped(Stopped::OutOfMemory)) => {}
            counted => return counted,
        }
    }
    Ok(exact_cover::count(problem, simd, options)?)
}

/// Counts by the textbook [method](Options::method) of `options`, and tells how much work that
/// took. Unlike [`count`], it takes puzzles with `Scan`, `Sets` and `Bitmask` too.
///
/// ```
/// use queenside::queens::{self, Method, Options, Problem};
///
/// let by = |method| queens::count_with_stats(&Problem::new(8), &Options::new().method(method));
/// let ((count, scan), (_, forward)) = (by(Method::Scan)?, by(Method::Forward)?);
/// assert!(count.solutions() == 92 && scan.queens_placed() == 2056);
/// assert!(forward.queens_placed() < scan.queens_placed());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`count`], and for the tuned method, which keeps no such record.
pub fn count_with_stats(problem: &Problem, options: &Options) -> Result<(Count, Stats), Error> {
    problem.require_n_queens("a count with stats")?;
    admit("a count", problem, options)?;
    if options.method == Method::Tuned {
        let instead = "use scan, sets, bitmask or forward";
        return Err(Error::method_cannot(options.method, "give stats", instead));
    }
    admit_textbook(problem, options.method)?;
    let (found, stats) = textbook::count(problem, options)?;
    Ok((checked(problem, options, found)?, stats))
}

/// Predicts how long the tuned count of a plain board takes with the threads and back end of
/// `options`. It takes under a minute. At the time limit of their control, it gives the estimate
/// so far.
///
/// # Errors
/// For any other problem, a method or a limit, if nothing was timed by the time limit, and
/// otherwise as for [`count`].
pub fn estimate(problem: &Problem, options: &Options) -> Result<Estimate, Error> {
    let tasks = colour_split::tasks_of("an estimate", problem, options)?;
    colour_split::estimate_tasks(&tasks, &BitSet::full(tasks.len() as usize), options)
}
