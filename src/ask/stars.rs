//! How many stars does a puzzle mean, if it states none?

use super::count;
use crate::base::Control;
use crate::engines::learning::Search;
use crate::model::{Error, Options, Problem, region_sizes};

/// Published puzzles end at 25 × 25. On larger boards the searches could take minutes.
pub(super) const MAX_EXAMINED_SIZE: usize = 32;
/// The dead ends after which a number of stars is left undecided. It is several times what the
/// hardest published puzzle takes.
const MAX_STEPS: u64 = 300_000;
const QUICK_STEPS: u64 = 1000;

/// Refuses a region puzzle whose text states no stars, if it has several solutions with one star
/// and exactly one with more.
pub fn require_stars(problem: &Problem, control: &Control) -> Result<(), Error> {
    if !problem.has_assumed_stars() || problem.size() > MAX_EXAMINED_SIZE {
        return Ok(());
    }
    for stars in 2..=most_stars(problem) {
        let mut search = Search::new(&problem.clone().with_stars(stars)?.rules()?)?;
        // Most puzzles for one star fail at once with two, and are spared the count.
        let is_solved = search.advance_within(QUICK_STEPS, control)?;
        let options = Options::new().threads(1).limit(2).control(control.clone());
        if is_solved == Some(false)
            || stars == 2 && count(&problem.clone().with_stars(1)?, &options)?.solutions() < 2
            || is_solved.is_none() && search.advance_within(MAX_STEPS, control)? != Some(true)
        {
            break;
        } else if search.advance_within(MAX_STEPS, control)? == Some(false) {
            return Err(Error::UnstatedStars(stars));
        }
    }
    Ok(())
}

/// What a search has shown of a puzzle that it has not proved unsolvable.
#[derive(Clone, Copy, PartialEq)]
pub enum Solutions {
    One,
    SeveralOrUndecided,
}

/// The numbers of stars that may give a puzzle solutions, up to the first that gives exactly one.
pub fn solvable_stars(problem: &Problem) -> Result<Vec<(usize, Solutions)>, Error> {
    let (mut found, control) = (Vec::new(), &Control::new());
    for stars in 1..=most_stars(problem) {
        let mut search = Search::new(&problem.clone().with_stars(stars)?.rules()?)?;
        match search.advance_within(MAX_STEPS, control)? {
            Some(false) => {}
            Some(true) if search.advance_within(MAX_STEPS, control)? == Some(false) => {
                found.push((stars, Solutions::One));
                break;
            }
            _ => found.push((stars, Solutions::SeveralOrUndecided)),
        }
    }
    Ok(found)
}

/// Stars do not touch, so k of them in each row need a board of 4k.
fn most_stars(problem: &Problem) -> usize {
    region_sizes(&problem.regions, problem.size()).into_iter().fold(problem.size() / 4, usize::min)
}
