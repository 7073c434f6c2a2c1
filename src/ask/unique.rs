//! Is a solution the only one?

use std::time::Duration;

use super::count;
use super::stars::MAX_EXAMINED_SIZE;
use crate::base::Stopped;
use crate::model::{Error, Options, Problem};

/// On a board larger than any published puzzle, the proof could take far longer than the solution.
const PATIENCE: Duration = Duration::from_secs(2);

/// The words for when a region puzzle has several solutions, which mostly means a slip in typing
/// it, or when that is still unknown at the time limit. Any other problem gets none.
///
/// ```
/// use queenside::queens::{self, Options};
///
/// let doubt = |text: &str| queens::doubt_of_uniqueness(&text.parse()?, &Options::new());
/// assert!(doubt("AABB/AABB/CCDD/CCDD")?.is_some() && doubt("BABB/BBBB/CCDD/CCDD")?.is_none());
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If the job is cancelled. Of the options, only [`Options::control`] counts.
pub fn doubt_of_uniqueness(
    problem: &Problem,
    options: &Options,
) -> Result<Option<&'static str>, Error> {
    if !problem.has_regions() {
        return Ok(None);
    }
    let patience = if problem.size() > MAX_EXAMINED_SIZE { PATIENCE } else { Duration::MAX };
    let control = options.control.quiet_child().child_within(patience);
    let stated = problem.clone().with_stars(problem.stars())?;
    match count(&stated, &Options::new().threads(1).limit(2).control(control)) {
        Err(Error::Stopped(Stopped::TimedOut) | Error::TooLarge { .. }) => {
            Ok(Some("could not tell in time whether this solution is the only one"))
        }
        found => Ok((found?.solutions() > 1).then_some(
            "the puzzle has several solutions; if it should have one, check its regions",
        )),
    }
}
