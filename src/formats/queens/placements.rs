//! Writes placements as text.

use std::io::{self, Write};

use serde_json::json;

use crate::queens::list::Batch;
use crate::queens::{self, Base, Count, Options, Placement, Problem};

/// A way to write placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line a solution, with each row's column from [`Options::base`]: `1 3 0 2`.
    Columns,
    /// Rows of `.` and `Q`, with an empty line between solutions.
    Grid,
    /// One line of JSON for all solutions: `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// A line of JSON a solution, with the same numbers: `{"n":4,"columns":[1,3,0,2]}`. With
    /// several stars in a row it has their squares: `{"n":10,"stars":2,"squares":[[0,1],…]}`.
    Json,
}

/// Why solutions could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The search failed or was stopped.
    #[error(transparent)]
    Queens(#[from] queens::Error),
    /// [`Format::Columns`] was asked for a problem with several stars in a row.
    #[error(
        "a list of columns has one queen in each row; write several stars as a grid or as JSON"
    )]
    SeveralStars,
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The same as [`WriteError::Queens`], for other pieces or boards.
    #[error(transparent)]
    Pieces(#[from] crate::pieces::Error),
    /// [`Format::Columns`] was asked for pieces that need not stand one in each row.
    #[error(
        "a list of columns has one piece of one kind in each row; write these as a grid or as JSON"
    )]
    NoColumns,
}

/// Streams the solutions of `problem` to `out` in order and in constant memory, finding and
/// formatting them on all threads. Returns how many it wrote.
///
/// ```
/// use queenside::formats::queens::{Format, write_solutions};
/// use queenside::queens::{Options, Problem};
///
/// let mut text = Vec::new();
/// write_solutions(&Problem::new(4), &Options::new(), Format::Columns, &mut text)?;
/// assert_eq!(text, b"1 3 0 2\n2 0 3 1\n");
/// # Ok::<(), queenside::formats::queens::WriteError>(())
/// ```
///
/// # Errors
/// As for [`queens::solutions`], or if `out` fails.
pub fn write_solutions(
    problem: &Problem,
    options: &Options,
    format: Format,
    out: impl Write,
) -> Result<Count, WriteError> {
    let (stars, [_, separator, _]) = (problem.stars(), format.punctuation());
    format.require_room_for(stars)?;
    let encode = |batch: &Batch| {
        let mut text = Vec::new();
        for columns in batch.iter() {
            text.extend_from_slice(separator);
            if stars == 1 {
                format.push(columns, options.base, &mut text);
            } else {
                let found = Placement::from_columns(columns.to_vec()).with_stars(stars);
                format.push_stars(&found, &mut text);
            }
        }
        text
    };
    format.write_list(out, |write| queens::stream(problem, options, encode, |text| write(&text)))
}

type PartSink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), WriteError>;

impl Format {
    /// Writes the parts of a list that `stream` hands over. A separator leads each solution.
    pub(in crate::formats) fn write_list<T>(
        self,
        mut out: impl Write,
        stream: impl FnOnce(PartSink<'_>) -> Result<T, WriteError>,
    ) -> Result<T, WriteError> {
        let ([opening, separator, closing], mut started) = (self.punctuation(), false);
        let outcome = stream(&mut |text| {
            if started {
                out.write_all(text)?;
            } else if !text.is_empty() {
                started = true;
                out.write_all(opening)?;
                out.write_all(&text[separator.len()..])?;
            }
            Ok(())
        })?;
        if !started {
            out.write_all(opening)?;
        }
        out.write_all(closing)?;
        out.flush()?;
        Ok(outcome)
    }

    pub(super) fn require_room_for(self, stars: usize) -> Result<(), WriteError> {
        if self == Self::Columns && stars > 1 { Err(WriteError::SeveralStars) } else { Ok(()) }
    }

    /// Writes a solution that has several stars in each row.
    pub(super) fn push_stars(self, found: &Placement, text: &mut Vec<u8>) {
        let written = match self {
            Self::Json => {
                let (n, stars) = (found.size(), found.stars());
                let squares = Vec::from_iter(found.squares().map(|s| [s.row, s.column]));
                format!("{}\n", json!({"n": n, "stars": stars, "squares": squares}))
            }
            Self::Leetcode => json!(Vec::from_iter(found.rows())).to_string(),
            Self::Grid | Self::Columns => found.rows().map(|row| row + "\n").collect(),
        };
        text.extend_from_slice(written.as_bytes());
    }

    /// What comes before, between and after the solutions.
    pub(in crate::formats) fn punctuation(self) -> [&'static [u8]; 3] {
        match self {
            Self::Columns | Self::Json => [b"", b"", b""],
            Self::Grid => [b"", b"\n", b""],
            Self::Leetcode => [b"[", b",", b"]\n"],
        }
    }

    fn push(self, columns: &[u32], base: Base, text: &mut Vec<u8>) {
        match self {
            Self::Columns => {
                push_columns(columns, base, b' ', text);
                text.push(b'\n');
            }
            Self::Json => {
                text.extend_from_slice(br#"{"n":"#);
                text.extend_from_slice(itoa::Buffer::new().format(columns.len()).as_bytes());
                text.extend_from_slice(br#","columns":["#);
                push_columns(columns, base, b',', text);
                text.extend_from_slice(b"]}\n");
            }
            Self::Grid => {
                for &column in columns {
                    push_row(columns.len(), column, text);
                    text.push(b'\n');
                }
            }
            Self::Leetcode => {
                text.push(b'[');
                for (row, &column) in columns.iter().enumerate() {
                    text.extend_from_slice(if row == 0 { b"\"" } else { b",\"" });
                    push_row(columns.len(), column, text);
                    text.push(b'"');
                }
                text.push(b']');
            }
        }
    }
}

fn push_row(size: usize, column: u32, text: &mut Vec<u8>) {
    let start = text.len();
    text.resize(start + size, b'.');
    text[start + column as usize] = b'Q';
}

/// The digits of each number below 100.
const DIGITS: [[u8; 2]; 100] = {
    let mut table = [[0; 2]; 100];
    let mut number = 0;
    while number < 100 {
        let (tens, ones) = (b'0' + number / 10, b'0' + number % 10);
        table[number as usize] = if number < 10 { [ones, 0] } else { [tens, ones] };
        number += 1;
    }
    table
};

/// Writes the columns with `separator` between them.
fn push_columns(columns: &[u32], base: Base, separator: u8, text: &mut Vec<u8>) {
    let numbers = columns.iter().map(|column| column + base.first());
    if columns.len() + base.first() as usize <= DIGITS.len() {
        let mut end = text.len();
        text.resize(end + 3 * columns.len(), 0);
        let room = &mut text[..];
        // Whether a column has one digit or two is a coin toss, so no branch asks.
        for column in numbers {
            let (out, digits) = (&mut room[end..][..3], 1 + usize::from(column >= 10));
            out[..2].copy_from_slice(&DIGITS[column as usize]);
            out[digits] = separator;
            end += digits + 1;
        }
        text.truncate(end);
    } else {
        for column in numbers {
            text.extend_from_slice(itoa::Buffer::new().format(column).as_bytes());
            text.push(separator);
        }
    }
    if !columns.is_empty() {
        text.pop();
    }
}
