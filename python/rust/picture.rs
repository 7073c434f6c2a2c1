//! Pictures, which Python collects before it asks for their SVG or their text.

use std::path::PathBuf;

use pyo3::prelude::*;
use queenside::queens::Error;
use queenside::render::{self, Terminal};

use crate::error::exception;
use crate::job;

/// One more than a sheet holds, which tells that some are left out.
const MOST_PICTURES: usize = render::Picture::MAX_SHEET_BOARDS + 1;

#[pyclass(frozen, module = "queenside._native")]
pub struct Picture(pub render::Picture);

#[pymethods]
impl Picture {
    fn titled(&self, title: &str) -> Self {
        Self(self.0.clone().titled(title))
    }

    fn svg(&self) -> String {
        self.0.svg()
    }
}

impl Picture {
    /// The first of `all`, unless a board is too large.
    pub fn some_of(
        all: impl Iterator<Item = Result<render::Picture, Error>>,
    ) -> PyResult<Vec<Self>> {
        all.take(MOST_PICTURES).map(|picture| picture.map(Self).map_err(exception)).collect()
    }
}

#[pyfunction]
pub fn sheet(py: Python<'_>, heading: String, pictures: Vec<Py<Picture>>) -> PyResult<String> {
    let draw = move || render::Picture::sheet(&heading, &copied(&pictures)).map_err(exception);
    job::run_or_leave(py, draw)
}

/// The pictures for a terminal of so many columns.
#[pyfunction]
pub fn in_text(py: Python<'_>, pictures: Vec<Py<Picture>>, columns: usize) -> PyResult<String> {
    job::run_or_leave(py, move || Ok(Terminal::new(columns).draw(&copied(&pictures))))
}

/// Writes a page or a picture, unless a file of another kind has that name.
#[pyfunction]
pub fn save(py: Python<'_>, path: PathBuf, text: &str) -> PyResult<()> {
    py.detach(|| render::save(path, text)).map_err(exception)
}

fn copied(pictures: &[Py<Picture>]) -> Vec<render::Picture> {
    pictures.iter().map(|picture| picture.get().0.clone()).collect()
}
