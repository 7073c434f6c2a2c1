//! `queenside list`

use std::io;

use clap::Args;
use queenside::formats::queens::write_solutions;

use super::format::PlacementFormat;
use super::problem::ProblemArgs;
use super::search::{SearchArgs, TimeoutArgs};
use crate::failure::Outcome;

/// List every solution, in order of the columns from the top row down
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside list 6
  queenside list 8 --unique --format grid
  queenside list 4 --format leetcode
  queenside list 20 --limit 1
  queenside list board.param
  queenside list --regions AABB/AABB/CCDD/CCDD")]
pub struct List {
    #[command(flatten)]
    problem: ProblemArgs,

    /// How to write the solutions
    #[arg(long, default_value = "columns")]
    format: PlacementFormat,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl List {
    pub fn run(self) -> Outcome {
        let problem = self.problem.read()?;
        let options = self.search.options(&self.timeout.start());
        write_solutions(&problem, &options, self.format.into(), io::stdout().lock())?;
        Ok(())
    }
}
