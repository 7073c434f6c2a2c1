//! The commands that show how an answer is found.

mod explain;
mod subject;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Explain(explain::Explain),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Explain(command) => command.run(),
        }
    }
}
