//! What every reader shares: encodings, tokens and grids.
//!
//! Bytes become a grid in five steps:
//!
//! | Step | Job |
//! |---|---|
//! | `encoding` | Bytes to text |
//! | `clean` | One spelling for each mark, and no comment margins |
//! | `token` | Words, quoted strings, brackets and separators |
//! | `item`, `row` | A run of words to the cells of the caller's `Alphabet` |
//! | `reader`, `block` | Rows to a `Grid`, without the titles, labels and borders around them |
//!
//! `binary` refuses what is no text, `ruler` and `key` check the labels and names of rows, `width`
//! measures a line, `prose` parts the text around a grid into lines and words, and `lines` cuts a
//! stream that is too long to hold into lines.
//!
//! Where any word may be a cell, `runs` takes the place of the last two steps.
//!
//! No step knows a programming language. Text that is not understood may stand around a grid,
//! never inside it.

mod alphabet;
mod binary;
mod block;
mod clean;
mod encoding;
mod grid;
mod item;
mod key;
mod lines;
mod prose;
mod reader;
mod row;
mod ruler;
mod runs;
mod token;
mod width;

pub(crate) use alphabet::Alphabet;
pub(crate) use binary::HEAD_BYTES;
pub use binary::require_text;
pub(crate) use clean::{first_byte_but, fold};
pub use encoding::decode;
pub(crate) use encoding::guess;
pub(crate) use grid::Grid;
pub(crate) use lines::{Line, Lines};
pub(crate) use prose::{LineCounter, after_label, is_among, numbered, split_lines, words};
pub(crate) use reader::read_grids;
pub(crate) use ruler::{LabelOrder, Ruler};
pub(crate) use runs::{Run, read_runs};
pub(crate) use token::MAX_DEPTH;
pub(crate) use width::by_columns;

#[cfg(test)]
mod tests;
