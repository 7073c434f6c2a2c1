//! The commands for a new installation.

mod manual;
mod self_test;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    SelfTest(self_test::SelfTest),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// `program` describes the whole command line.
    pub fn run(self, program: clap::Command) -> Outcome {
        match self {
            Self::SelfTest(command) => command.run(),
            Self::Completions(command) => command.run(program),
            Self::Man(command) => command.run(program),
        }
    }
}
