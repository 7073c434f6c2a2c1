//! The `queenside` program. It turns arguments into the library's values, and those into output and
//! exit codes.

mod args;
mod batch;
mod commands;
mod failure;
mod gallery;
mod input;
mod judge;
mod output;
mod progress;
mod signals;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use failure::{Failure, Outcome, note};

/// Exact answers about pieces on a chessboard
#[derive(Parser)]
#[command(version, name = "queenside")]
#[command(after_help = "\
Examples:
  queenside count 18                          the solutions of N-Queens
  queenside list 8 --unique                   the twelve distinct ones
  queenside rook board.txt                    how many pawns can the rook capture?
  queenside judge rook.py                     why is my solution wrong?
  queenside solve puzzle.txt                  complete a board with conditions
  queenside hint puzzle.txt --stars 2         the next step of a Star Battle
  queenside generate 9                        a new region puzzle
  queenside explain 8 --output eight.html     watch the search

Exit codes: 0 answered, 1 the answer is no, 2 bad input, 3 timed out, 130 interrupted.")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    signals::fail_with_exit_codes();
    let code = run().map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    signals::die_if_interrupted();
    code
}

/// Left to itself, clap ignores a failed write, and repeats a bad argument as it is.
fn run() -> Outcome {
    match Cli::try_parse() {
        Ok(cli) => cli.command.run(Cli::command),
        Err(misuse) if misuse.use_stderr() => {
            note(misuse.render());
            Err(Failure::BadInput(String::new()))
        }
        Err(help_or_version) => Ok(help_or_version.print()?),
    }
}
