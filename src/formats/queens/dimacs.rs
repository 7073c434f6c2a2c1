//! A problem as a formula for SAT solvers, in DIMACS CNF.

use std::io::{self, BufWriter, Write};

use super::WriteError;
use crate::queens::{Diagonal, Problem, Square};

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
    // The header needs the totals, so the formula is made twice and never held.
    let mut clauses = 0_u64;
    let variables = encode(problem, |_| {
        clauses += 1;
        Ok(())
    })?;
    let (size, mut out) = (problem.size(), BufWriter::new(out));
    writeln!(out, "c Queens on a board of n = {size}, with rows and columns counted from 0.")?;
    writeln!(out, "c Variable row * {size} + column + 1 is true where a queen stands.")?;
    writeln!(out, "p cnf {variables} {clauses}")?;
    encode(problem, |clause| {
        for &literal in clause {
            out.write_all(itoa::Buffer::new().format(literal).as_bytes())?;
            out.write_all(b" ")?;
        }
        out.write_all(b"0\n")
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

/// Hands each clause to `emit`, and returns the number of variables.
fn encode(problem: &Problem, emit: impl FnMut(&[i32]) -> io::Result<()>) -> io::Result<i32> {
    let size = problem.size();
    let mut formula = Formula { problem, emit, variables: (size * size) as i32 };
    let board = || (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
    for &queen in problem.queens() {
        formula.add(&[formula.variable(queen)])?;
    }
    for square in board().filter(|&square| problem.is_blocked(square)) {
        formula.add(&[-formula.variable(square)])?;
    }
    for line in 0..size {
        formula.exactly_one((0..size).map(|column| Square::new(line, column)))?;
        formula.exactly_one((0..size).map(|row| Square::new(row, line)))?;
    }
    let diagonals = (0..2 * size).flat_map(|n| [Diagonal::Rising(n), Diagonal::Falling(n)]);
    if problem.has_regions() {
        let mut regions = vec![Vec::new(); size];
        for (square, region) in board().filter_map(|s| Some((s, problem.region(s)?))) {
            regions[region].push(square);
        }
        regions.into_iter().try_for_each(|region| formula.exactly_one(region.into_iter()))?;
        // Rows and columns already keep queens from sharing an edge, which leaves the corners.
        for diagonal in diagonals {
            for (above, below) in diagonal.squares(size).zip(diagonal.squares(size).skip(1)) {
                formula.at_most_one([above, below].into_iter())?;
            }
        }
    } else {
        for diagonal in diagonals {
            formula.at_most_one(diagonal.squares(size))?;
        }
    }
    Ok(formula.variables)
}

struct Formula<'a, F> {
    problem: &'a Problem,
    emit: F,
    variables: i32,
}

impl<F: FnMut(&[i32]) -> io::Result<()>> Formula<'_, F> {
    fn add(&mut self, clause: &[i32]) -> io::Result<()> {
        (self.emit)(clause)
    }

    fn variable(&self, square: Square) -> i32 {
        (square.row * self.problem.size() + square.column + 1) as i32
    }

    fn exactly_one(&mut self, squares: impl Iterator<Item = Square> + Clone) -> io::Result<()> {
        self.add(&squares.clone().map(|square| self.variable(square)).collect::<Vec<_>>())?;
        self.at_most_one(squares)
    }

    fn at_most_one(&mut self, squares: impl Iterator<Item = Square>) -> io::Result<()> {
        let open = squares.filter(|&square| !self.problem.is_blocked(square));
        let queens: Vec<i32> = open.map(|square| self.variable(square)).collect();
        if queens.len() <= MAX_PAIRWISE {
            for (index, &queen) in queens.iter().enumerate() {
                queens[..index].iter().try_for_each(|&other| self.add(&[-other, -queen]))?;
            }
            return Ok(());
        }
        // Each rung is true exactly if a queen stands on the squares so far.
        let mut below = queens[0];
        for &queen in &queens[1..] {
            self.variables += 1;
            let rung = self.variables;
            self.add(&[-below, -queen])?;
            self.add(&[-below, rung])?;
            self.add(&[-queen, rung])?;
            self.add(&[below, queen, -rung])?;
            below = rung;
        }
        Ok(())
    }
}
