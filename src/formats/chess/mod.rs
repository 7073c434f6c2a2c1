//! Chess positions from text, and answers about them to text.
//!
//! [`read_position`] takes one board in any spelling, and [`Positions`] streams many.

mod batch;
mod diagram;
mod error;
mod fen;
mod layout;
mod paste;
mod prose;
mod table;
mod write;

pub use batch::{Entry, Positions};
pub use error::{ReadError, ReadErrorKind, Warning};
pub use paste::{Reading, read_position};
pub use write::{attacks_json, rook_json, write_captures, write_captures_json};

/// The most bytes that one position, or one line of a batch, may take.
pub const MAX_POSITION_BYTES: usize = 1 << 20;
