//! What all readers share.

use std::fmt::Display;

use pyo3::prelude::*;
use queenside::formats::{NamedFormat, ReadError, ReadErrorKind, text};

use crate::error::bad_input;
use crate::settings::choose;

/// Refuses the first bytes of an image or another binary file.
#[pyfunction]
pub fn require_text(head: &[u8]) -> PyResult<()> {
    text::require_text(head).map_err(|error| bad_input(error.kind))
}

/// The format that `read_as` names.
pub fn format_named<F: NamedFormat>(name: &str) -> PyResult<F> {
    choose("read_as", name, &Vec::from_iter(F::ALL.iter().map(|&format| (format.name(), format))))
}

/// A reader's refusal, with the argument that would mend it.
pub fn refused<P>(error: ReadError<P>) -> PyErr
where
    ReadError<P>: Display,
{
    let advice = match error.kind {
        ReadErrorKind::Ambiguous { .. } => " with read_as",
        ReadErrorKind::LooksLikeRegions => "; read it with Puzzle(grid, regions=True)",
        _ => "",
    };
    bad_input(format_args!("{error}{advice}"))
}
