//! The formula for a SAT solver, in parts. That of a large board takes gigabytes and minutes.

use std::io::{self, BufWriter, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use pyo3::prelude::*;
use queenside::Control;
use queenside::formats::write_dimacs;
use queenside::queens::Error;

use crate::error::exception;
use crate::job;
use crate::problem::Problem;
use crate::settings::Settings;

const PART_BYTES: usize = 1 << 20;

/// A part, or word that there are no more.
type Part = Result<Option<String>, Error>;

/// Its writer has a thread of its own, which ends once nobody reads.
#[pyclass(module = "queenside._native")]
pub struct Formula {
    /// Never locked: Python's classes must be `Sync`.
    parts: Mutex<Receiver<Part>>,
    control: Control,
}

#[pymethods]
impl Formula {
    #[new]
    fn of(problem: Py<Problem>, settings: Settings) -> PyResult<Self> {
        let ((sender, parts), (options, control)) = (sync_channel(1), settings.start()?);
        thread::Builder::new().spawn(move || {
            let mut out = BufWriter::with_capacity(PART_BYTES, Parts(&sender));
            let written =
                write_dimacs(&problem.get().0, &options, &mut out).and_then(|()| Ok(out.flush()?));
            _ = sender.send(written.map(|()| None));
        })?;
        Ok(Self { parts: Mutex::new(parts), control })
    }

    fn next_part(&mut self, py: Python<'_>) -> PyResult<Option<String>> {
        let parts = self.parts.get_mut().expect("a mutex that is never locked is not poisoned");
        py.detach(move || job::receive(parts))?.ok_or_else(job::panicked)?.map_err(exception)
    }
}

impl Drop for Formula {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

struct Parts<'a>(&'a SyncSender<Part>);

impl Write for Parts<'_> {
    fn write(&mut self, ascii: &[u8]) -> io::Result<usize> {
        let part = String::from_utf8_lossy(ascii).into_owned();
        self.0.send(Ok(Some(part))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(ascii.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
