//! Finds the most pieces of a kind that fit beside the others.
//!
//! Two searches share the time. One comes down from an upper bound, which is often the answer. The
//! other climbs from below, and so needs only one proof that a number does not fit.

use std::ops::Range;
use std::time::Duration;

use web_time::Instant;

use super::Finder;
use crate::engines::pieces::graph::Model;
use crate::engines::pieces::workers::Workers;
use crate::model::{Error, Pick, Problem};

/// A search for one number of pieces.
struct Trial {
    number: usize,
    problem: Problem,
    /// `None` if so many plainly do not fit.
    search: Option<(Model, Finder)>,
}

impl Trial {
    fn new(problem: &Problem, number: usize) -> Self {
        let problem = problem.with_most(number);
        let search = Model::of(&problem).map(|model| {
            let finder = Finder::new(&model, Pick::Any);
            (model, finder)
        });
        Self { number, problem, search }
    }

    /// Whether they fit, if one more round can tell.
    fn round(&mut self, workers: &Workers) -> Result<Option<bool>, Error> {
        let Some((model, finder)) = &mut self.search else { return Ok(Some(false)) };
        Ok(finder.round((&self.problem, model), workers)?.map(|found| found.is_some()))
    }
}

/// The greatest of the numbers `in_doubt` that fits in the place of `most`.
pub fn most(
    problem: &Problem,
    mut in_doubt: Range<usize>,
    workers: &Workers,
) -> Result<Option<usize>, Error> {
    let (mut fitting, mut stride) = (None, 1);
    // For the search that comes down, and then for the one that climbs.
    let (mut trials, mut spent) = ([None::<Trial>, None], [Duration::ZERO; 2]);
    while !in_doubt.is_empty() {
        workers.control.check()?;
        let (start, climbs) = (Instant::now(), spent[1] < spent[0] && in_doubt.len() > 1);
        let number = if climbs {
            (in_doubt.start + stride - 1).min(in_doubt.end - 2)
        } else {
            in_doubt.end - 1
        };
        let begun = trials.iter_mut().find_map(|trial| trial.take_if(|it| it.number == number));
        let mut trial = begun.unwrap_or_else(|| Trial::new(problem, number));
        match trial.round(workers)? {
            Some(true) => (fitting, in_doubt.start) = (Some(number), number + 1),
            Some(false) => in_doubt.end = number,
            None => trials[usize::from(climbs)] = Some(trial),
        }
        if climbs {
            stride = if fitting == Some(number) { 2 * stride } else { 1 };
        }
        spent[usize::from(climbs)] += start.elapsed();
    }
    Ok(fitting)
}
