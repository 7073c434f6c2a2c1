//! Problems with several stars in a row. They go to the search that takes any rules, but for the
//! counts that `two` does faster.

mod two;

use std::ops::ControlFlow;

use super::list::Batch;
use super::{Count, Options, Placement, Problem};
use crate::random::Random;
use crate::rules::{self, Search};
use crate::{Control, Stopped};

pub fn count(problem: &Problem, options: &Options) -> Result<Count, Stopped> {
    let (rules, limit) = (problem.rules()?, options.limit.unwrap_or(u128::MAX));
    let found = match two::Counter::of(&rules) {
        Some(counter) => counter.count(limit, &options.control)?,
        None => Search::new(&rules)?.count(limit, &options.control)?,
    };
    Ok(Count::up_to(options.limit, found))
}

/// Some solution. Each seed finds its own, and the same one every time.
pub fn any(
    problem: &Problem,
    seed: Option<u64>,
    control: &Control,
) -> Result<Option<Placement>, Stopped> {
    let mut search = Search::new(&problem.rules()?)?;
    if let Some(seed) = seed {
        search = search.shuffled(&mut Random::new(seed));
    }
    let is_found = search.advance(control)?;
    Ok(is_found.then(|| Placement::from_squares(&search.solution(), problem.stars())))
}

/// The solutions one by one, in lexicographic order.
pub fn placements(
    problem: &Problem,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Placement, Stopped>> + Send + use<>, Stopped> {
    let (stars, batches) =
        (problem.stars(), rules::in_order(problem.rules()?, options.control.clone()));
    Ok(batches.flat_map(move |batch| {
        let (stop, found) = (batch.as_ref().err().copied().map(Err), batch.unwrap_or_default());
        found
            .into_iter()
            .map(move |squares| Ok(Placement::from_squares(&squares, stars)))
            .chain(stop)
    }))
}

/// Hands the solutions to `take` in batches, each with its encoding.
pub fn in_order<T>(
    problem: &Problem,
    options: &Options,
    encode: impl Fn(&Batch) -> T,
    mut take: impl FnMut(Batch, T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    for found in rules::in_order(problem.rules()?, options.control.clone()) {
        let found = found?;
        let columns = found.iter().flatten().map(|square| square.column as u32).collect();
        let batch = Batch::from_columns(problem.size() * problem.stars(), found.len(), columns);
        let encoded = encode(&batch);
        if take(batch, encoded).is_break() {
            break;
        }
    }
    Ok(())
}
