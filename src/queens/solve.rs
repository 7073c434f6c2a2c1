//! `solve`: one solution, by the engine that suits the problem, and verified.

use super::scatter::scatter;
use super::{Error, Kind, MAX_FIRST_SIZE, MAX_PLACEMENT_SIZE, Options, Pick};
use super::{Placement, Problem, construct, puzzle, referee, stars, textbook};
use crate::base::memory;

/// One solution of `problem`, or `None` once it is proved that there is none. The solution is
/// verified, and [`Options::pick`] says which one it is.
///
/// ```
/// use queenside::queens::{self, Options, Pick, Problem};
///
/// let first = queens::solve(&Problem::new(8), &Options::new().pick(Pick::First))?;
/// assert_eq!(first.unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(queens::solve(&Problem::new(3), &Options::new())?, None);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the job is stopped, or a plain board is too large: over 64 for the first solution, and
/// otherwise over 10⁸. [`construct`] streams larger boards. A [textbook
/// method](Options::solve_by) has lower limits and may refuse a pick, and min-conflicts may
/// [give up](Error::GaveUp).
pub fn solve(problem: &Problem, options: &Options) -> Result<Option<Placement>, Error> {
    let (size, simd, control) = (problem.size(), options.checked_simd()?, &options.control);
    let seed = if let Pick::Random(seed) = options.pick { Some(seed) } else { None };
    let found = match (problem.kind(), options.pick) {
        _ if options.solves_by_method => textbook::solve(problem, options)?,
        (Kind::Plain, Pick::Any) => {
            Error::unless_within("holding a solution in memory", size, MAX_PLACEMENT_SIZE)?;
            let columns = construct(size)?.map(|columns| memory::collect(columns, size));
            columns.transpose()?.map(Placement::from_columns)
        }
        (Kind::Plain, Pick::Random(seed)) => {
            Error::unless_within("a random solution", size, MAX_PLACEMENT_SIZE)?;
            scatter(size, seed, control)?
        }
        (kind @ (Kind::Plain | Kind::Conditions | Kind::Regions), Pick::First) => {
            if kind == Kind::Plain {
                Error::unless_within("the first solution of a plain board", size, MAX_FIRST_SIZE)?;
            }
            puzzle::placements(problem, simd, options).next().transpose()?
        }
        (Kind::Conditions | Kind::Regions, _) => {
            puzzle::any(problem, seed.unwrap_or(0), simd, control)?
        }
        (Kind::Stars, Pick::First) => stars::placements(problem, options)?.next().transpose()?,
        (Kind::Stars, _) => stars::any(problem, seed, control)?,
    };
    match found {
        Some(placement) if !referee::solves(problem, &placement, control)? => {
            Err(Error::Unverified)
        }
        _ => Ok(found),
    }
}
