//! The lines of a stream, in bounded memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::encoding::{SNIFF_BYTES, announced};

const CHUNK: usize = 1 << 16;
/// How far to look for the end of a line that is over the limit, since it may have none.
const MAX_SKIPPED_MEGABYTES: usize = 16;

/// A line without its end, or `None` in place of one that is over the limit.
pub(crate) struct Line<'a> {
    pub number: usize,
    pub bytes: Option<&'a [u8]>,
}

/// Cuts a stream at LF, CRLF or CR. UTF-16 becomes UTF-8, and other bytes stay as they are.
///
/// It never waits for more input while it holds a whole line.
pub(crate) struct Lines<R> {
    source: R,
    limit: usize,
    /// Set once the first bytes have been seen, and then holds a decoder if they were UTF-16.
    decoder: Option<Option<Decoder>>,
    chunk: Vec<u8>,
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
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self {
            source,
            limit,
            decoder: None,
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            number: 0,
            after_return: false,
            skipped: 0,
            has_ended: false,
        }
    }

    /// The bytes that have been read, but not yet returned as lines.
    pub(crate) fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Reads more, unless the stream has ended.
    pub(crate) fn fill(&mut self) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.buffer.drain(..self.start);
        self.start = 0;
        let mut length = self.read(0)?;
        let mut mark = 0;
        if self.decoder.is_none() {
            // Text that starts in ASCII is no UTF-16, and need not wait for more bytes.
            let is_ascii = |head: &[u8]| {
                head.first_chunk::<8>().is_some_and(|first| first.iter().all(u8::is_ascii_graphic))
            };
            while length < SNIFF_BYTES && !self.has_ended && !is_ascii(&self.chunk[..length]) {
                length += self.read(length)?;
            }
            let head = Some(&self.chunk[..length]).filter(|head| !is_ascii(head));
            let encoding;
            (encoding, mark) = head.and_then(announced).unwrap_or((UTF_8, 0));
            self.decoder =
                Some((encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling()));
        }
        let bytes = &self.chunk[mark..length];
        if let Some(Some(decoder)) = &mut self.decoder {
            // Two bytes of UTF-16 become at most three, and a few may be left from the last chunk.
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(bytes, &mut text, self.has_ended);
            self.buffer.extend_from_slice(text.as_bytes());
        } else {
            self.buffer.extend_from_slice(bytes);
        }
        Ok(true)
    }

    fn read(&mut self, offset: usize) -> io::Result<usize> {
        loop {
            match self.source.read(&mut self.chunk[offset..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome.inspect(|&length| self.has_ended = length == 0),
            }
        }
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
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
            }
            if held == 0 {
                return Ok(None);
            }
            self.after_return = self.ahead().get(length) == Some(&b'\r');
            (self.start, self.searched) = (start + held.min(length + 1), 0);
            let skipped = self.skipped;
            self.skipped = if end.is_none() { skipped + length } else { 0 };
            if skipped == 0 {
                self.number += 1;
                let bytes = (length <= self.limit).then(|| &self.buffer[start..start + length]);
                return Ok(Some(Line { number: self.number, bytes }));
            }
            if self.skipped > MAX_SKIPPED_MEGABYTES << 20 {
                let (line, limit) = (self.number, MAX_SKIPPED_MEGABYTES);
                let message = format!("line {line} has no end within the limit of {limit} MB");
                return Err(io::Error::new(ErrorKind::InvalidData, message + "; break it up"));
            }
        }
    }
}
