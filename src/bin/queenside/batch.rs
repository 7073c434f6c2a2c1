//! Answers a stream of chess positions, and reports its bad lines.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, StdoutLock, Write};

use queenside::formats::chess::{Positions, Reading};
use queenside::formats::{ReadError, printable_json};
use serde_json::json;

use crate::args::positions::{ChessFormat, PositionSource};
use crate::failure::{Failure, Outcome, note};

/// A position of a batch, or why its line holds none.
pub type Entry = Result<Reading, ReadError>;

/// Standard output, which the reader flushes before it waits.
pub type SharedStdout = RefCell<BufWriter<StdoutLock<'static>>>;

/// Hands the entries of `stream` to `answer`, and fails at the end if any was bad.
pub fn answer_all(
    source: &PositionSource,
    stream: impl Read,
    format: ChessFormat,
    answer: impl FnOnce(&mut dyn Iterator<Item = Outcome<Entry>>, &SharedStdout) -> Outcome,
) -> Outcome {
    let input = &source.input;
    let out = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let (mut total, mut bad) = (0_u64, 0_u64);
    let positions = Positions::new(FlushFirst { stream, out: &out }).format(source.format);
    let mut entries = positions.skip_ids(format != ChessFormat::Json).map(|entry| {
        let entry = entry.map_err(|error| input.unreadable(error))?;
        total += 1;
        match &entry {
            Ok(reading) => source.warn(reading),
            Err(error) => {
                bad += 1;
                out.borrow_mut().flush()?;
                input.refused(error.clone()).report();
            }
        }
        Ok(entry)
    });
    answer(&mut entries, &out)?;
    out.borrow_mut().flush()?;
    match (bad, total) {
        (0, 0) => note(format_args!("warning: {}", input.describe("found no position"))),
        (0, _) => {}
        (_, 1) => return Err(Failure::BadInput(String::new())),
        _ => return Err(input.invalid(format_args!("could not read {bad} of {total} positions"))),
    }
    Ok(())
}

/// Writes what stands for a bad line, so that the answers stay aligned.
pub fn write_gap(error: &ReadError, format: ChessFormat, out: &mut impl Write) -> io::Result<()> {
    match format {
        ChessFormat::Json => {
            let object = json!({"line": error.place.line, "error": error.to_string()});
            writeln!(out, "{}", printable_json(&object.to_string()))
        }
        _ => out.write_all(b"?\n"),
    }
}

/// Sends the answers so far before it waits for input, so that a person or a program can give a
/// line and get its answer.
struct FlushFirst<'a, R> {
    stream: R,
    out: &'a SharedStdout,
}

impl<R: Read> Read for FlushFirst<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays in the buffer, and fails again as an error of the output.
        let _ = self.out.borrow_mut().flush();
        self.stream.read(buffer)
    }
}
