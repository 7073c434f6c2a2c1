//! A count in portions, for workers that share no memory.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use super::count::{self, Fraction};
use super::means::Means;
use super::{Error, Natural, Problem, settle};
use crate::base::Portion;
use crate::queens::count::from_twelfths;
use crate::queens::{self, Options};

/// What one portion adds to a count. It travels as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtotal(Fraction);

/// Counts `portion` of the solutions of `problem`. `None` if the others have all the work.
///
/// # Errors
/// As for [`count`](super::count()).
pub fn count_portion(
    problem: &Problem,
    portion: Portion,
    options: &Options,
) -> Result<Option<Subtotal>, Error> {
    if let Some(problem) = problem.for_queens() {
        let twelfths = queens::portions::twelfths(&problem, portion, options)?;
        return Ok(Some(Subtotal(BigUint::from(twelfths).into())));
    }
    let settled = settle(problem, options)?;
    let Some(model) = &settled.model else { return Ok(Some(Subtotal(BigUint::ZERO.into()))) };
    let means = Means { portion, ..settled.means };
    Ok(count::portion(&model.graph, &model.start, &means)?.map(Subtotal))
}

/// The number of solutions, from the subtotals of all portions.
///
/// # Errors
/// If they cannot be those of `problem`.
pub fn add_up(problem: &Problem, subtotals: &[Subtotal]) -> Result<Natural, Error> {
    let disagree = || queens::Error::FailedCheck { rule: "all portions divide a count alike" };
    let divisor = subtotals.first().ok_or_else(disagree)?.0.divisor;
    if divisor == 0 || subtotals.iter().any(|subtotal| subtotal.0.divisor != divisor) {
        return Err(disagree().into());
    }
    let dividend = subtotals.iter().map(|subtotal| &subtotal.0.dividend).sum();
    let sum = Natural(Fraction { dividend, divisor }.whole()?);
    match problem.for_queens() {
        Some(problem) => Ok(from_twelfths(&problem, sum.to_u128().ok_or_else(disagree)?)?.into()),
        None => Ok(sum),
    }
}

impl fmt::Display for Subtotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0.dividend, self.0.divisor)
    }
}

impl FromStr for Subtotal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(dividend, divisor): (&str, &str)| {
            Some(Fraction { dividend: dividend.parse().ok()?, divisor: divisor.parse().ok()? })
        };
        text.split_once('/').and_then(read).map(Self).ok_or("expected a subtotal")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pieces::Kind;
    use crate::queens::Square;

    fn subtotals(problem: &Problem, portions: usize) -> Vec<Subtotal> {
        let portions = (0..portions).map(|index| Portion::new(index, portions).unwrap());
        let counted =
            portions.filter_map(|own| count_portion(problem, own, &Options::new()).unwrap());
        counted.map(|subtotal| subtotal.to_string().parse().unwrap()).collect()
    }

    fn board(side: usize, army: &str) -> Problem {
        Problem::new(side, side, army.parse().unwrap()).unwrap()
    }

    #[test]
    fn portions_add_up_to_the_whole_count() {
        let corner = [Square::new(0, 0)];
        let given = [(Kind::Queen, Square::new(3, 5)), (Kind::Queen, Square::new(9, 2))];
        let over_half =
            Square::all(18).filter(|s| (5 * s.row + 3 * s.column.pow(2) + s.column) % 11 < 6);
        for (problem, is_divided) in [
            (board(16, "queen"), true),
            (board(15, "queen").with_blocked(corner).unwrap(), true),
            (board(11, "queen").with_given(given).unwrap(), true),
            (board(18, "queen").with_blocked(over_half).unwrap(), true),
            (board(13, "amazon"), true),
            (board(13, "queen").on_torus(true), true),
            (board(10, "queen=6"), true),
            (board(11, "queen=6").on_torus(true), true),
            (board(8, "king=most"), false),
            (board(7, "bishop"), false),
        ] {
            let (whole, subtotals) =
                (super::super::count(&problem, &Options::new()), subtotals(&problem, 3));
            assert_eq!(add_up(&problem, &subtotals).as_ref(), Ok(whole.unwrap().solutions()));
            let workers = subtotals.iter().filter(|own| own.0.dividend > BigUint::ZERO).count();
            assert_eq!(workers > 1, is_divided, "{problem}");
        }
    }

    #[test]
    fn subtotals_that_do_not_belong_together_are_refused() {
        let read = |texts: &[&str]| Vec::from_iter(texts.iter().map(|text| text.parse().unwrap()));
        assert_eq!(add_up(&board(5, "king"), &read(&["3/2", "5/2"])), Ok(4.into()));
        for wrong in [&["3/2", "4/2"][..], &["4/2", "4/1"], &["4/0"], &[]] {
            assert!(add_up(&board(5, "king"), &read(wrong)).is_err());
        }
        assert!(add_up(&board(8, "queen"), &read(&["1116/1"])).is_err());
    }
}
