//! What the chess readers give: a position, its warnings, or a refusal.

use std::collections::VecDeque;
use std::fmt;

use crate::base::words::{counted, passed_over};
use crate::board::Position;
use crate::model::{Place, ReadError, ReadErrorKind};

pub const MAX_POSITION_BYTES: usize = 1 << 20;

/// A position as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The position. White moves unless the text says otherwise.
    pub position: Position,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The name that its EPD record gives it.
    pub id: Option<String>,
    /// What had to be mended. Show these to whoever wrote the text.
    pub warnings: Vec<Warning>,
    /// For the first position of a paste, the lines that had words but no part in any.
    pub(super) passed_over: Vec<usize>,
}

impl Reading {
    /// The most bytes that one position, or one line of a batch, may take.
    pub const MAX_BYTES: usize = MAX_POSITION_BYTES;

    /// Which lines around a pasted position had no part in it, if any: `passed over lines 1, 4-6`.
    pub fn passed_over(&self) -> Option<String> {
        passed_over(&self.passed_over)
    }
}

/// A position of a batch, or why its line holds none.
pub type Entry = Result<Reading, ReadError>;

/// The entries that a reader has finished, in order.
pub(super) type Entries = VecDeque<Entry>;

/// Something that the reader mended or passed over, and that its user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A short row that held no piece was taken as 8 empty cells.
    Padded {
        /// The row.
        place: Place,
        /// How many cells it had.
        cells: usize,
    },
    /// A line above a list of positions was taken as its title, and got no answer.
    Title {
        /// The line.
        place: Place,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Padded { place, cells } => {
                write!(f, "{place}: the empty row has {}; padded it to 8", counted(cells, "cell"))
            }
            Self::Title { place } => write!(f, "{place}: skipped as a title"),
        }
    }
}

/// A reading that the text around it may still complete.
pub(super) struct Draft {
    pub reading: Reading,
    pub has_turn: bool,
    pub has_en_passant: bool,
}

impl Draft {
    /// A position that states nothing but its board.
    pub(super) fn new(position: Position, line: usize) -> Self {
        let reading =
            Reading { position, line, id: None, warnings: Vec::new(), passed_over: Vec::new() };
        Self { reading, has_turn: false, has_en_passant: false }
    }
}

/// The one position that all the entries show.
pub(super) fn only(entries: impl IntoIterator<Item = Entry>) -> Entry {
    let mut entries = entries.into_iter();
    let first = entries.next().ok_or(ReadErrorKind::NoBoard.on_line(1))??;
    match entries.find(|entry| !entry.as_ref().is_ok_and(|it| it.position == first.position)) {
        Some(second) => Err(ReadErrorKind::SecondBoard.on_line(second?.line)),
        None => Ok(first),
    }
}

/// Moves an entry from the lines of an excerpt to those of the whole text.
pub(super) fn renumbered(mut entry: Entry, number: impl Fn(usize) -> usize) -> Entry {
    match &mut entry {
        Ok(Reading { line, warnings, passed_over, .. }) => {
            passed_over.clear();
            *line = number(*line);
            for Warning::Padded { place, .. } | Warning::Title { place } in warnings {
                place.line = number(place.line);
            }
        }
        Err(error) => error.place.line = number(error.place.line),
    }
    entry
}
