//! A count in portions, for workers that share no memory. Subtotals travel between them as text.

use num_bigint::BigUint;

use super::count;
use crate::base::Portion;
use crate::engines::colour_split::{self, Split, TWELFTHS};
use crate::engines::exact_cover;
use crate::engines::pieces::{Fraction, Settled};
use crate::model::{Error, Natural, Options, Problem, Square, Variant};

/// Enough to keep many workers busy to the end.
const BRANCHES: usize = 400;

impl Portion {
    /// Counts this portion of the solutions of `problem`, and gives its subtotal for
    /// [`Portion::add_up`]. `None` if the other portions have all the work.
    ///
    /// ```
    /// use queenside::queens::{Options, Portion, Problem};
    ///
    /// let (problem, mut subtotals) = (Problem::new(10), Vec::new());
    /// for index in 0..3 {
    ///     subtotals.extend(Portion::new(index, 3).unwrap().count(&problem, &Options::new())?);
    /// }
    /// assert_eq!(Portion::add_up(&problem, &subtotals)?, 724);
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`count`](count()), and for a method, a limit or unique solutions.
    pub fn count(self, problem: &Problem, options: &Options) -> Result<Option<String>, Error> {
        options.allow_only("a portion of a count", &[])?;
        let subtotal = match problem.variant() {
            Variant::Pieces => Settled::new(problem, options)?.count_portion(self)?,
            _ => Some(BigUint::from(self.twelfths(problem, options)?).into()),
        };
        Ok(subtotal.map(|Fraction { dividend, divisor }| format!("{dividend}/{divisor}")))
    }

    /// The number of solutions, from the subtotals of all portions.
    ///
    /// # Errors
    /// If they cannot be those of `problem`.
    pub fn add_up(problem: &Problem, subtotals: &[String]) -> Result<Natural, Error> {
        let disagree = || Error::FailedCheck { rule: "all portions divide a count alike" };
        let read = |text: &String| {
            let (dividend, divisor) = text.split_once('/')?;
            Some(Fraction { dividend: dividend.parse().ok()?, divisor: divisor.parse().ok()? })
        };
        let subtotals: Vec<_> =
            subtotals.iter().map(read).collect::<Option<_>>().ok_or_else(disagree)?;
        let divisor = subtotals.first().ok_or_else(disagree)?.divisor;
        if divisor == 0 || subtotals.iter().any(|subtotal| subtotal.divisor != divisor) {
            return Err(disagree());
        }
        let dividend = subtotals.iter().map(|subtotal| &subtotal.dividend).sum();
        let sum = Natural(Fraction { dividend, divisor }.whole()?);
        if !problem.is_n_queens() {
            return Ok(sum);
        }
        Ok(colour_split::from_twelfths(problem, sum.to_u128().ok_or_else(disagree)?)?.into())
    }

    /// The twelfths of a solution in some tasks of the colour split, or some branches of a search.
    fn twelfths(self, problem: &Problem, options: &Options) -> Result<u128, Error> {
        if problem.is_plain() {
            return colour_split::sum(
                &colour_split::tasks_of("counting", problem, options)?,
                self,
                options,
            );
        }
        if let Some(split) = Split::of(problem) {
            let search = exact_cover::forecast(problem, options.checked_simd()?, &options.control)?;
            if split.cost() < search {
                return colour_split::sum(&split.tasks(), self, options);
            }
        }
        let own = Vec::from_iter(self.of(branches(problem)?));
        let solutions = own.iter().enumerate().map(|(index, branch)| {
            let options = options.clone().control(options.control.part(index, own.len()));
            Ok(count(branch, &options)?.of_queens() * TWELFTHS)
        });
        solutions.sum()
    }
}

/// Problems that together have each solution once: the ways to fill the first few empty rows. A row
/// of a Star Battle has several stars, so that problem is its only branch.
fn branches(problem: &Problem) -> Result<Vec<Problem>, Error> {
    let (size, mut branches) = (problem.size(), vec![problem.clone()]);
    for row in (0..size).filter(|&row| problem.queens().iter().all(|queen| queen.row != row)) {
        if branches.len() >= BRANCHES || problem.stars() > 1 {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Kind;

    fn subtotals(problem: &Problem, portions: usize) -> Vec<String> {
        let portions = (0..portions).map(|index| Portion::new(index, portions).unwrap());
        portions.filter_map(|own| own.count(problem, &Options::new()).unwrap()).collect()
    }

    fn board(side: usize, army: &str) -> Problem {
        Problem::new(side).with_pieces(army.parse().unwrap()).unwrap()
    }

    #[test]
    fn portions_add_up_to_the_whole_count() {
        let corner = [Square::new(0, 0)];
        let given = [(Kind::Queen, Square::new(3, 5)), (Kind::Queen, Square::new(9, 2))];
        let over_half =
            Square::all(18).filter(|s| (5 * s.row + 3 * s.column.pow(2) + s.column) % 11 < 6);
        let stripes = Vec::from_iter((0..8).map(|row| [row; 8]));
        for (problem, is_divided) in [
            (board(16, "queen"), true),
            (board(15, "queen").with_blocked(corner).unwrap(), true),
            (board(11, "queen").with_given(given).unwrap(), true),
            (board(18, "queen").with_blocked(over_half).unwrap(), true),
            (board(13, "amazon"), true),
            (board(13, "queen").on_torus(true).unwrap(), true),
            (board(10, "queen=6"), true),
            (board(11, "queen=6").on_torus(true).unwrap(), true),
            (board(8, "king=most"), false),
            (board(7, "bishop"), false),
            (Problem::from_regions(&stripes).unwrap(), true),
            (Problem::from_regions(&stripes).unwrap().with_stars(2).unwrap(), false),
        ] {
            let (whole, subtotals) = (count(&problem, &Options::new()), subtotals(&problem, 3));
            assert_eq!(Portion::add_up(&problem, &subtotals), Ok(whole.unwrap().solutions()));
            let workers = subtotals.iter().filter(|own| !own.starts_with("0/")).count();
            assert_eq!(workers > 1, is_divided, "{problem}");
        }
    }

    #[test]
    fn subtotals_that_do_not_belong_together_are_refused() {
        let read = |texts: &[&str]| Vec::from_iter(texts.iter().map(ToString::to_string));
        assert_eq!(Portion::add_up(&board(5, "king"), &read(&["3/2", "5/2"])), Ok(4.into()));
        for wrong in [&["3/2", "4/2"][..], &["4/2", "4/1"], &["4/0"], &[]] {
            assert!(Portion::add_up(&board(5, "king"), &read(wrong)).is_err());
        }
        assert!(Portion::add_up(&board(8, "queen"), &read(&["1116/1"])).is_err());
    }
}
