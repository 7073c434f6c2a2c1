//! What every number of solutions must satisfy. A count that does not is refused.

use crate::model::{Error, Problem, Symmetry};

/// `dividend / divisor`, if that is whole. `rule` says why it must be.
pub(crate) fn divided(dividend: u128, divisor: u128, rule: &'static str) -> Result<u128, Error> {
    require(dividend.is_multiple_of(divisor), rule).map(|()| dividend / divisor)
}

/// Gives `solutions` back, or fails if it cannot be the number of all solutions of `problem`.
pub(crate) fn checked(problem: &Problem, solutions: u128) -> Result<u128, Error> {
    let size = problem.size();
    let to_place = (size * problem.stars()).saturating_sub(problem.queens().len()) as u128;
    let orders = (1..=to_place).try_fold(1, u128::checked_mul).unwrap_or(u128::MAX);
    require(solutions <= orders, "there are no more solutions than orders of the columns")?;

    // No solution is its own mirror image, which would need every queen on the mirror's line.
    let has_mirror = || size > 1 && Symmetry::MIRRORS.iter().any(|mirror| mirror.keeps(problem));
    require(solutions.is_multiple_of(2) || !has_mirror(), "solutions come in mirror pairs")?;

    // A solution has eight images or four, or two if a quarter turn keeps it. Those last come in
    // sets of 2^(n/4), since each four queens can be mirrored alone. n = 6 and 7 have none.
    let comes_in_fours = problem.is_plain() && size >= 6;
    require(solutions.is_multiple_of(4) || !comes_in_fours, "solutions come in fours from n = 6")?;
    Ok(solutions)
}

pub(crate) fn require(holds: bool, rule: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::FailedCheck { rule }) }
}
