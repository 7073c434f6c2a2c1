//! How many pieces fit?

use std::borrow::Cow;

use crate::engines::pieces::Settled;
use crate::model::{Error, Options, Problem};

/// The largest number that fits of the kind whose amount is [`Most`](crate::pieces::Amount::Most).
/// `None` if no kind has that amount, or if the other pieces do not fit.
///
/// # Errors
/// If an option is set that only a count, a list or a solution takes, or the job is stopped.
pub fn most(problem: &Problem, options: &Options) -> Result<Option<usize>, Error> {
    options.allow_only("finding the most pieces", &[])?;
    problem.require_no_range()?;
    problem.kind_of_most().map_or(Ok(None), |_| Ok(Settled::new(problem, options)?.placed))
}

/// `problem`, with a number in the place of `most` if it has that and the pieces fit.
pub fn settled<'a>(problem: &'a Problem, options: &Options) -> Result<Cow<'a, Problem>, Error> {
    Ok(most(problem, options)?
        .map_or(Cow::Borrowed(problem), |it| Cow::Owned(problem.with_most(it))))
}
