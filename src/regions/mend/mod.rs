//! Mends a region puzzle: finds the fewest squares that must change their region, so that it has
//! exactly one solution and every region is connected.
//!
//! | File | Job |
//! |---|---|
//! | `layout` | The regions as sets of squares, and the moves made so far |
//! | `effort` | The limit on work |
//! | `diagnosis` | What is wrong with the puzzle |
//! | `placements` | The solutions after some moves |
//! | `exact` | Every mend of a given size |
//! | `beam` | Some mend, where the exact search runs out of effort |
//! | `offer` | A mend for the author, verified and graded |

mod beam;
mod diagnosis;
mod effort;
mod exact;
mod layout;
mod offer;
mod placements;

use std::fmt;

pub use diagnosis::{Diagnosis, diagnose};
pub use offer::Mend;

use crate::base::Control;
use crate::base::words::{counted, in_thousands};
use crate::model::{Error, Options, Problem};
use beam::Beam;
use effort::{Effort, unless_spent};
use exact::Exact;
use layout::{Layout, Move};
use placements::Placements;

/// The count stops here, and a puzzle with so many solutions is not mended.
const MAX_SOLUTIONS: usize = 100_000;
/// The effort of the two searches. Two changes on a 10 × 10 board take a small part of the first.
const EXACT_STEPS: usize = 3_000_000;
const BEAM_STEPS: usize = 5_000_000;

/// The ways to mend a puzzle, all with the same number of changes. It displays as a sentence that
/// tells that number, and whether it is proved to be the smallest.
#[derive(Clone, Debug)]
pub struct Mending {
    diagnosis: Diagnosis,
    found: Vec<Vec<Move>>,
    /// No mend has fewer changes than this.
    least: usize,
    is_exhaustive: bool,
    control: Control,
}

impl Mending {
    /// What is wrong with the puzzle.
    pub fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }

    /// The mends, in reading order of their changes. Each is verified and graded as it is asked
    /// for. A sound puzzle has one, with no changes. There is none if no regions could do.
    pub fn offers(&self) -> impl ExactSizeIterator<Item = Result<Mend, Error>> {
        self.found.iter().map(|moves| Mend::verified(self, moves))
    }

    /// Whether the offers are all the smallest mends that there are.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Tries one change, then two and so on. The beam search starts once the effort is spent.
    fn search(&mut self, problem: &Problem, control: &Control) -> Result<(), Error> {
        let (layout, mut placements) = (Layout::new(problem), Placements::new(problem)?);
        let mut effort = Effort { steps: EXACT_STEPS, control };
        if unless_spent(placements.exist(&mut effort))? == Some(false) {
            return Ok(());
        }
        let squares = layout.movable.len();
        let mut exact = Exact { layout, placements: &mut placements, effort, found: Vec::new() };
        while self.is_exhaustive && exact.found.is_empty() && self.least < squares {
            self.least += 1;
            self.is_exhaustive = unless_spent(exact.search(self.least))?.is_some();
        }
        self.found = exact.found;
        self.found.sort_unstable();
        if self.found.is_empty() && !self.is_exhaustive {
            let mut beam = Beam { problem, effort: Effort { steps: BEAM_STEPS, control } };
            let found = unless_spent(beam.search(&placements))?.filter(|found| !found.is_empty());
            self.found = found.ok_or_else(|| {
                Error::Unsupported(format!(
                    "found no mend within the limit on work; it takes at least {}",
                    counted(self.least, "change")
                ))
            })?;
        }
        Ok(())
    }
}

impl fmt::Display for Mending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(size) = self.found.first().map(Vec::len) else {
            return f.write_str("No change of regions can leave exactly one solution.");
        };
        let (changes, ways) = (counted(size, "change"), counted(self.found.len(), "way"));
        match size {
            0 => f.write_str("It needs no change."),
            _ if self.is_exhaustive => write!(f, "It takes {changes} to mend it, in {ways}."),
            _ if size == self.least => {
                write!(f, "It takes {changes} to mend it, in at least {ways}.")
            }
            _ => write!(
                f,
                "{changes} mend it. That is not proved smallest, but it takes at least {}.",
                self.least
            ),
        }
    }
}

/// Finds the fewest squares of a region puzzle that must change their region, so that it has
/// exactly one solution and every region is connected. If the proof takes too much work, it finds
/// mends that are not [proved smallest](Mend::is_smallest). It uses one thread.
///
/// ```
/// use queenside::queens::Options;
///
/// let puzzle = "ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE".parse()?;
/// let mending = queenside::regions::mend(&puzzle, &Options::new())?;
/// assert_eq!(mending.diagnosis().solutions(), 3);
/// let offers = mending.offers().collect::<Result<Vec<_>, _>>()?;
/// assert!(offers.iter().any(|offer| offer.to_string().starts_with("Move r3c2 to B.")));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If the puzzle has 100,000 solutions or more, or no mend is found within the limit on work, and
/// otherwise as for [`diagnose`].
pub fn mend(problem: &Problem, options: &Options) -> Result<Mending, Error> {
    let (diagnosis, control) = (diagnose(problem, options)?, options.control.clone());
    let mut mending =
        Mending { diagnosis, found: Vec::new(), least: 0, is_exhaustive: true, control };
    if mending.diagnosis.is_sound() {
        mending.found.push(Vec::new());
    } else if mending.diagnosis.is_complete() {
        mending.search(problem, &options.control)?;
    } else {
        return Err(Error::Unsupported(format!(
            "the count stopped at {}, and only a puzzle with a full count of under {} is mended; \
             make some regions smaller, or state the stars if it has several",
            counted(mending.diagnosis.solutions(), "solution"),
            in_thousands(MAX_SOLUTIONS)
        )));
    }
    Ok(mending)
}
