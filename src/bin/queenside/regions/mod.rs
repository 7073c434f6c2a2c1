//! The commands for players and authors of region puzzles.

mod generate;
mod grade;
mod hint;

use clap::Subcommand;
use queenside::regions::Error;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    Hint(hint::Hint),
    Grade(grade::Grade),
    Generate(generate::Generate),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Hint(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Generate(command) => command.run(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Queens(error) => error.into(),
            Error::NoSolution | Error::SeveralSolutions => Self::No(error.to_string()),
            _ => Self::bad_input(error),
        }
    }
}
