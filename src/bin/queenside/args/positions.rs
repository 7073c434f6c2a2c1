//! Where a command's chess positions come from, and the formats of those and of its answers.

use std::ffi::OsStr;
use std::path::Path;

use clap::{Args, ValueEnum};
use queenside::formats::ReadError;
use queenside::formats::chess::{PositionFormat, Reading, read_position};

use super::one_of;
use crate::failure::{Outcome, note};
use crate::gallery::Medium;
use crate::input::Input;

/// The option `--from`.
#[derive(Args, Clone, Copy)]
pub struct ReadAs {
    /// Read the position as this format, with no guessing
    #[arg(long = "from", id = "from", value_name = "FORMAT")]
    #[arg(value_parser = one_of::<PositionFormat>())]
    pub format: Option<PositionFormat>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ChessFormat {
    /// Plain text
    Text,
    /// A JSON object a line
    Json,
    /// A drawn board, in colour on a terminal unless NO_COLOR is set
    Board,
    /// A picture
    Svg,
}

impl ChessFormat {
    /// How to draw the answer, if this format is a picture.
    pub fn medium(self) -> Option<Medium> {
        match self {
            Self::Text | Self::Json => None,
            Self::Board => Some(Medium::Text),
            Self::Svg => Some(Medium::Svg),
        }
    }
}

pub struct PositionSource {
    pub input: Input,
    pub format: Option<PositionFormat>,
}

impl PositionSource {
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
        let reading = read(text, self.format).map_err(|it| self.input.refused(it))?;
        self.warn(&reading);
        Ok(reading)
    }

    pub fn warn(&self, reading: &Reading) {
        warn(&self.input, reading);
    }
}

pub fn read(text: &[u8], format: Option<PositionFormat>) -> Result<Reading, ReadError> {
    format.map_or_else(|| read_position(text), |format| format.read(text))
}

/// Passes on the warnings about a position of `input`.
pub fn warn(input: &Input, reading: &Reading) {
    input.note_reading(reading.passed_over());
    for warning in &reading.warnings {
        note(format_args!("warning: {}", input.describe(warning)));
    }
}
