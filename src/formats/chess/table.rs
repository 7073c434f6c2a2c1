//! The column of positions in a CSV file.
//!
//! Records are split one at a time, so that a stray quote spoils its own line and no other.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::fen;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// Names of columns that may complete a bare placement, in small letters and nothing else.
const TURN_NAMES: [&str; 7] =
    ["turn", "side", "stm", "tomove", "sidetomove", "activecolor", "activecolour"];
const EN_PASSANT_NAMES: [&str; 4] = ["ep", "epsquare", "enpassant", "enpassantsquare"];

/// Splits records, and knows which field holds the position.
pub(super) struct Table {
    reader: Reader<Cursor<Vec<u8>>>,
    record: ByteRecord,
    /// Counts from 0.
    pub column: usize,
    /// The name of that column, to know a header that comes again.
    name: Vec<u8>,
    turn_column: Option<usize>,
    en_passant_column: Option<usize>,
}

impl Table {
    /// The table that `header` starts, if it has a column named FEN.
    pub(super) fn named(header: &[u8]) -> Option<Self> {
        header.windows(3).find(|name| name.eq_ignore_ascii_case(b"fen"))?;
        DELIMITERS
            .into_iter()
            .filter_map(|delimiter| {
                let table = Self::split_by(delimiter, header);
                let column = table.fields().position(|name| name.eq_ignore_ascii_case(b"fen"))?;
                Some(table.with_column(column))
            })
            .min_by_key(|table| table.record.len() == 1)
    }

    /// The table in which `header` stands over `first`, if just one field of that is a FEN.
    pub(super) fn unnamed(header: &[u8], first: &[u8]) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let (table, below) =
                (Self::split_by(delimiter, header), Self::split_by(delimiter, first));
            let columns =
                below.fields().enumerate().filter(|(_, text)| fen::parse(text, 1).is_ok());
            let [(column, _)] = columns.collect::<Vec<_>>()[..] else { return None };
            let width = table.record.len();
            (width > 1 && width == below.record.len()).then(|| table.with_column(column))
        })
    }

    fn split_by(delimiter: u8, line: &[u8]) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::default());
        let mut table = Self {
            reader,
            record: ByteRecord::new(),
            column: 0,
            name: Vec::new(),
            turn_column: None,
            en_passant_column: None,
        };
        table.split(line);
        table
    }

    fn with_column(mut self, column: usize) -> Self {
        self.column = column;
        self.name = self.position().to_vec();
        self.turn_column = self.column_named(&TURN_NAMES);
        self.en_passant_column = self.column_named(&EN_PASSANT_NAMES);
        self
    }

    fn column_named(&self, names: &[&str]) -> Option<usize> {
        self.fields().position(|field| {
            let letters = field.iter().filter(|byte| byte.is_ascii_alphabetic());
            names.iter().any(|name| letters.clone().map(u8::to_ascii_lowercase).eq(name.bytes()))
        })
    }

    /// Splits a record, and says whether it is whole or ends inside quotes.
    pub(super) fn split(&mut self, record: &[u8]) -> bool {
        let text = self.reader.get_mut().get_mut();
        text.clear();
        text.extend_from_slice(record);
        text.push(b'\n');
        // Bytes in memory cannot fail to be read, and a record may have any number of fields.
        let _ = self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let _ = self.reader.read_byte_record(&mut self.record);
        !self.record.as_slice().ends_with(b"\n")
    }

    fn fields(&self) -> impl Iterator<Item = &[u8]> {
        self.record.iter().map(<[u8]>::trim_ascii)
    }

    /// The field of the last record that should hold a position.
    pub(super) fn position(&self) -> &[u8] {
        self.record.get(self.column).unwrap_or_default().trim_ascii()
    }

    /// That field, with the side to move and the en passant square if they have their own columns.
    pub(super) fn whole_position(&self) -> Cow<'_, [u8]> {
        let field = |column| self.fields().nth(column).filter(|text: &&[u8]| !text.is_empty());
        let position = self.position();
        match self.turn_column.and_then(field) {
            Some(turn) if !position.is_empty() && !position.contains(&b' ') => {
                let en_passant = self.en_passant_column.and_then(field).unwrap_or(b"-");
                [position, turn, b"-", en_passant].join(&b' ').into()
            }
            _ => position.into(),
        }
    }

    /// Whether the last record is the header again, as where two files were joined.
    pub(super) fn is_header(&self) -> bool {
        !self.name.is_empty() && self.position() == self.name
    }
}
