//! The error of the Queens readers.

pub use crate::formats::error::ReadErrorKind;
use crate::formats::text::Place;

/// A text that is no problem, or no answer.
pub type ReadError = crate::formats::ReadError<Option<Place>>;

impl ReadError {
    /// Moves the place of a fault in a part that starts on `line` to its place in the whole text.
    pub(in crate::formats) fn in_part_from(mut self, line: usize) -> Self {
        self.place.get_or_insert(Place::line(1)).line += line - 1;
        self
    }
}
