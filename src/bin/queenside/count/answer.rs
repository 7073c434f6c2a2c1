//! How `count`, `merge` and `self-test` write their results.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::failure::Outcome;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum CountFormat {
    /// Plain text
    Text,
    /// One JSON object
    Json,
}

impl CountFormat {
    pub fn write(self, text: impl Display, json: Value) -> Outcome {
        Ok(match self {
            Self::Text => writeln!(io::stdout(), "{text}"),
            Self::Json => writeln!(io::stdout(), "{json}"),
        }?)
    }

    pub fn write_count(self, n: usize, count: u128, complete: bool) -> Outcome {
        self.write(count, count_json(n, count, complete))
    }
}

pub fn count_json(n: usize, count: u128, complete: bool) -> Value {
    json!({"n": n, "count": count.to_string(), "complete": complete})
}
