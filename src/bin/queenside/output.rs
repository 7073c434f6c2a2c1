//! Sends a result to standard output.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use queenside::formats::{printable, printable_json};
use queenside::queens::Count;
use serde::Serialize;

use crate::failure::Outcome;

/// The `id` of one of many inputs.
pub type Id<'a> = Option<&'a serde_json::Value>;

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
        self.print_for(None, text, value)
    }

    /// Prints a count after `lead`, or a line for each number in a range of pieces.
    pub fn print_count(self, id: Id, lead: &str, count: &Count) -> Outcome {
        if count.by_number().is_empty() {
            return self.print_for(id, format_args!("{lead}{}", count.solutions()), count);
        }
        count.by_number().iter().try_for_each(|line| {
            self.print_count(id, &format!("{lead}{} ", line.placed().unwrap_or(0)), line)
        })
    }

    /// Prints one of many results. In JSON it has the `id` of its input.
    pub fn print_for(self, id: Id, text: impl Display, value: impl Serialize) -> Outcome {
        match self {
            Self::Text => print(text),
            Self::Json => {
                print_object(id, &serde_json::to_string(&value).map_err(io::Error::from)?)
            }
        }
    }
}

pub fn print(line: impl Display) -> Outcome {
    Ok(writeln!(io::stdout().lock(), "{line}")?)
}

pub fn print_json(value: impl Serialize) -> Outcome {
    TextOrJson::Json.print("", value)
}

/// Prints an object of JSON, with any `id` as its first key.
pub fn print_object(id: Id, object: &str) -> Outcome {
    let with_id =
        id.zip(object.strip_prefix('{')).map(|(id, rest)| format!(r#"{{"id":{id},{rest}"#));
    print(printable_json(with_id.as_deref().unwrap_or(object)))
}

/// The printable start of a line that may be very long.
pub fn excerpt(line: &str) -> String {
    let (start, more) = match line.char_indices().nth(200) {
        Some((end, _)) => (&line[..end], "..."),
        None => (line, ""),
    };
    printable(start.replace('\t', "    ")) + more
}
