//! `queenside list`

use std::io;

use clap::{Args, ValueEnum};
use queenside::formats::queens::{Format, write_solutions};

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
  queenside list 20 --limit 1")]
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

#[derive(Clone, Copy, ValueEnum)]
enum PlacementFormat {
    /// A line a solution: each row's column from 0
    Columns,
    /// Rows of . and Q
    Grid,
    /// One line of JSON, as LeetCode prints it
    Leetcode,
    /// A JSON object a solution
    Json,
}

impl List {
    pub fn run(self) -> Outcome {
        let options = self.search.options(&self.timeout.start());
        let format = match self.format {
            PlacementFormat::Columns => Format::Columns,
            PlacementFormat::Grid => Format::Grid,
            PlacementFormat::Leetcode => Format::Leetcode,
            PlacementFormat::Json => Format::Json,
        };
        write_solutions(&self.problem.read()?, &options, format, io::stdout().lock())?;
        Ok(())
    }
}
