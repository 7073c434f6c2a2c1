//! Which engine meets every solution of a problem, to count or to list them.

use crate::base::Simd;
use crate::engines::pieces::Settled;
use crate::engines::{textbook, total};
use crate::model::{Count, Error, MAX_PLAIN_SIZE, Method, Options, Problem, Setting, Variant};

pub enum Engine {
    /// The colour split for a count, and the vector listing for a list.
    Plain(Simd),
    Textbook,
    ExactCover(Simd),
    Stars,
    Pieces(Box<Settled>),
}

impl Engine {
    /// The engine for `job`, unless the options do not fit that or the problem.
    pub fn choose(job: &str, problem: &Problem, options: &Options) -> Result<Self, Error> {
        admit(job, problem, options)?;
        let (simd, is_tuned) = (options.checked_simd()?, options.method == Method::Tuned);
        match problem.variant() {
            Variant::Pieces if is_tuned => Ok(Self::Pieces(Settled::new(problem, options)?.into())),
            Variant::Pieces => Err(Error::queens_only("a textbook method")),
            _ if matches!(options.method, Method::Forward | Method::MinConflicts) => {
                admit_textbook(problem, options.method).map(|()| Self::Textbook)
            }
            Variant::Plain => {
                let job = "counting or listing a plain board";
                Error::unless_within(job, problem.size(), MAX_PLAIN_SIZE)?;
                Ok(if is_tuned { Self::Plain(simd) } else { Self::Textbook })
            }
            _ if !is_tuned => Err(Error::plain_only(
                "listing, or counting without stats, by scan, sets or bitmask",
            )),
            Variant::Conditions | Variant::Regions => Ok(Self::ExactCover(simd)),
            Variant::Stars => Ok(Self::Stars),
        }
    }
}

/// Refuses the options that no count or list of `problem` can follow.
pub fn admit(job: &str, problem: &Problem, options: &Options) -> Result<(), Error> {
    options.allow_only(job, &[Setting::Method, Setting::Unique, Setting::Limit])?;
    if options.unique && problem.has_conditions() {
        return Err(Error::plain_only("keeping only unique solutions"));
    }
    super::require_stars(problem, &options.control)
}

/// Fails unless the textbook `method` can meet every solution.
pub fn admit_textbook(problem: &Problem, method: Method) -> Result<(), Error> {
    if method == Method::MinConflicts {
        let job = "count, since it looks for one solution only";
        return Err(Error::method_cannot(method, job, "use forward, or no method"));
    }
    Error::unless_within("counting by a textbook method", problem.size(), MAX_PLAIN_SIZE)?;
    textbook::admit(problem, method)
}

/// The count of a search for queens, which is checked if it is the number of all solutions.
pub fn checked(problem: &Problem, options: &Options, found: u128) -> Result<Count, Error> {
    let count = Count::new(problem, found.into(), options.limit);
    if count.is_complete() && !options.unique {
        total::checked(problem, found)?;
    }
    Ok(count)
}
