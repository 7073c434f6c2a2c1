//! The PROBLEM argument.

use clap::Args;
use queenside::queens::Problem;

use crate::failure::{Failure, Outcome};

#[derive(Args)]
pub struct ProblemArgs {
    /// A board size, such as 8 or "n = 8"
    problem: String,
}

impl ProblemArgs {
    pub fn read(&self) -> Outcome<Problem> {
        let digits = self.problem.trim().trim_start_matches(['n', '=', ' ']);
        let size =
            digits.parse().map_err(|_| Failure::bad_input("the problem is not a board size"))?;
        Ok(Problem::new(size))
    }
}
