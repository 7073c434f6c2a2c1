//! What all readers share.

use std::fmt::Display;

use pyo3::prelude::*;
use queenside::formats::{NamedFormat, ReadError, ReadErrorKind, text};

use crate::error::bad_input;

/// Refuses the first bytes of an image or another binary file.
#[pyfunction]
pub fn require_text(head: &[u8]) -> PyResult<()> {
    text::require_text(head).map_err(|error| bad_input(error.kind))
}

/// The format that `read_as` names.
pub fn format_named<F: NamedFormat>(name: &str) -> PyResult<F> {
    F::from_name(name).ok_or_else(|| {
        let names = Vec::from_iter(F::ALL.iter().map(|format| format.name())).join(", ");
        bad_input(format_args!("read_as is {name:?}; expected one of {names}"))
    })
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
