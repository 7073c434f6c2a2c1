//! The error of the Queens readers.

pub use crate::formats::error::ReadErrorKind;
use crate::formats::text::Place;

/// A text that is no problem, or no answer.
pub type ReadError = crate::formats::ReadError<Option<Place>>;
