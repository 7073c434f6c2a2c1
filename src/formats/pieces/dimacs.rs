//! A problem as a formula for SAT solvers, in DIMACS CNF.

use std::io::Write;

use crate::base::words::capitalised;
use crate::formats::queens::{WriteError, write_rules};
use crate::pieces::{Problem, settle};
use crate::queens::Options;

/// Writes `problem` for a SAT solver. Variable `(k * height + row) * width + column + 1` is true
/// where a piece of the army's kind k stands, all counted from 0. The formula has exactly one model
/// for each solution.
///
/// # Errors
/// If `out` fails, or the search for the [most](crate::pieces::most) pieces is stopped.
pub fn write_dimacs(
    problem: &Problem,
    options: &Options,
    out: impl Write,
) -> Result<(), WriteError> {
    let problem = settle(problem, options)?.problem;
    let (area, width) = (problem.height() * problem.width(), problem.width());
    let title =
        format!("{}, with rows and columns counted from 0.", capitalised(&problem.to_string()));
    let variables = problem.army().kinds().enumerate().map(|(layer, kind)| {
        format!("Variable row * {width} + column + {} is true for the {kind}s.", layer * area + 1)
    });
    write_rules(&problem.rules(), &Vec::from_iter([title].into_iter().chain(variables)), out)
}
