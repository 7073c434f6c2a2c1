//! `queenside captures`

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Write};

use clap::Args;
use queenside::captures::{self, legal_captures, pseudo_legal_captures};
use queenside::formats::chess::{Entry, Positions, Reading, write_captures, write_captures_json};
use queenside::render::Picture;

use super::{Format, warn};
use crate::failure::{Failure, Outcome, note};
use crate::gallery::Medium;
use crate::input::Input;

/// List every legal capture of the side to move, a line a position
#[derive(Args)]
#[command(after_help = "\
A line that cannot be read gets `?`. The rest are still answered, and the exit code is 2.

Examples:
  queenside captures '4k3/8/8/3pP3/8/8/8/3QK3 w - d6'
  queenside captures suite.epd --format json
  queenside captures position.fen --format board
  zstdcat lichess_db_puzzle.csv.zst | queenside captures")]
pub struct Captures {
    /// A file, the text itself, or - for standard input: FEN, EPD, CSV with a FEN column, or boards
    positions: Option<OsString>,

    /// Ignore pins and checks
    #[arg(long)]
    pseudo_legal: bool,

    /// How to write the captures
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Captures {
    pub fn run(self) -> Outcome {
        let input = Input::new(self.positions.as_deref());
        let out = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
        let (mut total, mut bad) = (0_u64, 0_u64);
        let positions = Positions::new(FlushFirst { source: input.open()?, out: &out });
        let mut entries = positions.map(|entry| -> Outcome<Entry> {
            let entry = entry.map_err(|error| input.unreadable(error))?;
            total += 1;
            match &entry {
                Ok(reading) => warn(&input, reading),
                Err(error) => {
                    bad += 1;
                    out.borrow_mut().flush()?;
                    note(format_args!("error: {}", input.describe(error)));
                }
            }
            Ok(entry)
        });
        match self.format.medium() {
            Some(medium) => self.draw(entries, medium)?,
            None => entries.try_for_each(|entry| self.write(&entry?, &mut *out.borrow_mut()))?,
        }
        out.borrow_mut().flush()?;
        match (bad, total) {
            (0, 0) => note(format_args!("warning: {}", input.describe("found no position"))),
            (0, _) => {}
            (_, 1) => return Err(Failure::BadInput(String::new())),
            _ => {
                return Err(
                    input.invalid(format_args!("could not read {bad} of {total} positions"))
                );
            }
        }
        Ok(())
    }

    fn find(&self, reading: &Reading) -> captures::Captures {
        let find = if self.pseudo_legal { pseudo_legal_captures } else { legal_captures };
        find(&reading.position)
    }

    fn write(&self, entry: &Entry, out: &mut impl Write) -> Outcome {
        let line = entry.as_ref().map_or_else(|error| error.place.line, |reading| reading.line);
        Ok(match (self.format, entry.as_ref().map(|reading| self.find(reading))) {
            (Format::Json, outcome) => write_captures_json(line, outcome, out),
            (_, Ok(captures)) => write_captures(captures, out),
            (_, Err(_)) => out.write_all(b"?\n"),
        }?)
    }

    /// A line that cannot be read has no picture, so each picture names its line.
    fn draw(&self, entries: impl Iterator<Item = Outcome<Entry>>, medium: Medium) -> Outcome {
        let picture = |reading: Reading| {
            let picture = Picture::captures(&reading.position, self.find(&reading));
            let title = format!("Line {}. {}", reading.line, picture.title());
            picture.titled(title)
        };
        let pictures =
            entries.filter_map(|entry| entry.map(|entry| entry.ok().map(picture)).transpose());
        medium.show_all(pictures, |count| format!("The captures in {count} positions"))
    }
}

/// Sends the answers so far before it waits for input, so that a person or a program can give a
/// line and get its answer.
struct FlushFirst<'a, R, W> {
    source: R,
    out: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for FlushFirst<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays in the buffer, and fails again as an error of the output.
        let _ = self.out.borrow_mut().flush();
        self.source.read(buffer)
    }
}
