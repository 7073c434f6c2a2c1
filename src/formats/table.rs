//! Separated values: fields that commas, semicolons, tabs or bars part. Records are split one at a
//! time, so that a stray quote spoils its own line and no other.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Reader, ReaderBuilder};

/// In the order in which they count if a line has several.
pub const DELIMITERS: [u8; 4] = *b"\t|;,";

/// The delimiter of a line that has one outside its quotes.
pub fn delimiter(line: &str) -> Option<u8> {
    let has = |mark: &u8| line.split('"').step_by(2).any(|part| part.as_bytes().contains(mark));
    DELIMITERS.into_iter().find(has)
}

/// The fields of the record that was split last.
#[derive(Default)]
pub struct Record {
    /// A reader is slow to make, so it is kept for the next record with its delimiter.
    readers: Vec<(u8, Reader<Cursor<Vec<u8>>>)>,
    fields: ByteRecord,
}

impl Record {
    /// Splits a line, and says whether it is whole or ends inside quotes.
    pub fn split(&mut self, line: &[u8], delimiter: u8) -> bool {
        let index = self.readers.iter().position(|it| it.0 == delimiter).unwrap_or_else(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            self.readers.push((delimiter, builder.from_reader(Cursor::default())));
            self.readers.len() - 1
        });
        let reader = &mut self.readers[index].1;
        let text = reader.get_mut().get_mut();
        text.clear();
        text.extend_from_slice(line);
        text.push(b'\n');
        // Bytes in memory cannot fail to be read, and a record may have any number of fields.
        let _ = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let _ = reader.read_byte_record(&mut self.fields);
        !self.fields.as_slice().ends_with(b"\n")
    }

    /// A field without the spaces around it. One past the end is empty.
    pub fn bytes(&self, column: usize) -> &[u8] {
        self.fields.get(column).unwrap_or_default().trim_ascii()
    }

    /// A field that cannot be decoded is U+FFFD.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.fields.len())
            .map(|column| str::from_utf8(self.bytes(column)).unwrap_or("\u{fffd}"))
    }
}
