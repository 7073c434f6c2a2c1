//! CSV: a header, then a position a record. Commas, semicolons, tabs or bars part the fields.
//!
//! The positions are in the column named FEN, or else in the only one that holds a FEN. Columns
//! such as `turn`, `white_to_move` and `ep` give the fields that a FEN lacks.

use super::conditions::{FieldRole, complete};
use super::embedded::has_fen;
use super::list::is_blank;
use super::paste::one_line;
use super::reading::{Entries, Entry, MAX_POSITION_BYTES};
use super::{epd, fen};
use crate::formats::table::{DELIMITERS, Record};
use crate::model::ReadErrorKind;

pub(super) struct CsvReader {
    record: Record,
    delimiter: u8,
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
    /// The table that `header` starts on `line`, if it has a column named FEN, or else if just one
    /// field of the record `first` under it is a FEN.
    pub(super) fn new(header: &str, line: usize, first: Option<&str>) -> Option<Self> {
        let has_name = header.as_bytes().windows(3).any(|name| name.eq_ignore_ascii_case(b"fen"));
        let tables = DELIMITERS.into_iter().filter(|_| has_name || first.is_some());
        let tables = tables.filter_map(|delimiter| Self::parted_by(delimiter, header, line, first));
        tables.min_by_key(|table| table.fields.len() == 1)
    }

    fn parted_by(delimiter: u8, header: &str, line: usize, first: Option<&str>) -> Option<Self> {
        let is_fen = |field: &str| match first {
            Some(_) => fen::try_parse(field.as_bytes()).is_some(),
            None => field.eq_ignore_ascii_case("fen"),
        };
        let mut record = Record::default();
        record.split(first.unwrap_or(header).as_bytes(), delimiter);
        let (column, width) = (record.fields().position(is_fen)?, record.fields().len());
        let is_alone = record.fields().filter(|field| is_fen(field)).count() == 1;
        record.split(header.as_bytes(), delimiter);
        let name = record.bytes(column).to_vec();
        let fields = Vec::from_iter(record.fields().map(FieldRole::named));
        let fits = first.is_none() || is_alone && width > 1 && width == fields.len();
        fits.then_some(Self { record, delimiter, header: line, column, name, fields, open: None })
    }

    pub(super) fn take(&mut self, text: &[u8], line: usize, out: &mut Entries) {
        if line <= self.header || self.goes_on(text, out) {
            return;
        }
        if self.record.split(text, self.delimiter) {
            self.push(text, line, out);
        } else {
            self.open = Some((line, text.to_vec(), has_fen(&String::from_utf8_lossy(text))));
        }
    }

    pub(super) fn finish(&mut self, out: &mut Entries) {
        if let Some((line, text, _)) = self.open.take() {
            self.record.split(&text, self.delimiter);
            self.push(&text, line, out);
        }
    }

    /// Adds a line to the open record, unless it is plainly a record of its own, which shows that
    /// the quote was a stray one.
    fn goes_on(&mut self, text: &[u8], out: &mut Entries) -> bool {
        let Some((_, open, has_position)) = &mut self.open else { return false };
        // The quotes inside a field come in pairs.
        let closes = memchr::memchr_iter(b'"', text).count() % 2 == 1;
        self.record.split(text, self.delimiter);
        let is_record = fen::try_parse(self.record.bytes(self.column)).is_some();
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
        let is_header = || self.record.bytes(self.column) == self.name;
        let is_total = || {
            self.record.bytes(0).eq_ignore_ascii_case(b"total")
                && !has_fen(&String::from_utf8_lossy(text))
        };
        if entry.is_ok() || !(is_header() || is_total() || is_blank(&String::from_utf8_lossy(text)))
        {
            out.push_back(entry);
        }
    }

    fn entry(&self, line: usize) -> Entry {
        let text = self.record.bytes(self.column);
        let draft = match epd::read(text, line, false) {
            Some(draft) => draft,
            None if is_blank(&String::from_utf8_lossy(text)) => {
                return Err(ReadErrorKind::EmptyColumn(self.column + 1).on_line(line));
            }
            None => one_line(text, line)?,
        };
        if draft.has_turn && draft.has_en_passant && !self.fields.contains(&FieldRole::Variant) {
            return Ok(draft.reading);
        }
        let fields = self.fields.iter().copied().zip(self.record.fields());
        Ok(complete(draft, fields)?.reading)
    }
}
