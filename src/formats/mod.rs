//! Text to values and back.
//!
//! | To | Use |
//! |---|---|
//! | Read a problem | [`str::parse`], or a [`ProblemReader`] for options and for many at once |
//! | Read a screenshot of a puzzle | [`ProblemReader::read_pixels`], or `read_image` for a file |
//! | Read someone's answer | [`str::parse`], or an [`AnswerReader`] for options and for many at once |
//! | Read chess positions | [`chess`] |
//! | Write solutions | [`write_solutions`], [`write_solution`] and [`write_list`] |
//! | Write a problem | [`write_problem`], [`write_grid`], [`write_link`], or [`write_dimacs`] for a SAT solver |
//! | Show someone else's text on a terminal | [`printable`] and [`printable_json`] |
//!
//! The readers take text, and [`decode`] makes that from the bytes of a file. They pass over prose,
//! but read or refuse whatever could change the answer.

// Each grammar has one reader: `grid`, `json` and `table`, over `text`. `names`, `captions` and
// `panel` hold the closed lists of what may stand beside the data.
mod answer;
mod captions;
pub mod chess;
mod grid;
mod json;
mod names;
mod panel;
mod problem;
mod screenshot;
mod sets;
mod table;
mod text;
mod write;

pub use answer::AnswerReader;
pub use problem::{Entry, ProblemFormat, ProblemReader};
#[cfg(feature = "image")]
pub use screenshot::is_image;
pub use text::{decode, require_text};
pub use write::{Format, write_solution, write_solutions};
pub use write::{write_dimacs, write_grid, write_link, write_list, write_problem};

pub use crate::base::{printable, printable_json};
pub use crate::model::{AnswerFormat, Place, ReadError, ReadErrorKind};
