//! A portion of a count: some pieces of the colour split, or some branches of the search.

use super::count::{self, Split};
use super::{Error, Options, Problem, Square, puzzle};
use crate::base::Portion;

/// Enough to keep many workers busy to the end.
const BRANCHES: usize = 400;

/// The twelfths of a solution in `portion`, for [`count::from_twelfths`].
pub(crate) fn twelfths(
    problem: &Problem,
    portion: Portion,
    options: &Options,
) -> Result<u128, Error> {
    if problem.is_plain() {
        return count::sum(&count::pieces_of(problem, "counting")?, portion, options);
    }
    let search = puzzle::forecast(problem, options.checked_simd()?, &options.control)?;
    if let Some(split) = Split::of(problem).filter(|split| split.cost() < search) {
        return count::sum(&split.pieces(), portion, options);
    }
    let own = Vec::from_iter(portion.of(branches(problem)?));
    let solutions = own.iter().enumerate().map(|(index, branch)| {
        let options = options.clone().control(options.control.part(index, own.len()));
        Ok(super::count(branch, &options)?.solutions() * count::TWELFTHS)
    });
    solutions.sum()
}

/// Problems that together have each solution once: the ways to fill the first few empty rows.
fn branches(problem: &Problem) -> Result<Vec<Problem>, Error> {
    let (size, mut branches) = (problem.size(), vec![problem.clone()]);
    for row in (0..size).filter(|&row| problem.queens().iter().all(|queen| queen.row != row)) {
        if branches.len() >= BRANCHES {
            break;
        }
        let longer = branches.iter().flat_map(|branch| {
            (0..size).map(move |column| branch.clone().with_queens([Square::new(row, column)]))
        });
        branches = longer.collect::<Result<_, _>>()?;
        branches.retain(|branch| branch.contradiction().is_none());
    }
    Ok(branches)
}
