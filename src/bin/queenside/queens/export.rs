//! `queenside export`

use std::io;

use clap::{Args, ValueEnum};
use queenside::formats::pieces::{self, Question};
use queenside::formats::queens;
use queenside::queens::Options;

use super::board::BoardArgs;
use super::problem::ProblemArgs;
use super::search::TimeoutArgs;
use crate::failure::Outcome;

/// Write a puzzle as input for a SAT solver
#[derive(Args)]
#[command(mut_arg("timeout", |arg| arg.help("Give up the search for the most pieces after this long, with exit code 3")))]
#[command(after_help = "\
Variable row * n + column + 1 is true where a queen stands, counting from 0. With several
kinds of piece, each has such a block of variables, which a comment names.

Examples:
  queenside export 8 --format dimacs | cadical
  queenside export 7 --pieces king=2,queen=2 | cadical
  queenside export board.param > board.cnf")]
pub struct Export {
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
}

impl Export {
    pub fn run(self) -> Outcome {
        let (ExportFormat::Dimacs, out) = (self.format, io::stdout().lock());
        Ok(match &self.problem.read(&self.board)? {
            Question::Queens(problem) => queens::write_dimacs(problem, out),
            Question::Pieces(problem) => {
                pieces::write_dimacs(problem, &Options::new().control(self.timeout.start()), out)
            }
        }?)
    }
}
