//! Problems with several stars in a row. They go to the `learning` engine, except for the counts
//! that `two` does faster.

mod two;

use super::learning;
use super::listing::Batch;
use crate::base::{Control, Random, Stopped};
use crate::engines::learning::Search;
use crate::model::{Options, Problem, Solution, Square};

pub fn count(problem: &Problem, options: &Options) -> Result<u128, Stopped> {
    let (rules, limit) = (problem.rules()?, options.limit.unwrap_or(u128::MAX));
    match two::TwoStarCounter::of(&rules) {
        Some(counter) => counter.count(limit, &options.control),
        None => Search::new(&rules)?.count(limit, &options.control),
    }
}

/// Some solution. Each seed finds its own, and the same one every time.
pub fn any(
    problem: &Problem,
    seed: Option<u64>,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let mut search = Search::new(&problem.rules()?)?;
    if let Some(seed) = seed {
        search = search.shuffled(&mut Random::new(seed));
    }
    let is_found = search.advance(control)?;
    let found = is_found.then(|| Solution::from_columns(columns(&search.solution())));
    Ok(found.map(|found| found.with_stars(problem.stars())))
}

/// The solutions one by one, in lexicographic order.
pub fn solutions(
    problem: &Problem,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Solution, Stopped>> + Send + use<>, Stopped> {
    let (stars, found) = (problem.stars(), batches(problem, options)?.flat_map(Batch::one_by_one));
    Ok(found.map(move |found| Ok(found?.with_stars(stars))))
}

/// The solutions in batches, in lexicographic order.
pub fn batches(
    problem: &Problem,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Batch, Stopped>> + Send + use<>, Stopped> {
    let length = problem.size() * problem.stars();
    Ok(learning::in_order(problem.rules()?, options.control.clone()).map(move |found| {
        found.map(|found| Batch::from_columns(length, found.len(), columns(found.iter().flatten())))
    }))
}

fn columns<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Vec<u32> {
    squares.into_iter().map(|square| square.column as u32).collect()
}
