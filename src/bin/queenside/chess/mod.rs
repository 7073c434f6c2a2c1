//! The commands about chess.

mod attacks;
mod captures;
mod rook;

use std::ffi::OsStr;

use clap::{Subcommand, ValueEnum};
use queenside::board::Position;
use queenside::formats::chess::{MAX_POSITION_BYTES, Reading, read_position};

use crate::failure::{Outcome, note};
use crate::gallery::Medium;
use crate::input::Input;

#[derive(Subcommand)]
pub enum Command {
    Rook(rook::Rook),
    Captures(captures::Captures),
    Attacks(attacks::Attacks),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Rook(command) => command.run(),
            Self::Captures(command) => command.run(),
            Self::Attacks(command) => command.run(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Plain text
    Text,
    /// A JSON object a line
    Json,
    /// A drawn board, in colour on a terminal unless NO_COLOR is set
    Board,
    /// A picture
    Svg,
}

impl Format {
    /// How to draw the answer, if this format is a picture.
    fn medium(self) -> Option<Medium> {
        match self {
            Self::Text | Self::Json => None,
            Self::Board => Some(Medium::Text),
            Self::Svg => Some(Medium::Svg),
        }
    }
}

/// Reads the one position that an argument gives.
fn position(argument: Option<&OsStr>) -> Outcome<(Position, Input)> {
    let input = Input::new(argument);
    Ok((position_in(input.read(MAX_POSITION_BYTES)?, &input)?, input))
}

/// Reads the one position in the text of `input`, and passes on the reader's warnings.
pub fn position_in(text: Vec<u8>, input: &Input) -> Outcome<Position> {
    let reading = read_position(text).map_err(|error| input.invalid(error))?;
    warn(input, &reading);
    Ok(reading.position)
}

fn warn(input: &Input, reading: &Reading) {
    for warning in &reading.warnings {
        note(format_args!("warning: {}", input.describe(warning)));
    }
}
