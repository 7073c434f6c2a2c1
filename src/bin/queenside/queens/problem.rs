//! The PROBLEM argument.

use std::ffi::{OsStr, OsString};

use clap::Args;
use queenside::formats::queens::{read_problem, read_regions};
use queenside::formats::text::decode;
use queenside::queens::Problem;

use crate::failure::{Outcome, note};
use crate::input::Input;

/// Room for the largest puzzle as a grid with quotes and commas, and for the largest placement.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

#[derive(Args)]
pub struct ProblemArgs {
    /// A board size, such as 8 or "n = 8", or a puzzle: a file, the text itself, or - for
    /// standard input. A puzzle is a grid of Q . x, an Essence .param file, or ASP facts
    #[arg(allow_negative_numbers = true)]
    problem: Option<OsString>,

    /// The puzzle is a grid of regions: one queen in each row, column and region, none touching
    #[arg(long)]
    regions: bool,
}

impl ProblemArgs {
    /// Reads the problem, and says so if its given queens leave no solution.
    pub fn read(&self) -> Outcome<Problem> {
        let problem = self.read_silently()?;
        if let Some(fault) = problem.contradiction() {
            note(format_args!("no solution: {fault}"));
        }
        Ok(problem)
    }

    pub fn read_silently(&self) -> Outcome<Problem> {
        read(self.problem.as_deref(), self.regions)
    }
}

pub fn read(argument: Option<&OsStr>, regions: bool) -> Outcome<Problem> {
    let input = Input::size_or_new(argument);
    let bytes = input.read(MAX_INPUT_BYTES)?;
    let text = decode(&bytes).map_err(|error| input.invalid(error))?;
    let problem = if regions { read_regions(&text) } else { read_problem(&text) };
    problem.map_err(|error| input.refused(error))
}
