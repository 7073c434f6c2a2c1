//! The `queenside` program: a thin layer of arguments and exit codes over the library.

mod chess;
mod count;
mod failure;
mod gallery;
mod input;
mod learn;
mod progress;
mod queens;
mod regions;
mod setup;
mod signals;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Exact answers about pieces on a chessboard
#[derive(Parser)]
#[command(version, name = "queenside")]
#[command(after_help = "\
Examples:
  queenside count 18                          the solutions of N-Queens
  queenside list 8 --unique                   the twelve distinct ones
  queenside rook board.txt                    how many pawns can the rook capture?
  queenside solve puzzle.txt                  complete a board with conditions
  queenside hint puzzle.txt --stars 2         the next step of a Star Battle
  queenside generate 9                        a new region puzzle
  queenside explain 8 --output eight.html     watch the search

Exit codes: 0 answered, 1 the answer is no, 2 bad input, 3 timed out, 130 interrupted.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Chess(chess::Command),
    #[command(flatten)]
    Count(count::Command),
    #[command(flatten)]
    Queens(queens::Command),
    #[command(flatten)]
    Regions(regions::Command),
    #[command(flatten)]
    Learn(learn::Command),
    #[command(flatten)]
    Setup(setup::Command),
}

fn main() -> ExitCode {
    signals::exit_on_abort();
    let outcome = match Cli::parse().command {
        Command::Chess(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Queens(command) => command.run(),
        Command::Regions(command) => command.run(),
        Command::Learn(command) => command.run(),
        Command::Setup(command) => command.run(Cli::command()),
    };
    let code = outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS);
    signals::die_if_interrupted();
    code
}
