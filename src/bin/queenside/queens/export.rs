//! `queenside export`

use std::io;

use clap::{Args, ValueEnum};
use queenside::formats::queens::write_dimacs;

use super::problem::ProblemArgs;
use crate::failure::Outcome;

/// Write a puzzle as input for a SAT solver
#[derive(Args)]
#[command(after_help = "\
Variable row * n + column + 1 is true where a queen stands, counting from 0.

Examples:
  queenside export 8 --format dimacs | cadical
  queenside export board.param > board.cnf")]
pub struct Export {
    #[command(flatten)]
    problem: ProblemArgs,

    /// How to write the puzzle
    #[arg(long, default_value = "dimacs")]
    format: ExportFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    /// DIMACS CNF
    Dimacs,
}

impl Export {
    pub fn run(self) -> Outcome {
        let problem = self.problem.read()?;
        match self.format {
            ExportFormat::Dimacs => Ok(write_dimacs(&problem, io::stdout().lock())?),
        }
    }
}
