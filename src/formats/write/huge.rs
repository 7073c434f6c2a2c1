//! Writes one solution with a queen in each row, however large it is.

use std::io::Write;

use super::Format;
use crate::base::Control;
use crate::model::{Base, Error};

/// How much of a solution is formatted before it is written.
const CHUNK_BYTES: usize = 1 << 16;

/// Writes in chunks, since even one row of a grid can outgrow memory.
pub fn write(
    format: Format,
    base: Base,
    size: usize,
    columns: impl Iterator<Item = u32>,
    control: &Control,
    out: impl Write,
) -> Result<(), Error> {
    let mut chunks = Chunks { text: Vec::new(), out, control };
    let json_opening = format!(r#"{{"n":{size},"columns":["#);
    let (opening, before, after, between, closing) = match format {
        Format::Columns => ("", "", "", Some(b' '), "\n"),
        Format::Json => (json_opening.as_str(), "", "", Some(b','), "]}\n"),
        Format::Grid => ("", "", "\n", None, ""),
        Format::Leetcode => ("[[", "\"", "\"", Some(b','), "]]\n"),
    };
    chunks.push(opening)?;
    for (row, column) in columns.enumerate() {
        // A byte is quicker to push than a string is to copy.
        if let Some(byte) = between.filter(|_| row > 0) {
            chunks.text.push(byte);
        }
        if matches!(format, Format::Columns | Format::Json) {
            chunks.push(itoa::Buffer::new().format(column + base as u32))?;
        } else {
            chunks.push(before)?;
            chunks.push_dots(column as usize)?;
            chunks.push("Q")?;
            chunks.push_dots(size - 1 - column as usize)?;
            chunks.push(after)?;
        }
    }
    chunks.push(closing)?;
    Ok(chunks.out.write_all(&chunks.text)?)
}

struct Chunks<'a, W> {
    text: Vec<u8>,
    out: W,
    control: &'a Control,
}

impl<W: Write> Chunks<'_, W> {
    #[inline]
    fn push(&mut self, text: &str) -> Result<(), Error> {
        if self.text.len() >= CHUNK_BYTES {
            self.control.check()?;
            self.out.write_all(&self.text)?;
            self.text.clear();
        }
        self.text.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn push_dots(&mut self, count: usize) -> Result<(), Error> {
        const DOTS: &str = "................................................................";
        (0..count / DOTS.len()).try_for_each(|_| self.push(DOTS))?;
        self.push(&DOTS[..count % DOTS.len()])
    }
}
