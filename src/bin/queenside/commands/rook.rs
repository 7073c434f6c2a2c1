//! `queenside rook`

use std::ffi::OsString;

use clap::Args;
use queenside::captures::{RookMethod, rook};
use queenside::formats::chess::Reading;
use queenside::render::Picture;

use crate::args::one_of;
use crate::args::positions::{ChessFormat, PositionSource, ReadAs};
use crate::failure::Outcome;
use crate::output::{print, print_json};

/// Count the black pawns that the one white rook can capture in one move
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside rook board.txt
  queenside rook 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 --format json
  queenside rook board.txt --format svg > rook.svg
  queenside rook --method walk < board.json")]
pub struct RookCommand {
    /// A file, the board itself, or - for standard input: JSON, a literal, rows, a diagram or FEN
    board: Option<OsString>,

    #[command(flatten)]
    read_as: ReadAs,

    /// How to find the answer
    #[arg(long, default_value = "bitboards", value_parser = one_of::<RookMethod>())]
    method: RookMethod,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: ChessFormat,
}

impl RookCommand {
    pub fn run(self) -> Outcome {
        let source = PositionSource::new(self.board.as_deref(), self.read_as);
        let position = source.position_in(&source.input.read(Reading::MAX_BYTES)?)?.position;
        let answer =
            rook(&position.board, self.method).map_err(|error| source.input.invalid(error))?;
        if let Some(medium) = self.format.medium() {
            return medium.show(Picture::rook(&position.board, &answer));
        }
        if self.format == ChessFormat::Json { print_json(answer) } else { print(answer.count()) }
    }
}
