//! Many positions from a stream.

use std::io::{self, Read};
use std::{mem, vec};

use super::layout::{Layout, has_fen, is_blank};
use super::paste::{Paste, bare_fen, only};
use super::table::Table;
use super::{MAX_POSITION_BYTES, ReadError, ReadErrorKind, Reading, Warning, fen, prose};
use crate::formats::text::{Line, Lines, Place, fold, guess};

/// A position of a batch, or why its line holds none.
pub type Entry = Result<Reading, ReadError>;

/// The positions of a FEN list, an EPD suite or a CSV file with a FEN column, read in constant
/// memory. A text of at most 1 MB may also hold boards in any other spelling.
///
/// A bad line gives a bad [`Entry`], and the lines after it are still read. Empty lines and
/// comments give none. An error of the stream itself is the last item.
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
    state: State,
}

enum State {
    Start,
    /// With the warnings that wait for a position to carry them.
    List(Vec<Warning>),
    Table(Box<Records>),
    Read(vec::IntoIter<Entry>),
}

impl<R: Read> Positions<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source, MAX_POSITION_BYTES), state: State::Start }
    }

    fn start(&mut self) -> io::Result<State> {
        let mut is_whole = false;
        while !is_whole && self.lines.ahead().len() <= MAX_POSITION_BYTES {
            is_whole = !self.lines.fill()?;
            let head = self.lines.ahead();
            if Layout::is_plain_list(&head[..head.len().min(4096)]) {
                return Ok(State::List(Vec::new()));
            }
        }
        Ok(match Layout::of(self.lines.ahead(), is_whole) {
            Layout::List { titles } => {
                let mut warnings = Vec::new();
                for _ in 0..titles {
                    if let Some(Line { number, bytes: Some(bytes) }) = self.lines.next()?
                        && !is_blank(&guess(bytes))
                    {
                        warnings.push(Warning::Title { place: Place::line(number) });
                    }
                }
                State::List(warnings)
            }
            Layout::Table { table, header } => {
                for _ in 0..header {
                    self.lines.next()?;
                }
                State::Table(Box::new(Records { table: *table, held: None }))
            }
            Layout::Text(Ok(all)) => {
                State::Read(Vec::from_iter(all.into_iter().map(Ok)).into_iter())
            }
            Layout::Text(Err(error)) => State::Read(vec![Err(error)].into_iter()),
        })
    }

    #[inline]
    fn entry(&mut self) -> io::Result<Option<Entry>> {
        match &mut self.state {
            State::Start => {
                self.state = self.start()?;
                self.entry()
            }
            State::List(warnings) => {
                let mut entry = next_line(&mut self.lines)?;
                if let Some(Ok(reading)) = entry.as_mut().filter(|_| !warnings.is_empty()) {
                    reading.warnings.splice(..0, mem::take(warnings));
                }
                Ok(entry)
            }
            State::Table(records) => records.next(&mut self.lines),
            State::Read(entries) => Ok(entries.next()),
        }
    }
}

impl<R: Read> Iterator for Positions<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.entry().inspect_err(|_| self.state = State::Read(Default::default())).transpose()
    }
}

fn too_long(line: usize) -> Entry {
    Err(ReadErrorKind::TooLong.at(Place::line(line)))
}

#[inline]
fn next_line(lines: &mut Lines<impl Read>) -> io::Result<Option<Entry>> {
    while let Some(Line { number, bytes }) = lines.next()? {
        let Some(bytes) = bytes else { return Ok(Some(too_long(number))) };
        if let Some(entry) = read_line(bytes, number) {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}

/// The records of a table, which may take several lines each.
struct Records {
    table: Table,
    /// A line that was read too far.
    held: Option<OwnedLine>,
}

/// The number of a line, and its bytes unless it is too long.
type OwnedLine = (usize, Option<Vec<u8>>);

impl Records {
    fn next(&mut self, lines: &mut Lines<impl Read>) -> io::Result<Option<Entry>> {
        while let Some((number, line)) = self.line(lines)? {
            let Some(mut record) = line else { return Ok(Some(too_long(number))) };
            if !self.table.split(&record) {
                self.complete(&mut record, lines)?;
                self.table.split(&record);
            }
            let entry = read_line(&self.table.whole_position(), number).unwrap_or_else(|| {
                Err(ReadErrorKind::EmptyColumn(self.table.column + 1).at(Place::line(number)))
            });
            if entry.is_ok() || !(self.table.is_header() || is_blank(&guess(&record))) {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn line(&mut self, lines: &mut Lines<impl Read>) -> io::Result<Option<OwnedLine>> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        Ok(lines.next()?.map(|line| (line.number, line.bytes.map(<[u8]>::to_vec))))
    }

    /// Adds the lines over which a quoted field goes on. A line that is plainly a record of its
    /// own shows that the quote was a stray one.
    fn complete(&mut self, record: &mut Vec<u8>, lines: &mut Lines<impl Read>) -> io::Result<()> {
        let has_position = has_fen(&guess(record));
        while let Some((number, line)) = self.line(lines)? {
            if let Some(line) =
                line.as_ref().filter(|l| record.len() + l.len() < MAX_POSITION_BYTES)
            {
                // The quotes inside a field come in pairs.
                let closes = memchr::memchr_iter(b'"', line).count() % 2 == 1;
                self.table.split(line);
                if fen::parse(self.table.position(), number).is_err() || (closes && !has_position) {
                    record.push(b' ');
                    record.extend_from_slice(line);
                    if closes {
                        break;
                    }
                    continue;
                }
            }
            self.held = Some((number, line));
            break;
        }
        Ok(())
    }
}

/// The position on one line, unless the line is blank.
#[inline]
fn read_line(bytes: &[u8], number: usize) -> Option<Entry> {
    match bare_fen(bytes, number) {
        Some(reading) => Some(Ok(reading)),
        None => read_other_line(&guess(bytes), number),
    }
}

#[cold]
fn read_other_line(text: &str, number: usize) -> Option<Entry> {
    if is_blank(text) {
        return None;
    }
    let folded = fold(text);
    let plain = prose::plain_fens(&folded);
    let mut fens = prose::fens(&plain);
    if let Some(reading) = fens.next().and_then(|start| bare_fen(start, number))
        && !prose::changes_board(&plain)
    {
        return Some(Ok(reading));
    }
    let mut entry = Paste::read(text).and_then(|paste| only(paste.readings));
    match &mut entry {
        Ok(reading) => {
            reading.line = number;
            for Warning::Padded { place, .. } | Warning::Title { place } in &mut reading.warnings {
                place.line = number;
            }
        }
        Err(error) => error.place.line = number,
    }
    Some(entry)
}
