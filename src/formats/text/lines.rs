//! The lines of a stream, in bounded memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const CHUNK: usize = 1 << 16;
/// How far to look for the end of a line that is over the limit, since it may have none.
const MAX_SKIPPED_MEGABYTES: usize = 16;

/// The number of a line, and its bytes unless it is over the limit.
type Line<'a> = (usize, Option<&'a [u8]>);

/// Cuts a stream at LF, CRLF or CR. It never waits for more input while it holds a whole line.
pub struct Lines<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    limit: usize,
    buffer: Vec<u8>,
    /// Where the next line starts in the buffer, and how many of its bytes are known to be no end.
    start: usize,
    searched: usize,
    number: usize,
    /// Whether the last line ended in CR, so that an LF belongs to it.
    after_return: bool,
    /// How many bytes are gone of the refused line in which the buffer starts.
    skipped: usize,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, limit: usize) -> Self {
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let (buffer, start, searched, number, after_return, skipped, has_ended) =
            Default::default();
        Self { source, limit, buffer, start, searched, number, after_return, skipped, has_ended }
    }

    /// The bytes that have been read, but not yet returned as lines.
    pub fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Reads more, and says whether there was more.
    pub fn fill(&mut self) -> io::Result<bool> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; CHUNK];
        while !self.has_ended {
            match self.source.read(&mut chunk) {
                Ok(0) => self.has_ended = true,
                Ok(length) => {
                    self.buffer.extend_from_slice(&chunk[..length]);
                    break;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(!self.has_ended)
    }

    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        loop {
            if self.after_return && !self.ahead().is_empty() {
                self.after_return = false;
                self.start += usize::from(self.ahead()[0] == b'\n');
            }
            let (start, held) = (self.start, self.ahead().len());
            let end = memchr::memchr2(b'\n', b'\r', &self.ahead()[self.searched..]);
            let length = end.map_or(held, |end| self.searched + end);
            if end.is_none() && length <= self.limit && !self.has_ended {
                self.searched = length;
                self.fill()?;
                continue;
            } else if held == 0 {
                return Ok(None);
            }
            self.after_return = self.ahead().get(length) == Some(&b'\r');
            (self.start, self.searched) = (start + held.min(length + 1), 0);
            let skipped = self.skipped;
            self.skipped = if end.is_none() { skipped + length } else { 0 };
            if skipped == 0 {
                self.number += 1;
                let bytes = (length <= self.limit).then(|| &self.buffer[start..start + length]);
                return Ok(Some((self.number, bytes)));
            } else if self.skipped > MAX_SKIPPED_MEGABYTES << 20 {
                let (line, limit) = (self.number, MAX_SKIPPED_MEGABYTES);
                let message = format!("line {line} has no end within the limit of {limit} MB");
                return Err(io::Error::new(ErrorKind::InvalidData, message + "; break it up"));
            }
        }
    }
}
