//! The commands about chess.

mod attacks;
mod batch;
mod captures;
mod rook;
pub mod source;

use clap::{Subcommand, ValueEnum};

use crate::failure::Outcome;
use crate::gallery::Medium;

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
