//! For each square, the solutions that have a queen there.

use std::fmt;
use std::iter::repeat_n;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::count;
use super::engine::Engine;
use super::list::each_batch;
use crate::base::{Portion, memory};
use crate::engines::colour_split::Split;
use crate::engines::total;
use crate::model::{Error, Method, Options, Problem, Setting, Square, Symmetry};

const JOB: &str = "counting by square";
/// The answer has a number for each square.
const MAX_SIZE: usize = 1000;

/// Roughly the nanoseconds that listing takes for each solution: of a plain board, of a puzzle.
const PLAIN_LISTING_COST: f64 = 80.0;
const PUZZLE_LISTING_COST: f64 = 900.0;

/// For each square, the number of solutions with a queen there. It displays as a line for each row,
/// and serialises as `{"n":4,"by_square":[["0","1","1","0"],…]}`.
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

    fn digits(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(u128::to_string).collect())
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

impl fmt::Display for BySquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.digits().map(|row| row.join(" "))).join("\n"))
    }
}

impl Serialize for BySquare {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json!({"n": self.rows.len(), "by_square": Vec::from_iter(self.digits())}).serialize(json)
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
/// For other pieces or boards, above n = 1,000, with a [limit](Options::limit) or
/// [unique](Options::unique) solutions, and otherwise as for [`count`](count()).
pub fn count_by_square(problem: &Problem, options: &Options) -> Result<BySquare, Error> {
    let counts = of_portion(problem, Portion::WHOLE, options)?;
    counts.expect("the first portion has work").checked(problem.stars())
}

/// The counts of the squares in `portion`, and 0 for the rest. `None` if the first does it all.
fn of_portion(
    problem: &Problem,
    portion: Portion,
    options: &Options,
) -> Result<Option<BySquare>, Error> {
    Error::unless_within(JOB, problem.size(), MAX_SIZE)?;
    problem.require_n_queens(JOB)?;
    options.allow_only(JOB, &[Setting::Method])?;
    super::require_stars(problem, &options.control)?;
    let listed =
        |known| portion.is_first().then(|| by_listing(problem, options, known)).transpose();
    if options.method != Method::Tuned || Split::of(problem).is_none() {
        return listed(None);
    }
    let orbits = orbits(problem)?;
    let own = Vec::from_iter(portion.of(&orbits));
    let part = |index: usize| options.clone().control(options.control.part(index, own.len() + 1));
    let solutions = count(problem, &part(0))?.of_queens();

    let splits = orbits.iter().filter_map(|orbit| Split::of(&orbit.with_queen));
    let listing_cost = if problem.is_plain() { PLAIN_LISTING_COST } else { PUZZLE_LISTING_COST };
    if solutions as f64 * listing_cost <= splits.map(|split| split.cost()).sum() {
        return listed(Some(solutions));
    }
    let mut counts = BySquare::new(problem.size(), solutions)?;
    portion.of(problem.queens()).for_each(|queen| counts.rows[queen.row][queen.column] = solutions);
    for (orbit, index) in own.iter().zip(1..) {
        let found = count(&orbit.with_queen, &part(index))?.of_queens();
        orbit.squares.iter().for_each(|square| counts.rows[square.row][square.column] = found);
    }
    Ok(Some(counts))
}

impl Portion {
    /// Counts by square in this portion, and gives its subtotals for [`Portion::add_up_by_square`].
    /// `None` if the first portion has all the work.
    ///
    /// # Errors
    /// As for [`count_by_square`].
    pub fn count_by_square(
        self,
        problem: &Problem,
        options: &Options,
    ) -> Result<Option<String>, Error> {
        Ok(of_portion(problem, self, options)?.map(|own| format!("{}\n{own}", own.solutions)))
    }

    /// The counts of all squares, from the subtotals of all portions.
    ///
    /// # Errors
    /// If they do not add up.
    pub fn add_up_by_square(problem: &Problem, subtotals: &[String]) -> Result<BySquare, Error> {
        Error::unless_within(JOB, problem.size(), MAX_SIZE)?;
        total::require(!subtotals.is_empty(), "the first portion has work")?;
        let mut counts = BySquare::new(problem.size(), 0)?;
        for subtotal in subtotals {
            // Each starts with the number of all solutions.
            let mut numbers = subtotal.split_whitespace().map_while(|number| number.parse().ok());
            counts.solutions = numbers.next().unwrap_or(1);
            let sums = counts.rows.iter_mut().flatten().zip(numbers);
            sums.for_each(|(sum, own)| *sum = sum.saturating_add(own));
        }
        counts.checked(problem.stars())
    }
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
            Ok(())
        };
        let engine = Engine::choose(JOB, problem, options)?;
        let listed = each_batch(engine, problem, options, |batch| batch.columns().to_vec(), add)?;
        counts.solutions = known.unwrap_or(listed.of_queens());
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
        let count = |index| Portion::new(index, 3).unwrap().count_by_square(&problem, &options);
        let portions = Vec::from_iter((0..3).filter_map(|index| count(index).unwrap()));
        assert!(Portion::add_up_by_square(&problem, &portions[1..]).is_err());
        assert_eq!(
            Portion::add_up_by_square(&problem, &portions),
            count_by_square(&problem, &options)
        );
    }
}
