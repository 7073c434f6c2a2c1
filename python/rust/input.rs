//! What all readers share.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::Named;
use queenside::formats::{self, ReadError, ReadErrorKind};
use queenside::pieces::Army;
use queenside::queens::Error;
use serde_json::{Value, json};

use crate::error::{bad_input, exception};
use crate::job;
use crate::memory::expect_to_read;
use crate::settings::choose;

/// Up to here, a thread would cost more than it is likely to wait.
const QUICK_BYTES: usize = 1 << 16;

/// Runs `read` on the text of `bytes`, without the GIL and open to Ctrl-C.
pub fn read_text<T: Send + 'static>(
    py: Python<'_>,
    bytes: PyBackedBytes,
    read: impl FnOnce(&str) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    // A fact such as `block(1..n,1..n)` is short, but slow.
    let is_quick = bytes.len() <= QUICK_BYTES && !bytes.contains(&b'(');
    let work = move || {
        require_text(&bytes)?;
        expect_to_read(&bytes)?;
        read(&formats::decode(&bytes).map_err(bad_input)?)
    };
    if is_quick { py.detach(work) } else { job::run_or_leave(py, work) }
}

/// Refuses the first bytes of an image or another binary file.
#[pyfunction]
pub fn require_text(head: &[u8]) -> PyResult<()> {
    formats::require_text(head).map_err(|error| bad_input(error.kind))
}

/// Whether a file starts as a PNG, JPEG or WebP does.
#[pyfunction]
pub fn is_image(head: &[u8]) -> bool {
    formats::is_image(head)
}

/// The format that `read_as` names, if it names one.
pub fn format_named<F: Named>(name: Option<&str>) -> PyResult<Option<F>> {
    name.map(|name| choose("read_as", name)).transpose()
}

pub fn army(pieces: Option<&str>) -> PyResult<Option<Army>> {
    pieces.map(str::parse).transpose().map_err(exception)
}

/// One of many results: its `id` as JSON, and its value or its `ValueError`.
pub type Item = (String, Py<PyAny>);

/// Any other exception than a `ValueError` ends the whole list, as does Ctrl-C.
pub fn item<'py>(
    py: Python<'py>,
    id: Option<Value>,
    value: PyResult<impl IntoPyObject<'py>>,
) -> PyResult<Item> {
    py.check_signals()?;
    let object = match value {
        Err(error) if error.is_instance_of::<PyValueError>(py) => error.into_value(py).into_any(),
        value => value?.into_py_any(py)?,
    };
    Ok((json!(id).to_string(), object))
}

/// A reader's refusal, with the argument that would mend it.
pub fn refused(error: ReadError) -> PyErr {
    let advice = match error.kind {
        ReadErrorKind::Ambiguous { .. } => " with read_as",
        ReadErrorKind::Screenshot(ref cause) if cause.ends_with("stars") => " with stars=",
        ReadErrorKind::UnnamedPieces => " with pieces=",
        ReadErrorKind::CountWithoutProblem => " with problem=",
        ReadErrorKind::Problem(Error::NothingToCheck) => "; add problem=",
        _ => "",
    };
    bad_input(format_args!("{error}{advice}"))
}
