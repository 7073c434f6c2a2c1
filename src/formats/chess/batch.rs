//! Many positions from a stream.

use std::io::{self, Read};

use super::epd;
use super::format::PositionFormat;
use super::list::ListReader;
use super::reader::{Head, Reader, unified};
use super::reading::{Entries, Entry, MAX_POSITION_BYTES};
use crate::formats::text::{HEAD_BYTES, Lines, require_text};
use crate::model::ReadErrorKind;

/// So many bad entries in a row show that the rest is no batch, and it may have no end.
const MAX_FAULTS: usize = 10_000;

/// The positions of a FEN list, an EPD suite, a PGN file, JSON Lines or a CSV file, read in
/// constant memory. A text of at most 1 MB may also hold boards in any other spelling.
///
/// A bad line gives a [`ReadError`](super::ReadError), and the lines after it are still read. Empty
/// lines and comments give none. An error of the stream itself is the last item.
///
/// ```
/// use queenside::formats::chess::Positions;
///
/// let file = "id,FEN\n1,8/8/4r3/7r/8/8/4r3/8 b\n2,8/8/8\n";
/// let entries = Positions::new(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[0].as_ref().unwrap().position.board.occupied().len(), 3);
/// assert_eq!(entries[1].as_ref().unwrap_err().place.line, 3);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Positions<R> {
    lines: Lines<R>,
    format: Option<PositionFormat>,
    skips_ids: bool,
    /// Chosen once the start of the text has come.
    reader: Option<Reader>,
    ready: Entries,
    /// How many entries in a row were bad.
    faults: usize,
    has_ended: bool,
}

impl<R: Read> Positions<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source, MAX_POSITION_BYTES),
            format: None,
            skips_ids: false,
            reader: None,
            ready: Entries::new(),
            faults: 0,
            has_ended: false,
        }
    }

    /// Reads this format and no other. `None` leaves the choice to the reader.
    #[must_use]
    pub fn format(self, format: impl Into<Option<PositionFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Whether the reader may leave out the `id` of a record, which makes a long suite faster.
    #[must_use]
    pub fn skip_ids(self, skips_ids: bool) -> Self {
        Self { skips_ids, ..self }
    }

    fn choose_reader(&mut self) -> io::Result<Reader> {
        let may_be_list =
            matches!(self.format, None | Some(PositionFormat::Fen | PositionFormat::Epd));
        let (mut is_whole, mut is_text) = (false, false);
        while !is_whole && self.lines.ahead().len() <= MAX_POSITION_BYTES {
            is_whole = !self.lines.fill()?;
            let head = self.lines.ahead();
            if !is_text && may_be_list && is_plain_list(&head[..head.len().min(HEAD_BYTES)]) {
                return Ok(Reader::List(ListReader::new(self.format, 0)));
            }
            if !is_text && (is_whole || head.len() >= HEAD_BYTES) {
                match require_text(head) {
                    Ok(()) => is_text = true,
                    Err(error) => return Ok(Reader::refusing(error)),
                }
            }
        }
        let head = self.lines.ahead();
        let text = unified(&String::from_utf8_lossy(head));
        Ok(Head::new(&text, is_whole).reader(self.format))
    }

    /// Gives the reader one more line.
    #[inline]
    fn advance(&mut self) -> io::Result<()> {
        let Some(reader) = &mut self.reader else {
            let reader = self.choose_reader()?;
            if let Reader::List(list) = self.reader.insert(reader) {
                list.skips_ids = self.skips_ids;
            }
            return Ok(());
        };
        match if matches!(reader, Reader::Done(_)) { None } else { self.lines.next()? } {
            Some((number, Some(bytes))) => reader.take(bytes, number, &mut self.ready),
            Some((number, None)) => {
                reader.finish(&mut self.ready);
                self.ready.push_back(Err(ReadErrorKind::TooLong.on_line(number)));
            }
            None => {
                reader.finish(&mut self.ready);
                self.has_ended = true;
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Positions<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(error) = self.advance() {
                self.has_ended = true;
                return Some(Err(error));
            }
        }
        self.faults = if self.ready.front()?.is_ok() { 0 } else { self.faults + 1 };
        if let Some(Err(error)) = self.ready.front_mut().filter(|_| self.faults > MAX_FAULTS) {
            error.kind = ReadErrorKind::TooManyFaults(MAX_FAULTS);
            self.ready.truncate(1);
            self.has_ended = true;
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Whether the first lines settle the format, so that the answers need not wait for more input.
fn is_plain_list(head: &[u8]) -> bool {
    let lines = head.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let whole = lines.filter(|line| line.ends_with(b"\n") || line.ends_with(b"\r"));
    let written = whole.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    let mut records = written.map_while(|line| epd::record(line, 1));
    records.next().is_some_and(|first| first.has_turn || records.next().is_some())
}
