//! Reads a journal line by line, in constant memory whatever the file holds.

use std::io::{self, BufRead, Read};
use std::path::Path;

use super::findings::MOST_NAMED;
use super::{Header, Refusal, Tally, warning};
use crate::base::Control;
use crate::model::Error;

/// No sound line is this long, even a header that names every square. The rest of a longer one is
/// skipped.
const LONGEST_LINE: u64 = 1 << 15;

/// A journal that is being read.
pub struct Reader<'a, R> {
    path: &'a Path,
    source: R,
    line: Vec<u8>,
    line_number: u64,
    /// Whether the line has its line feed. Only a file's last line can lack it.
    ended: bool,
    bytes_read: u64,
}

/// Where a journal's next line belongs.
#[derive(Clone, Copy)]
pub struct End {
    /// The file's length without its torn last line, if it has one.
    pub length: u64,
    /// Whether a sound last line lacks its line feed.
    pub unterminated: bool,
    /// The number of lines in the first `length` bytes.
    pub lines: u64,
}

impl<'a, R: BufRead> Reader<'a, R> {
    pub fn new(path: &'a Path, source: R) -> Self {
        Self { path, source, line: Vec::new(), line_number: 0, ended: true, bytes_read: 0 }
    }

    /// Reads the first line. There is none if the file is empty, or if its writer was killed within
    /// that line.
    pub fn header(&mut self) -> Result<Option<Header>, Error> {
        // A file that is no journal may never end its first line.
        self.start_line().map_err(Error::io("read", self.path))?;
        match Header::parse(self.line.trim_ascii()) {
            Ok(header) => Ok(Some(header)),
            Err(_)
                if Header::starts_with(&self.line) && (self.line.len() as u64) < LONGEST_LINE =>
            {
                Ok(None)
            }
            Err(Refusal::DamagedHeader) => {
                self.next_line().map_err(Error::io("read", self.path))?;
                let sound = Header::sealing(self.line.trim_ascii()).map(|header| header.line());
                Err(sound.map_or(Refusal::DamagedHeader, Refusal::MendableHeader).of(self.path))
            }
            Err(refusal) => Err(refusal.of(self.path)),
        }
    }

    /// Adds the lines after the header to `tally`, which is for the header's count.
    pub fn add_to(mut self, tally: &mut Tally, control: &Control) -> Result<End, Error> {
        let dialect = tally.header().dialect();
        let mut damaged = Vec::new();
        let mut damaged_count = 0;
        let mut end = self.end();
        tally.begin_file(self.path);
        while self.next_line().map_err(Error::io("read", self.path))? {
            if self.line_number.is_multiple_of(1 << 14) {
                control.check()?;
            }
            let text = self.line.trim_ascii();
            let sound = match dialect.parse(text) {
                Some(line) => tally.add_line(&line, self.line_number),
                None => text.is_empty() || self.is_own_header(text, tally.header())?,
            };
            if !sound && !self.ended {
                tally.warn(warning::torn(self.path, self.line_number));
                break;
            }
            if !sound {
                damaged_count += 1;
                if damaged.len() < MOST_NAMED {
                    damaged.push(self.line_number);
                }
            }
            end = self.end();
        }
        if damaged_count > 0 {
            tally.warn(warning::damaged(self.path, &damaged, damaged_count));
        }
        Ok(end)
    }

    /// Whether `text` is a header for this count. Journals joined by `cat` have one each.
    fn is_own_header(&self, text: &[u8], wanted: &Header) -> Result<bool, Error> {
        let line = self.line_number;
        match Header::parse_end(text) {
            Ok(found) if found.line() != wanted.line() => {
                Refusal::unless_same_problem(&found, wanted, line)
                    .map_err(|it| it.of(self.path))?;
                let (first, later) = (wanted.format(), found.format());
                Err(Refusal::TwoFormats { first, later, line }.of(self.path))
            }
            Err(newer @ (Refusal::NewerFormat(_) | Refusal::UnknownCount)) => {
                Err(newer.of(self.path))
            }
            _ => Ok(Header::parse(text).is_ok()),
        }
    }

    fn end(&self) -> End {
        End { length: self.bytes_read, unterminated: !self.ended, lines: self.line_number }
    }

    fn next_line(&mut self) -> io::Result<bool> {
        // What follows an unended line was written after it was read, and is only its rest.
        if !self.ended {
            return Ok(false);
        }
        self.start_line()?;
        let mut rest = Vec::new();
        while !self.ended && self.line.len() as u64 == LONGEST_LINE {
            if self.read_some(&mut rest)? == 0 {
                break;
            }
        }
        Ok(!self.line.is_empty())
    }

    fn start_line(&mut self) -> io::Result<()> {
        let mut line = std::mem::take(&mut self.line);
        self.read_some(&mut line)?;
        self.line = line;
        self.line_number += 1;
        Ok(())
    }

    fn read_some(&mut self, buffer: &mut Vec<u8>) -> io::Result<usize> {
        buffer.clear();
        let length = self.source.by_ref().take(LONGEST_LINE).read_until(b'\n', buffer)?;
        self.bytes_read += length as u64;
        self.ended = buffer.ends_with(b"\n");
        Ok(length)
    }
}
