//! The commands about queens and other pieces.

mod base;
pub mod board;
mod check;
pub mod each;
mod export;
mod format;
mod list;
pub mod problem;
pub mod search;
mod solve;
mod verdict;

use clap::Subcommand;
use queenside::formats::queens::WriteError;
use queenside::{Stopped, pieces, queens};

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    List(list::List),
    Solve(solve::Solve),
    Check(check::Check),
    Export(export::Export),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::List(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Export(command) => command.run(),
        }
    }
}

impl From<queens::Error> for Failure {
    fn from(error: queens::Error) -> Self {
        match error {
            queens::Error::Stopped(Stopped::TimedOut) | queens::Error::GaveUp => {
                Self::TimedOut(error.to_string())
            }
            queens::Error::Stopped(Stopped::Cancelled) => Self::Interrupted(error.to_string()),
            _ => Self::bad_input(error),
        }
    }
}

impl From<pieces::Error> for Failure {
    fn from(error: pieces::Error) -> Self {
        match error {
            pieces::Error::Queens(error) => error.into(),
            _ => Self::bad_input(error),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Queens(error) => error.into(),
            WriteError::Pieces(error) => error.into(),
            WriteError::Io(error) => error.into(),
            _ => Self::bad_input(error),
        }
    }
}
