//! For each square, the solutions that have a queen there.

use std::iter::repeat_n;

use super::count::Split;
use super::engine::{count, stream_as_found};
use super::symmetry::Symmetry;
use super::{Error, Method, Options, Problem, Square, total};
use crate::base::{Portion, memory};

/// The answer has a number for each square.
const MAX_SIZE: usize = 1000;

/// Roughly the nanoseconds that listing takes for each solution: of a plain board, of a puzzle.
const PLAIN_LISTING_COST: f64 = 80.0;
const PUZZLE_LISTING_COST: f64 = 900.0;

/// For each square, the number of solutions with a queen there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BySquare {
    solutions: u128,
    rows: Vec<Vec<u128>>,
}

impl BySquare {
    /// The number of all solutions. Each row and each column adds up to it, times the stars.
    pub fn solutions(&self) -> u128 {
        self.solutions
    }

    /// The counts, row by row from the top.
    pub fn rows(&self) -> &[Vec<u128>] {
        &self.rows
    }

    fn new(size: usize, solutions: u128) -> Result<Self, Error> {
        let rows = (0..size).map(|_| memory::zeroed(size)).collect::<Result<_, _>>()?;
        Ok(Self { solutions, rows })
    }

    fn checked(self, stars: usize) -> Result<Self, Error> {
        let in_rows = self.rows.iter().map(|row| row.iter().sum());
        let in_columns = (0..self.rows.len()).map(|i| self.rows.iter().map(|row| row[i]).sum());
        let agree =
            in_rows.chain(in_columns).all(|sum: u128| sum == self.solutions * stars as u128);
        total::require(agree, "each row and each column adds up to the total").map(|()| self)
    }
}

/// Counts, for each square, the solutions of `problem` that have a queen there.
///
/// ```
/// use queenside::queens::{self, Options, Problem};
///
/// let counts = queens::count_by_square(&Problem::new(8), &Options::new())?;
/// assert_eq!(counts.rows()[0], [4, 8, 16, 18, 18, 16, 8, 4]);
/// assert_eq!(counts.solutions(), 92);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// Above n = 1,000, with a [limit](Options::limit) or [unique](Options::unique) solutions, and
/// otherwise as for [`count`](count()).
pub fn count_by_square(problem: &Problem, options: &Options) -> Result<BySquare, Error> {
    let counts = count_portion_by_square(problem, Portion::WHOLE, options)?;
    counts.expect("the first portion has work").checked(problem.stars())
}

/// The counts of the squares in `portion`, and 0 for the rest. `None` if the first does it all.
///
/// # Errors
/// As for [`count_by_square`].
pub fn count_portion_by_square(
    problem: &Problem,
    portion: Portion,
    options: &Options,
) -> Result<Option<BySquare>, Error> {
    Error::unless_within("counting by square", problem.size(), MAX_SIZE)?;
    if options.unique || options.limit.is_some() {
        return Err(Error::AllSolutionsOnly("counting by square"));
    }
    let listed =
        |known| portion.is_first().then(|| by_listing(problem, options, known)).transpose();
    if options.method != Method::Tuned || Split::of(problem).is_none() {
        return listed(None);
    }
    let orbits = orbits(problem)?;
    let own = Vec::from_iter(portion.of(&orbits));
    let part = |index: usize| options.clone().control(options.control.part(index, own.len() + 1));
    let solutions = count(problem, &part(0))?.solutions();

    let splits = orbits.iter().filter_map(|orbit| Split::of(&orbit.with_queen));
    let listing_cost = if problem.is_plain() { PLAIN_LISTING_COST } else { PUZZLE_LISTING_COST };
    if solutions as f64 * listing_cost <= splits.map(|split| split.cost()).sum() {
        return listed(Some(solutions));
    }
    let mut counts = BySquare::new(problem.size(), solutions)?;
    portion.of(problem.queens()).for_each(|queen| counts.rows[queen.row][queen.column] = solutions);
    for (orbit, index) in own.iter().zip(1..) {
        let found = count(&orbit.with_queen, &part(index))?.solutions();
        orbit.squares.iter().for_each(|square| counts.rows[square.row][square.column] = found);
    }
    Ok(Some(counts))
}

/// The counts of all squares, from the total and the counts of each portion in reading order.
///
/// # Errors
/// If they do not add up.
#[cfg(any(test, feature = "playground"))]
pub fn add_up_by_square(
    problem: &Problem,
    solutions: u128,
    portions: &[Vec<u128>],
) -> Result<BySquare, Error> {
    let mut counts = BySquare::new(problem.size(), solutions)?;
    for portion in portions {
        counts.rows.iter_mut().flatten().zip(portion).for_each(|(sum, own)| *sum += own);
    }
    counts.checked(problem.stars())
}

/// Squares that the problem's symmetries exchange, and that therefore have one count.
struct Orbit {
    squares: Vec<Square>,
    /// The problem, with a queen given on the first of them.
    with_queen: Problem,
}

/// The orbits of all squares but those of given queens.
fn orbits(problem: &Problem) -> Result<Vec<Orbit>, Error> {
    let symmetries: Vec<_> = Symmetry::all().filter(|symmetry| symmetry.keeps(problem)).collect();
    let mut orbits = Vec::new();
    for first in Square::all(problem.size()).filter(|square| !problem.queens().contains(square)) {
        let squares: Vec<_> = symmetries.iter().map(|s| s.image(first, problem.size())).collect();
        if squares.iter().all(|&image| first <= image) {
            orbits.push(Orbit { squares, with_queen: problem.clone().with_queens([first])? });
        }
    }
    Ok(orbits)
}

/// Meets every solution. If their number is `known`, that stands as the total, to be checked.
fn by_listing(
    problem: &Problem,
    options: &Options,
    known: Option<u128>,
) -> Result<BySquare, Error> {
    let mut counts = BySquare::new(problem.size(), 0)?;
    if known != Some(0) {
        let add = |queens: Vec<u32>| {
            let rows = (0..problem.size()).flat_map(|row| repeat_n(row, problem.stars())).cycle();
            rows.zip(queens).for_each(|(row, column)| counts.rows[row][column as usize] += 1);
            Ok::<(), Error>(())
        };
        let listed = stream_as_found(problem, options, |batch| batch.columns().to_vec(), add)?;
        counts.solutions = known.unwrap_or(listed.solutions());
    }
    Ok(counts)
}

#[test]
fn counts_that_do_not_add_up_are_refused() {
    let counts = |rows: [[u128; 2]; 2]| BySquare { solutions: 3, rows: rows.map(Vec::from).into() };
    assert!(counts([[1, 2], [2, 1]]).checked(1).is_ok());
    for wrong in [[[1, 2], [1, 2]], [[1, 1], [2, 2]]] {
        assert!(matches!(counts(wrong).checked(1), Err(Error::FailedCheck { .. })));
    }
}

#[test]
fn portions_add_up_to_the_counts_by_square() {
    let (problem, options) = (Problem::new(9).with_queens([Square::new(2, 3)]), Options::new());
    let given = (0..3).map(|row| Square::new(row, 2 * row));
    for problem in
        [problem.unwrap(), Problem::new(15), Problem::new(17).with_queens(given).unwrap()]
    {
        let count = |i| count_portion_by_square(&problem, Portion::new(i, 3).unwrap(), &options);
        let portions =
            Vec::from_iter((0..3).filter_map(|i| Some(count(i).unwrap()?.rows.concat())));
        let whole = count_by_square(&problem, &options).unwrap();
        assert!(add_up_by_square(&problem, whole.solutions, &portions[1..]).is_err());
        assert_eq!(add_up_by_square(&problem, whole.solutions, &portions), Ok(whole));
    }
}
