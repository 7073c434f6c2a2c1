//! `queenside rook`

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Args, ValueEnum};
use queenside::captures::{RookMethod, rook};
use queenside::formats::chess::{MAX_POSITION_BYTES, rook_json};
use queenside::render::Picture;

use super::Format;
use super::source::{ReadAs, Source};
use crate::failure::Outcome;

/// Count the black pawns that the one white rook can capture in one move
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside rook board.txt
  queenside rook 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 --format json
  queenside rook board.txt --format svg > rook.svg
  queenside rook --method walk < board.json")]
pub struct Rook {
    /// A file, the board itself, or - for standard input: JSON, a literal, rows, a diagram or FEN
    board: Option<OsString>,

    #[command(flatten)]
    read_as: ReadAs,

    /// How to find the answer
    #[arg(long, default_value = "bitboards")]
    method: Method,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// One scan for a bit in each direction
    Bitboards,
    /// The textbook walk from square to square
    Walk,
}

impl Rook {
    pub fn run(self) -> Outcome {
        let source = Source::new(self.board.as_deref(), self.read_as);
        let position = source.position_in(&source.input.read(MAX_POSITION_BYTES)?)?.position;
        let method = match self.method {
            Method::Bitboards => RookMethod::Bitboards,
            Method::Walk => RookMethod::Walk,
        };
        let answer = rook(&position.board, method).map_err(|error| source.input.invalid(error))?;
        if let Some(medium) = self.format.medium() {
            return medium.show(Picture::rook(&position.board, &answer));
        }
        let text = match self.format {
            Format::Json => rook_json(&answer),
            _ => answer.count().to_string(),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
