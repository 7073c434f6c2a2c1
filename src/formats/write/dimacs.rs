//! A problem as a formula for SAT solvers, in DIMACS CNF.

use std::io::{BufWriter, Write};

use crate::ask;
use crate::base::Control;
use crate::base::words::capitalised;
use crate::model::{Error, Options, Problem, Square};
use crate::rules::{Quota, Rules};

/// Up to this many squares, "at most one" is a clause for each pair. Longer lines get a ladder
/// of helper variables, which keeps the formula linear in the size of the board.
const MAX_PAIRWISE: usize = 32;

const CLAUSES_BETWEEN_CHECKS: u64 = 1 << 16;

/// Writes `problem` for a SAT solver. The formula has exactly one model for each solution.
///
/// Variable `(k * height + row) * width + column + 1` is true where a piece of the army's kind k
/// stands, all counted from 0. For queens, that is `row * n + column + 1`.
///
/// ```
/// use queenside::queens::{Options, Problem};
///
/// let mut text = Vec::new();
/// queenside::formats::write_dimacs(&Problem::new(1), &Options::new(), &mut text)?;
/// assert!(text.ends_with(b"p cnf 1 2\n1 0\n1 0\n"));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If the board is over the limit for puzzles, an option is set that only a count, a list or a
/// solution takes, `out` fails, or the job is stopped.
pub fn write_dimacs(problem: &Problem, options: &Options, out: impl Write) -> Result<(), Error> {
    options.allow_only("an export", &[])?;
    problem.require_puzzle_size()?;
    ask::require_stars(problem, &options.control)?;
    let problem = &ask::settled(problem, options)?;
    let rules = &problem.rules()?;
    // The header needs the totals, so the formula is made twice and never held.
    let (variables, clauses) = encode(rules, &options.control, |_| Ok(()))?;
    let mut out = BufWriter::new(out);
    comments(problem).iter().try_for_each(|comment| writeln!(out, "c {comment}"))?;
    writeln!(out, "p cnf {variables} {clauses}")?;
    encode(rules, &options.control, |clause| {
        for &literal in clause {
            out.write_all(itoa::Buffer::new().format(literal).as_bytes())?;
            out.write_all(b" ")?;
        }
        Ok(out.write_all(b"0\n")?)
    })?;
    Ok(out.flush()?)
}

fn comments(problem: &Problem) -> Vec<String> {
    let (width, noun) = (problem.width(), problem.noun());
    let title =
        |what: &str| format!("{}, with rows and columns counted from 0.", capitalised(what));
    if problem.is_n_queens() {
        let variables =
            format!("Variable row * {width} + column + 1 is true where a {noun} stands.");
        return vec![title(&format!("{noun}s on a board of n = {width}")), variables];
    }
    let variables = problem.army().kinds().enumerate().map(|(layer, kind)| {
        let first = layer * problem.shape().area() + 1;
        format!("Variable row * {width} + column + {first} is true for the {kind}s.")
    });
    [title(&problem.to_string())].into_iter().chain(variables).collect()
}

/// The number of variables in the formula of a plain board: the squares, and a ladder for each long
/// row, column and diagonal.
pub fn plain_variables(size: usize) -> usize {
    let rungs = |length: usize| if length > MAX_PAIRWISE { length - 1 } else { 0 };
    let short_diagonals: usize = (1..size).map(rungs).sum();
    size * size + (2 * size + 2) * rungs(size) + 4 * short_diagonals
}

/// The most variables in the formula of a Star Battle: the squares, and a counter for each row,
/// column and region.
pub fn star_variables(size: usize, stars: usize) -> usize {
    size * size * (1 + 3 * stars)
}

/// Stands for a rung that there is not.
const NONE: i32 = 0;

type Emitted = Result<(), Error>;

/// Hands each clause to `emit`, and returns the numbers of variables and of clauses.
fn encode(
    rules: &Rules,
    control: &Control,
    emit: impl FnMut(&[i32]) -> Emitted,
) -> Result<(i32, u64), Error> {
    let mut formula =
        Formula { rules, control, emit, variables: rules.squares() as i32, clauses: 0 };
    for &given in &rules.given {
        formula.add(&[formula.variable(given)])?;
    }
    for index in rules.closed.iter() {
        formula.add(&[-formula.variable(rules.square(index))])?;
    }
    // Rows take turns with columns, and rising diagonals with falling ones.
    for families in rules.quotas.chunks(2) {
        rules.try_each_group(families, |group, squares| formula.require(group.quota, squares))?;
    }
    for (quota, squares) in &rules.groups {
        formula.require(*quota, squares)?;
    }
    for pair in rules.pairs().filter(|&pair| !rules.share_a_line(pair)) {
        formula.require(Quota::AtMost(1), &pair)?;
    }
    Ok((formula.variables, formula.clauses))
}

struct Formula<'a, F> {
    rules: &'a Rules,
    control: &'a Control,
    emit: F,
    variables: i32,
    clauses: u64,
}

impl<F: FnMut(&[i32]) -> Emitted> Formula<'_, F> {
    fn add(&mut self, clause: &[i32]) -> Emitted {
        self.clauses += 1;
        if self.clauses.is_multiple_of(CLAUSES_BETWEEN_CHECKS) {
            self.control.check()?;
        }
        (self.emit)(clause)
    }

    fn variable(&self, square: Square) -> i32 {
        (self.rules.index(square) + 1) as i32
    }

    fn helper(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn require(&mut self, quota: Quota, squares: &[Square]) -> Emitted {
        let variables = |only_open: bool| {
            let kept = squares.iter().filter(|&&square| !only_open || self.rules.is_open(square));
            Vec::from_iter(kept.map(|&square| self.variable(square)))
        };
        let open = variables(true);
        match quota {
            Quota::Exactly(1) if !squares.is_empty() => {
                self.add(&variables(false)).and_then(|()| self.at_most_one(&open))
            }
            Quota::AtMost(1) => self.at_most_one(&open),
            _ => self.counter(quota, &variables(false)),
        }
    }

    fn at_most_one(&mut self, queens: &[i32]) -> Emitted {
        if queens.len() <= MAX_PAIRWISE {
            for (index, &queen) in queens.iter().enumerate() {
                queens[..index].iter().try_for_each(|&other| self.add(&[-other, -queen]))?;
            }
            return Ok(());
        }
        self.counter(Quota::AtMost(1), queens)
    }

    /// The sequential counter of Sinz. Rung j is true exactly if the squares so far have more than
    /// j pieces, so the pieces determine every rung.
    fn counter(&mut self, quota: Quota, squares: &[i32]) -> Emitted {
        let (most, mut rungs) = (quota.most(), vec![NONE; quota.most()]);
        for (count, &square) in squares.iter().enumerate() {
            if count >= most {
                self.add_present([-rungs.last().unwrap_or(&NONE), -square, NONE])?;
            }
            for height in (0..most.min(count + 1)).rev() {
                let lower = height.checked_sub(1).map_or(NONE, |lower| rungs[lower]);
                rungs[height] = self.rung(rungs[height], lower, square)?;
            }
        }
        match quota.least().checked_sub(1).map(|height| rungs[height]) {
            None => Ok(()),
            // Too few squares. Not every solver takes an empty clause.
            Some(NONE) => {
                self.variables = self.variables.max(1);
                self.add(&[1]).and_then(|()| self.add(&[-1]))
            }
            Some(rung) => self.add(&[rung]),
        }
    }

    /// A rung after one more square: the `same` one was true, or the square lifts the `lower` one.
    fn rung(&mut self, same: i32, lower: i32, square: i32) -> Result<i32, Error> {
        if same == NONE && lower == NONE {
            return Ok(square);
        }
        let rung = self.helper();
        if same != NONE {
            self.add(&[-same, rung])?;
        }
        self.add_present([-lower, -square, rung])?;
        self.add_present([same, square, -rung])?;
        if lower != NONE {
            self.add(&[lower, -rung])?;
        }
        Ok(rung)
    }

    fn add_present(&mut self, mut clause: [i32; 3]) -> Emitted {
        clause.sort_by_key(|&literal| literal == NONE);
        self.add(&clause[..clause.partition_point(|&literal| literal != NONE)])
    }
}
