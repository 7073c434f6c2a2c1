//! `queenside captures`

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Write};

use clap::Args;
use queenside::captures::{legal_captures, pseudo_legal_captures};
use queenside::formats::chess::{Entry, Positions, write_captures, write_captures_json};

use super::{Format, warn};
use crate::failure::{Failure, Outcome, note};
use crate::input::Input;

/// List every legal capture of the side to move, a line a position
#[derive(Args)]
#[command(after_help = "\
A line that cannot be read gets `?`. The rest are still answered, and the exit code is 2.

Examples:
  queenside captures '4k3/8/8/3pP3/8/8/8/3QK3 w - d6'
  queenside captures suite.epd --format json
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
        for entry in Positions::new(FlushFirst { source: input.open()?, out: &out }) {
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
            self.write(&entry, &mut *out.borrow_mut())?;
        }
        out.borrow_mut().flush()?;
        match (bad, total) {
            (0, 0) => note(format_args!("warning: {}", input.describe("found no position"))),
            (0, _) => {}
            (_, 1) => return Err(Failure::BadInput(String::new())),
            _ => {
                return Err(input.invalid(format_args!("could not read {bad} of {total} positions")));
            }
        }
        Ok(())
    }

    fn write(&self, entry: &Entry, out: &mut impl Write) -> io::Result<()> {
        let find = if self.pseudo_legal { pseudo_legal_captures } else { legal_captures };
        let line = entry.as_ref().map_or_else(|error| error.place.line, |reading| reading.line);
        match (self.format, entry.as_ref().map(|reading| find(&reading.position))) {
            (Format::Text, Ok(captures)) => write_captures(captures, out),
            (Format::Text, Err(_)) => out.write_all(b"?\n"),
            (Format::Json, outcome) => write_captures_json(line, outcome, out),
        }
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
