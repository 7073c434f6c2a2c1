//! Where a command's positions come from, and in which format.

use std::ffi::OsStr;
use std::path::Path;

use clap::Args;
use queenside::formats::chess::{PositionFormat, Reading, read_position_as};

use crate::failure::{Outcome, note};
use crate::input::{Input, format_names};

/// The option `--from`.
#[derive(Args, Clone, Copy)]
pub struct ReadAs {
    /// Read the position as this format, with no guessing
    #[arg(long = "from", id = "from", value_name = "FORMAT")]
    #[arg(value_parser = format_names::<PositionFormat>())]
    pub format: Option<PositionFormat>,
}

pub struct Source {
    pub input: Input,
    pub format: Option<PositionFormat>,
}

impl Source {
    pub fn new(argument: Option<&OsStr>, ReadAs { format }: ReadAs) -> Self {
        // Any other bare word is the name of a file that is missing.
        let input = match argument.filter(|word| *word == "startpos" && !Path::new(word).exists()) {
            Some(word) => Input::Text(word.as_encoded_bytes().into()),
            None => Input::new(argument),
        };
        Self { input, format }
    }

    /// Reads the one position in `text`, and passes on the reader's warnings.
    pub fn position_in(&self, text: &[u8]) -> Outcome<Reading> {
        let reading = read_position_as(text, self.format).map_err(|it| self.input.refused(it))?;
        self.warn(&reading);
        Ok(reading)
    }

    pub fn warn(&self, reading: &Reading) {
        warn(&self.input, reading);
    }
}

/// Passes on the warnings about a position of `input`.
pub fn warn(input: &Input, reading: &Reading) {
    for warning in &reading.warnings {
        note(format_args!("warning: {}", input.describe(warning)));
    }
}
