//! A problem as a formula for SAT solvers, in DIMACS CNF.

use std::io::{BufWriter, Write};

use super::WriteError;
use crate::base::Stopped;
use crate::base::words::capitalised;
use crate::queens::{self, Problem, Square};
use crate::rules::{Quota, Rules};

/// Up to this many squares, "at most one" is a clause for each pair. Longer lines get a ladder
/// of helper variables, which keeps the formula linear in the size of the board.
const MAX_PAIRWISE: usize = 32;

/// Writes `problem` for a SAT solver. Variable `row * n + column + 1` is true where a queen
/// stands. The formula has exactly one model for each solution.
///
/// ```
/// use queenside::formats::queens::write_dimacs;
/// use queenside::queens::Problem;
///
/// let mut text = Vec::new();
/// write_dimacs(&Problem::new(1), &mut text)?;
/// assert!(text.ends_with(b"p cnf 1 2\n1 0\n1 0\n"));
/// # Ok::<(), queenside::formats::queens::WriteError>(())
/// ```
///
/// # Errors
/// If the board is over the limit for puzzles, or `out` fails.
pub fn write_dimacs(problem: &Problem, out: impl Write) -> Result<(), WriteError> {
    problem.fits_a_puzzle()?;
    let (size, noun, title) = (problem.size(), problem.noun(), capitalised(problem.noun()));
    let comments = [
        format!("{title}s on a board of n = {size}, with rows and columns counted from 0."),
        format!("Variable row * {size} + column + 1 is true where a {noun} stands."),
    ];
    write_rules(&problem.rules()?, &comments, out)
}

/// Writes any rules, under lines of `comments`.
pub(crate) fn write_rules(rules: &Rules, comments: &[String], out: impl Write) -> Emitted {
    // The header needs the totals, so the formula is made twice and never held.
    let (mut clauses, mut out) = (0_u64, BufWriter::new(out));
    let variables = encode(rules, |_| {
        clauses += 1;
        Ok(())
    })?;
    comments.iter().try_for_each(|comment| writeln!(out, "c {comment}"))?;
    writeln!(out, "p cnf {variables} {clauses}")?;
    encode(rules, |clause| {
        for &literal in clause {
            out.write_all(itoa::Buffer::new().format(literal).as_bytes())?;
            out.write_all(b" ")?;
        }
        Ok(out.write_all(b"0\n")?)
    })?;
    Ok(out.flush()?)
}

/// The number of variables in the formula of a plain board: the squares, and a ladder for each long
/// row, column and diagonal.
pub(super) fn plain_variables(size: usize) -> usize {
    let rungs = |length: usize| if length > MAX_PAIRWISE { length - 1 } else { 0 };
    let short_diagonals: usize = (1..size).map(rungs).sum();
    size * size + (2 * size + 2) * rungs(size) + 4 * short_diagonals
}

/// The same for a Star Battle, at most: a counter for each row, column and region.
pub(super) fn star_variables(size: usize, stars: usize) -> usize {
    size * size * (1 + 3 * stars)
}

/// Stands for a rung that there is not.
const NONE: i32 = 0;

type Emitted = Result<(), WriteError>;

/// Hands each clause to `emit`, and returns the number of variables.
fn encode(rules: &Rules, emit: impl FnMut(&[i32]) -> Emitted) -> Result<i32, WriteError> {
    let mut formula = Formula { rules, emit, variables: rules.squares() as i32 };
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
    Ok(formula.variables)
}

struct Formula<'a, F> {
    rules: &'a Rules,
    emit: F,
    variables: i32,
}

impl<F: FnMut(&[i32]) -> Emitted> Formula<'_, F> {
    fn add(&mut self, clause: &[i32]) -> Emitted {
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
    fn rung(&mut self, same: i32, lower: i32, square: i32) -> Result<i32, WriteError> {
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

impl From<Stopped> for WriteError {
    fn from(stopped: Stopped) -> Self {
        queens::Error::from(stopped).into()
    }
}
