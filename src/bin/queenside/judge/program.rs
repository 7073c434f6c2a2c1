//! What is judged: a bare solution, or the user's command.

use std::ffi::OsString;
use std::process::Command;

use super::build::Build;
use super::process::{Process, cannot_start};
use super::source::Source;
use crate::failure::Outcome;

pub enum Program {
    Solution(Build),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Program {
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Solution(build) => Some(&build.source),
            Self::Command(_) => None,
        }
    }

    pub fn start(&self, input: &str) -> Outcome<Process> {
        match self {
            Self::Solution(build) => build.start(input),
            Self::Command(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                Process::start(command, input, |line| serde_json::from_slice(line).ok())
                    .map_err(|error| cannot_start(&words[0], &error))
            }
        }
    }
}
