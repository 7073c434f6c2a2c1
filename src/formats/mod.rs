//! Text to values and back.
//!
//! Each format is a small reader with a name. A reader accounts for the whole input: it may pass
//! over titles, totals, timings and code, but it reads or refuses whatever could change the answer.

pub mod chess;
mod error;
mod named;
pub mod pieces;
pub mod queens;
mod raw_json;
pub mod text;

pub use error::{ReadError, ReadErrorKind};
pub use named::NamedFormat;
