//! From the numbers of all solutions to the count that was asked for.

use crate::engines::colour_split;
use crate::engines::pieces::Settled;
use crate::model::{Count, Error, Natural, Options, Problem};

/// The count that `options` ask for, given the number of `all` solutions.
pub fn from_all(problem: &Problem, all: Natural, options: &Options) -> Result<Count, Error> {
    match all.to_u128() {
        _ if !options.unique => Ok(Count::new(problem, all, None)),
        Some(all) if problem.is_plain() => {
            let kept = colour_split::kept_by_turns(problem.size(), options)?;
            let distinct = colour_split::distinct(problem.size(), all, kept)?;
            Ok(Count::new(problem, distinct.into(), None).with_turns(as_turns(kept)))
        }
        _ => Settled::new(problem, options)?.distinct(all.0),
    }
}

/// The count that `options` ask for, given the solutions with each number of pieces that fits.
pub fn from_numbers(
    problem: &Problem,
    totals: &[(usize, u128)],
    options: &Options,
) -> Result<Count, Error> {
    let Some(problems) = problem.by_number() else {
        return from_all(problem, totals.iter().map(|total| total.1).sum::<u128>().into(), options);
    };
    let line = |(number, problem)| {
        let all = totals.iter().find(|total| total.0 == number).map_or(0, |total| total.1);
        Ok((number, from_all(&problem, all.into(), options)?))
    };
    Ok(Count::of_range(problem, problems.map(line).collect::<Result<_, Error>>()?))
}

/// Adds the symmetric solutions to a count of unique ones that met them one by one.
pub fn with_turns(count: Count, problem: &Problem, options: &Options) -> Result<Count, Error> {
    if !options.unique || options.limit.is_some() {
        return Ok(count);
    }
    Ok(count.with_turns(as_turns(colour_split::kept_by_turns(problem.size(), options)?)))
}

fn as_turns(kept: [u128; 2]) -> [Option<Natural>; 2] {
    kept.map(|it| Some(it.into()))
}
