//! `queenside captures`

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;
use queenside::captures::{self, Capture, legal_captures, pseudo_legal_captures};
use queenside::formats::chess::Reading;
use queenside::render::Picture;

use crate::args::positions::{ChessFormat, PositionSource, ReadAs};
use crate::batch::{Entry, answer_all, write_gap};
use crate::failure::Outcome;
use crate::gallery::Medium;

/// List every legal capture of the side to move, a line a position
#[derive(Args)]
#[command(after_help = "\
A line that cannot be read gets `?`. The rest are still answered, and the exit code is 2.

Examples:
  queenside captures '4k3/8/8/3pP3/8/8/8/3QK3 w - d6'
  queenside captures suite.epd --format json
  queenside captures position.fen --format board
  zstdcat lichess_db_puzzle.csv.zst | queenside captures")]
pub struct CapturesCommand {
    /// A file, the text itself, or - for standard input: FEN, EPD, PGN, JSON, CSV or boards
    positions: Option<OsString>,

    #[command(flatten)]
    read_as: ReadAs,

    /// Ignore pins and checks
    #[arg(long)]
    pseudo_legal: bool,

    /// Write a capture that promotes once for each piece, as in a7b8q
    #[arg(long)]
    uci: bool,

    /// How to write the captures
    #[arg(long, default_value = "text")]
    format: ChessFormat,
}

impl CapturesCommand {
    pub fn run(self) -> Outcome {
        let source = PositionSource::new(self.positions.as_deref(), self.read_as);
        answer_all(&source, source.input.open()?, self.format, |entries, out| {
            match self.format.medium() {
                Some(medium) => self.draw(entries, medium),
                None => {
                    for entry in entries {
                        self.write(&entry?, &mut *out.borrow_mut())?;
                    }
                    Ok(())
                }
            }
        })
    }

    fn find(&self, reading: &Reading) -> captures::Captures {
        let find = if self.pseudo_legal { pseudo_legal_captures } else { legal_captures };
        find(&reading.position)
    }

    fn write(&self, entry: &Entry, out: &mut impl Write) -> io::Result<()> {
        match entry {
            Ok(reading) if self.uci => self.write_line(reading, self.find(reading).uci(), out),
            Ok(reading) => self.write_line(reading, self.find(reading), out),
            Err(error) => write_gap(error, self.format, out),
        }
    }

    fn write_line(
        &self,
        reading: &Reading,
        captures: impl Iterator<Item = Capture>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match self.format {
            ChessFormat::Json => reading.write_captures_json(captures, out),
            _ => Capture::write_line(captures, out),
        }
    }

    /// A line that cannot be read has no picture, so each picture names its line.
    fn draw(&self, entries: impl Iterator<Item = Outcome<Entry>>, medium: Medium) -> Outcome {
        let picture = |reading: Reading| {
            let picture = match self.uci {
                true => Picture::captures(&reading.position, self.find(&reading).uci()),
                false => Picture::captures(&reading.position, self.find(&reading)),
            };
            let title = format!("Line {}. {}", reading.line, picture.title());
            picture.titled(title)
        };
        let pictures =
            entries.filter_map(|entry| entry.map(|entry| entry.ok().map(picture)).transpose());
        medium.show_all(pictures, |count| format!("The captures in {count} positions"))
    }
}
