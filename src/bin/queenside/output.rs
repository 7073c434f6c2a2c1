//! Sends a result to standard output.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use crate::failure::Outcome;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextOrJson {
    /// Plain text
    Text,
    /// One JSON object
    Json,
}

impl TextOrJson {
    /// Prints `text`, or else `value` as JSON.
    pub fn print(self, text: impl Display, value: impl Serialize) -> Outcome {
        if self == Self::Json { print_json(value) } else { print(text) }
    }
}

pub fn print(line: impl Display) -> Outcome {
    Ok(writeln!(io::stdout().lock(), "{line}")?)
}

pub fn print_json(value: impl Serialize) -> Outcome {
    print(serde_json::to_string(&value).map_err(io::Error::from)?)
}
