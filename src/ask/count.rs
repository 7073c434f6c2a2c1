//! How many solutions are there?

use std::time::Duration;

use web_time::Instant;

use super::engine::{Engine, admit, admit_textbook, checked};
use super::list::each_batch;
use super::settled;
use super::totals::{from_all, from_numbers, with_turns};
use crate::base::{BitSet, Simd, Stopped};
use crate::engines::colour_split::{self, Split};
use crate::engines::estimate::Estimate;
use crate::engines::piece_split::{self, Question};
use crate::engines::{exact_cover, pieces, stars, textbook};
use crate::model::{Count, Error, Method, Options, Problem, Setting, Stats};

/// How long an estimate for other pieces tries the count itself.
const TRIAL: Duration = Duration::from_millis(1500);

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
    if let Some(problems) = problem.by_number() {
        return count_range(problem, Vec::from_iter(problems), options);
    }
    match Engine::choose("a count", problem, options)? {
        Engine::Plain(_) if options.limit.is_none() => {
            from_all(problem, colour_split::plain(problem.size(), options)?.into(), options)
        }
        Engine::ExactCover(simd) => {
            checked(problem, options, count_puzzle(problem, simd, options)?)
        }
        Engine::Stars => checked(problem, options, stars::count(problem, options)?),
        Engine::Pieces(settled) => settled.count(options),
        engine @ (Engine::Plain(_) | Engine::Textbook) => {
            with_turns(each_batch(engine, problem, options, |_| (), |()| Ok(()))?, problem, options)
        }
    }
}

/// The count of a range of pieces, which has one of the `problems` for each number.
fn count_range(
    problem: &Problem,
    problems: Vec<(usize, Problem)>,
    options: &Options,
) -> Result<Count, Error> {
    admit("a count", problem, options)?;
    if options.method != Method::Tuned {
        return Err(Error::queens_only("a textbook method"));
    } else if options.limit.is_none()
        && let Some(totals) = pieces::count_range(problem, options)?
    {
        return from_numbers(problem, &totals, options);
    }
    let counts = problems.iter().enumerate().map(|(index, (number, own))| {
        let options = options.clone().control(options.control.part(index, problems.len()));
        Ok((*number, count(own, &options)?))
    });
    Ok(Count::of_range(problem, counts.collect::<Result<_, Error>>()?))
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
            Err(error) if error.is_lack_of_room() => {}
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
    Ok((with_turns(checked(problem, options, found)?, problem, options)?, stats))
}

/// Predicts how long the tuned count takes with the threads and back end of `options`, for a plain
/// board or for queens or semiqueens alone on a flat board. It takes under a minute. At the time
/// limit of their control, it gives the estimate so far.
///
/// # Errors
/// For any other problem, a method or a limit, if nothing was timed by the time limit, and
/// otherwise as for [`count`].
pub fn estimate(problem: &Problem, options: &Options) -> Result<Estimate, Error> {
    let problem = with_tasks("an estimate", problem, options)?;
    if let Some(question) = Question::of(&problem).filter(|_| !problem.is_plain()) {
        let tasks = piece_split::Tasks::new(question);
        // A search may be far quicker than the split, and then ends within a trial.
        let patience = options.control.time_left().map_or(TRIAL, |left| TRIAL.min(left / 4));
        let (trial, start) =
            (options.clone().control(options.control.child_within(patience)), Instant::now());
        match count(&problem, &trial) {
            Ok(_) => return Ok(tasks.estimate_by(start.elapsed(), options)),
            Err(error) if error == Stopped::TimedOut.into() => {}
            Err(error) => return Err(error),
        }
        return tasks.estimate(&BitSet::full(tasks.len() as usize), options);
    }
    let tasks = colour_split::Tasks::new(problem.size());
    colour_split::estimate_tasks(&tasks, &BitSet::full(tasks.len() as usize), options)
}

/// `problem` with a number in the place of `most`, for a `job` that needs it to divide into tasks.
pub fn with_tasks(job: &str, problem: &Problem, options: &Options) -> Result<Problem, Error> {
    if problem.is_n_queens() {
        let words = if problem.is_plain() { job.into() } else { format!("for n queens, {job}") };
        colour_split::require_plain(&words, problem, options)?;
    } else if Question::of(problem).is_none() {
        let cause =
            "works only for queens alone or semiqueens alone, not for other pieces or a torus";
        return Err(Error::Unsupported(format!("{job} {cause}")));
    }
    options.allow_only(job, &[Setting::Unique])?;
    admit(job, problem, options)?;
    match problem.kind_of_most() {
        Some(_) => Ok(settled(problem, &options.clone().unique(false))?.unsettled()),
        None => Ok(problem.clone()),
    }
}
