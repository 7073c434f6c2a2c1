//! What the chess readers refuse, and what they warn of.

use std::fmt;

pub use crate::formats::error::ReadErrorKind;
use crate::formats::text::Place;
use crate::words::counted;

/// A text that does not show one position beyond doubt.
pub type ReadError = crate::formats::ReadError<Place>;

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
