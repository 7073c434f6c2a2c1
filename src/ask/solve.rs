//! What is one solution?

use crate::base::memory;
use crate::engines::pieces::Settled;
use crate::engines::{construct, exact_cover, scatter, stars, textbook};
use crate::model::{Error, MAX_PLACEMENT_SIZE, Method, Options, Pick, Problem, Setting};
use crate::model::{Solution, Variant};
use crate::referee::Referee;

const MAX_FIRST_SIZE: usize = 64;

/// One solution of `problem`, or `None` once it is proved that there is none. The solution is
/// verified. [`Options::pick`] says which one it is, and [`Options::method`] how it is sought.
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
/// If any other option is set, the job is stopped, or a plain board is too large: over 64 for the
/// first solution, and otherwise over 10⁸. [`construct`] takes larger boards. A textbook method has
/// lower limits and may refuse a pick, and min-conflicts may [give up](Error::GaveUp).
pub fn solve(problem: &Problem, options: &Options) -> Result<Option<Solution>, Error> {
    admit(options)?;
    super::require_stars(problem, &options.control)?;
    let (size, simd, control) = (problem.size(), options.checked_simd()?, &options.control);
    let seed = if let Pick::Random(seed) = options.pick { Some(seed) } else { None };
    let found = match (problem.variant(), options.pick) {
        _ if options.method != Method::Tuned => textbook::solve(problem, options)?,
        (Variant::Plain, Pick::Any) => {
            Error::unless_within("holding a solution in memory", size, MAX_PLACEMENT_SIZE)?;
            let columns =
                construct(size)?.map(|runs| memory::collect(runs.into_iter().flatten(), size));
            columns.transpose()?.map(Solution::from_columns)
        }
        (Variant::Plain, Pick::Random(seed)) => {
            Error::unless_within("a random solution", size, MAX_PLACEMENT_SIZE)?;
            scatter(size, seed, control)?
        }
        (variant @ (Variant::Plain | Variant::Conditions | Variant::Regions), Pick::First) => {
            if variant == Variant::Plain {
                Error::unless_within("the first solution of a plain board", size, MAX_FIRST_SIZE)?;
            }
            exact_cover::solutions(problem, simd, options).next().transpose()?
        }
        (Variant::Conditions | Variant::Regions, _) => {
            exact_cover::any(problem, seed.unwrap_or(0), simd, control)?
        }
        (Variant::Stars, Pick::First) => stars::solutions(problem, options)?.next().transpose()?,
        (Variant::Stars, _) => stars::any(problem, seed, control)?,
        (Variant::Pieces, pick) => Settled::new(problem, options)?.solve(pick)?,
    };
    match &found {
        Some(found) if !Referee::new(control).accepts(problem, found)? => Err(Error::Unverified),
        _ => Ok(found),
    }
}

/// Whether [`solve`] would give the columns of [`construct`], which a writer can then stream
/// without holding them.
pub fn is_by_formula(problem: &Problem, options: &Options) -> Result<bool, Error> {
    admit(options)?;
    Ok(problem.is_plain() && options.pick == Pick::Any && options.method == Method::Tuned)
}

fn admit(options: &Options) -> Result<(), Error> {
    options.allow_only("finding one solution", &[Setting::Method, Setting::Pick])
}

impl Problem {
    /// The words for when [`solve`] finds none, which start with "no solution".
    pub fn why_no_solution(&self) -> String {
        match self.contradiction() {
            Some(fault) => format!("no solution: {fault}"),
            None if self.is_plain() => format!("no solution: n = {} has none", self.size()),
            None => "no solution: the search has ruled out every placement".into(),
        }
    }
}
