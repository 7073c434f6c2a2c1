//! `queenside count`

mod estimate;

use std::io::{self, Write};

use clap::{Args, Subcommand, ValueEnum};
use queenside::queens;
use serde_json::json;

use crate::failure::Outcome;
use crate::progress::with_progress;
use crate::queens::problem::ProblemArgs;
use crate::queens::search::{SearchArgs, TimeoutArgs};

#[derive(Subcommand)]
pub enum Command {
    Count(Count),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Count(command) => command.run(),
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
  queenside count puzzle.txt --limit 2     none, one or many?")]
pub struct Count {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Time a sample of the work, and predict how long the whole count would take
    #[arg(long, conflicts_with_all = ["method", "limit"])]
    estimate: bool,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: CountFormat,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum CountFormat {
    /// The bare number
    Text,
    /// One JSON object
    Json,
}

impl Count {
    fn run(self) -> Outcome {
        let problem = self.problem.read()?;
        let control = self.timeout.start();
        let options = self.search.options(&control);
        if self.estimate {
            let estimate = with_progress(&control, || queenside::estimate(&problem, &options))?;
            return estimate::write(problem.size(), &estimate, self.format);
        }
        let count = with_progress(&control, || queens::count(&problem, &options))?;
        let (n, solutions) = (problem.size(), count.solutions());
        let answer = match self.format {
            CountFormat::Text => solutions.to_string(),
            CountFormat::Json => {
                json!({"n": n, "count": solutions.to_string(), "complete": count.is_complete()})
                    .to_string()
            }
        };
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}
