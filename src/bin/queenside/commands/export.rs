//! `queenside export`

use std::io;

use clap::{Args, ValueEnum};
use queenside::formats::{write_dimacs, write_problem};
use queenside::queens::Options;

use crate::args::board::BoardArgs;
use crate::args::problem::ProblemArgs;
use crate::args::search::TimeoutArgs;
use crate::failure::Outcome;

/// Write a puzzle as input for a SAT solver, or as JSON
#[derive(Args)]
#[command(after_help = "\
Variable row * n + column + 1 is true where a queen stands, counting from 0. With several
kinds of piece, each has such a block of variables, which a comment names.

Examples:
  queenside export 8 --format dimacs | cadical
  queenside export 7 --pieces king=2,queen=2 | cadical
  queenside export board.param > board.cnf
  queenside export 7x9 --torus --format json")]
pub struct ExportCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    /// How to write the puzzle
    #[arg(long, default_value = "dimacs")]
    format: ExportFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    /// DIMACS CNF
    Dimacs,
    /// One JSON object, which every command reads back
    Json,
}

impl ExportCommand {
    pub fn run(self) -> Outcome {
        let problem = self.problem.source(&self.board).read()?;
        let options = Options::new().control(self.timeout.start());
        Ok(match self.format {
            ExportFormat::Dimacs => write_dimacs(&problem, &options, io::stdout().lock()),
            ExportFormat::Json => write_problem(&problem, &options, io::stdout().lock()),
        }?)
    }
}
