//! `queenside judge`

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;

use crate::failure::{Failure, Outcome, yes_or_no};
use crate::gallery::terminal;
use crate::judge::{Build, Exercise, Program, Source, Verdict, judge};
use crate::output::{TextOrJson, print_json};
use crate::signals;

/// Test your own solution to an exercise, and show the smallest case that breaks it (exit code 1)
#[derive(Args)]
#[command(after_help = "\
This runs the code with your own rights, and is no sandbox. Judge only code that you trust.

The exit code is 0 for accepted, 1 for wrong, crashed or too-slow, and 2 if the program cannot be
built or started.

Examples:
  queenside judge rook.py
  queenside judge Solution.java --format json
  queenside judge queens.cpp --timeout 60
  queenside judge --exercise total -- ruby total.rb")]
pub struct JudgeCommand {
    /// A solution as LeetCode holds it, in Python, Java, C++, JavaScript or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,

    /// What the program solves [default: what the name of the file's method tells]
    #[arg(long)]
    exercise: Option<Exercise>,

    /// How long to test. A solution that does not reach n = 9 in this time is too slow
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = time_limit)]
    timeout: Duration,

    /// How to write the verdict
    #[arg(long, default_value = "text")]
    format: TextOrJson,

    /// Any other program. It gets a case a line as JSON, which is a board or n, and answers each
    /// with a line of JSON
    #[arg(last = true, requires = "exercise")]
    command: Vec<OsString>,
}

impl JudgeCommand {
    pub fn run(self) -> Outcome {
        let start = Instant::now();
        let source = self.file.map(|path| Source::read(&path, self.exercise)).transpose()?;
        let exercise = source.as_ref().map(|source| source.exercise).or(self.exercise);
        let exercise = exercise.expect("a command requires --exercise");
        signals::catch_every_stop()?;
        let program = match source {
            Some(source) => Program::Solution(Build::new(source, self.timeout)?),
            None => Program::Command(self.command),
        };
        let verdict = Verdict::new(judge(&program, exercise, start, self.timeout)?)?;
        drop(program);
        let written = match self.format {
            TextOrJson::Json => print_json(&verdict),
            TextOrJson::Text => {
                writeln!(anstream::stdout(), "{}", verdict.text(&terminal())).map_err(Failure::from)
            }
        };
        yes_or_no(verdict.is_accepted(), written)
    }
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 1 to 86400")
}
