//! CSV: a header, then a position a record. Commas, semicolons, tabs or bars part the fields.
//!
//! The positions are in the column named FEN, or else in the only one that holds a FEN. Columns
//! such as `turn`, `white_to_move` and `ep` give the fields that a FEN lacks. Records are split one
//! at a time, so that a stray quote spoils its own line and no other.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::conditions::{FieldRole, complete};
use super::embedded::has_fen;
use super::list::is_blank;
use super::paste::one_line;
use super::reading::{Entries, Entry, MAX_POSITION_BYTES};
use super::{epd, fen};
use crate::formats::text::guess;
use crate::model::ReadErrorKind;

const DELIMITERS: [u8; 4] = *b",;\t|";

pub(super) struct CsvReader {
    record: CsvFields,
    /// The line of the header, or 0 if there is none.
    header: usize,
    /// The column of positions, from 0.
    column: usize,
    /// The name of that column, to know a header that comes again where two files were joined.
    name: Vec<u8>,
    fields: Vec<FieldRole>,
    /// A record whose quoted field goes on: its first line, its text so far, and whether that has a
    /// FEN.
    open: Option<(usize, Vec<u8>, bool)>,
}

impl CsvReader {
    /// The table that `header` starts on `line`, if it has a column named FEN.
    pub(super) fn named(header: &str, line: usize) -> Option<Self> {
        header.as_bytes().windows(3).find(|name| name.eq_ignore_ascii_case(b"fen"))?;
        let tables = DELIMITERS.into_iter().filter_map(|delimiter| {
            let names = CsvFields::new(delimiter, header);
            let column = names.fields().position(|name| name.eq_ignore_ascii_case(b"fen"))?;
            Some(Self::new(names, line, column))
        });
        tables.min_by_key(|table| table.fields.len() == 1)
    }

    /// The table in which `header` stands over `first`, if just one field of that is a FEN.
    pub(super) fn unnamed(header: &str, line: usize, first: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let (names, below) =
                (CsvFields::new(delimiter, header), CsvFields::new(delimiter, first));
            let columns = below.fields().enumerate().filter(|(_, it)| fen::try_parse(it).is_some());
            let [(column, _)] = columns.collect::<Vec<_>>()[..] else { return None };
            let width = names.fields.len();
            (width > 1 && width == below.fields.len()).then(|| Self::new(names, line, column))
        })
    }

    fn new(record: CsvFields, header: usize, column: usize) -> Self {
        let name = record.field(column).to_vec();
        let fields = record.fields().map(|name| FieldRole::named(&guess(name))).collect();
        Self { record, header, column, name, fields, open: None }
    }

    pub(super) fn take(&mut self, text: &[u8], line: usize, out: &mut Entries) {
        if line <= self.header || self.goes_on(text, out) {
            return;
        }
        if self.record.split(text) {
            self.push(text, line, out);
        } else {
            self.open = Some((line, text.to_vec(), has_fen(&guess(text))));
        }
    }

    pub(super) fn finish(&mut self, out: &mut Entries) {
        if let Some((line, text, _)) = self.open.take() {
            self.record.split(&text);
            self.push(&text, line, out);
        }
    }

    /// Adds a line to the open record, unless it is plainly a record of its own, which shows that
    /// the quote was a stray one.
    fn goes_on(&mut self, text: &[u8], out: &mut Entries) -> bool {
        let Some((_, open, has_position)) = &mut self.open else { return false };
        // The quotes inside a field come in pairs.
        let closes = memchr::memchr_iter(b'"', text).count() % 2 == 1;
        self.record.split(text);
        let is_record = fen::try_parse(self.record.field(self.column)).is_some();
        let belongs = (!is_record || (closes && !*has_position))
            && open.len() + text.len() < MAX_POSITION_BYTES;
        if belongs {
            open.push(b' ');
            open.extend_from_slice(text);
        }
        if closes || !belongs {
            self.finish(out);
        }
        belongs
    }

    fn push(&self, text: &[u8], line: usize, out: &mut Entries) {
        let entry = self.entry(line);
        let is_header = || self.record.field(self.column) == self.name;
        let is_total =
            || self.record.field(0).eq_ignore_ascii_case(b"total") && !has_fen(&guess(text));
        if entry.is_ok() || !(is_header() || is_total() || is_blank(&guess(text))) {
            out.push_back(entry);
        }
    }

    fn entry(&self, line: usize) -> Entry {
        let text = self.record.field(self.column);
        let draft = match epd::read(text, line, false) {
            Some(draft) => draft,
            None if is_blank(&guess(text)) => {
                return Err(ReadErrorKind::EmptyColumn(self.column + 1).on_line(line));
            }
            None => one_line(text, line)?,
        };
        if draft.has_turn && draft.has_en_passant {
            return Ok(draft.reading);
        }
        let fields = self.fields.iter().copied().zip(self.record.fields().map(guess));
        Ok(complete(draft, fields)?.reading)
    }
}

/// The fields of the record that was split last.
struct CsvFields {
    reader: Reader<Cursor<Vec<u8>>>,
    fields: ByteRecord,
}

impl CsvFields {
    fn new(delimiter: u8, text: &str) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::default());
        let mut record = Self { reader, fields: ByteRecord::new() };
        record.split(text.as_bytes());
        record
    }

    /// Splits a record, and says whether it is whole or ends inside quotes.
    fn split(&mut self, record: &[u8]) -> bool {
        let text = self.reader.get_mut().get_mut();
        text.clear();
        text.extend_from_slice(record);
        text.push(b'\n');
        // Bytes in memory cannot fail to be read, and a record may have any number of fields.
        let _ = self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let _ = self.reader.read_byte_record(&mut self.fields);
        !self.fields.as_slice().ends_with(b"\n")
    }

    fn fields(&self) -> impl Iterator<Item = &[u8]> {
        self.fields.iter().map(<[u8]>::trim_ascii)
    }

    fn field(&self, column: usize) -> &[u8] {
        self.fields.get(column).unwrap_or_default().trim_ascii()
    }
}
