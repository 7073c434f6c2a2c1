//! `queenside count` and `queenside merge`

pub mod answer;
mod estimate;
mod journal;
mod merge;
mod piece;
mod signals;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use queenside::journal::{Error, Piece, Shard, Tally};
use queenside::queens;

use self::answer::CountFormat;
use self::journal::JournalledCount;
use crate::failure::{Failure, Outcome, note};
use crate::progress::with_progress;
use crate::queens::problem::ProblemArgs;
use crate::queens::search::{SearchArgs, TimeoutArgs};

#[derive(Subcommand)]
pub enum Command {
    Count(Count),
    Merge(merge::Merge),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Count(command) => command.run(),
            Self::Merge(command) => command.run(),
        }
    }
}

/// Count the solutions of a plain board or a puzzle
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside count 18
  queenside count 8 --unique
  queenside count 24 --estimate
  queenside count 12 --method bitmask
  queenside count puzzle.txt --limit 2                   none, one or many?
  queenside count 23 --journal 23.journal                stop it, and run it again to resume
  queenside count 25 --shard 3/64 --journal 3.journal    one of 64 parts, for `queenside merge`
  queenside count 25 --piece 6.10.2                      recompute one record of a journal")]
pub struct Count {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Time a sample of the work, and predict how long the whole count would take
    #[arg(long, conflicts_with_all = ["method", "limit", "journal", "shard", "piece"])]
    estimate: bool,

    /// Record each finished piece in FILE, and resume from what it holds
    #[arg(long, value_name = "FILE", conflicts_with_all = ["method", "limit"])]
    journal: Option<PathBuf>,

    /// Do only part I of K, with I from 0; `queenside merge` adds the parts' journals
    #[arg(long, value_name = "I/K", requires = "journal", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Recompute one piece and print its record; with --journal, also compare the two
    #[arg(long, value_name = "ID", conflicts_with_all = ["method", "limit", "unique", "shard"])]
    piece: Option<Piece>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: CountFormat,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Count {
    fn run(self) -> Outcome {
        let problem = &self.problem.read()?;
        let control = &self.timeout.start();
        let options = &self.search.options(control);
        let format = self.format;
        if self.estimate {
            let estimate = with_progress(control, || queens::estimate(problem, options))?;
            estimate::write(problem.size(), &estimate, format)
        } else if let Some(piece) = self.piece {
            piece::recompute(problem, piece, self.journal.as_deref(), options, format)
        } else if let Some(path) = &self.journal {
            let (shard, unique) = (self.shard, self.search.unique);
            JournalledCount { problem, path, shard, unique, options, control, format }.run()
        } else {
            let count = with_progress(control, || queens::count(problem, options))?;
            format.write_count(problem.size(), count.solutions(), count.is_complete())
        }
    }
}

fn print_warnings(tally: &Tally) {
    for warning in tally.warnings() {
        note(format_args!("warning: {warning}"));
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Queens(error) => error.into(),
            Error::Incomplete(message) | Error::Inconsistent(message) => Self::No(message),
            _ => Self::bad_input(error),
        }
    }
}
