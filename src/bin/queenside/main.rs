//! The `queenside` program: a thin layer of arguments and exit codes over the library.

mod chess;
mod count;
mod failure;
mod gallery;
mod input;
mod learn;
mod progress;
mod queens;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Exact answers about pieces on a chessboard
#[derive(Parser)]
#[command(version)]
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
    Learn(learn::Command),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Chess(command) => command.run(),
        Command::Count(command) => command.run(),
        Command::Queens(command) => command.run(),
        Command::Learn(command) => command.run(),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
