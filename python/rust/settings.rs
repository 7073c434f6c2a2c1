//! The keyword arguments of a job.

use std::time::Duration;

use pyo3::prelude::*;
use queenside::queens::{Options, Pick};
use queenside::{Control, Named, Simd};

use crate::error::bad_input;
use crate::memory::expect_to_start;

/// Read from the Python class of the same name, which has checked the numbers.
#[derive(FromPyObject)]
pub struct Settings {
    unique: bool,
    limit: Option<u128>,
    method: String,
    threads: Option<usize>,
    simd: String,
    timeout: Option<f64>,
    seed: Option<u64>,
    first: bool,
    progress: Option<Py<PyAny>>,
}

impl Settings {
    /// Starts the clock, and gives the options with the handle that stops their job.
    pub fn start(&self) -> PyResult<(Options, Control)> {
        expect_to_start()?;
        let timeout = self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let control = timeout.map_or_else(Control::new, Control::with_timeout);
        let simd = if self.simd == "auto" { Simd::best() } else { choose("simd", &self.simd)? };
        let options = Options::new()
            .control(control.clone())
            .unique(self.unique)
            .method(choose("method", &self.method)?)
            .threads(self.threads.unwrap_or(0))
            .simd(simd)
            .pick(if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) });
        Ok((self.limit.into_iter().fold(options, Options::limit), control))
    }

    /// Tells the caller's function what share of the job is done.
    pub fn report(&self, py: Python<'_>, share: f64) -> PyResult<()> {
        self.progress.iter().try_for_each(|progress| progress.call1(py, (share,)).map(drop))
    }
}

/// The choice whose name is `given` for this keyword.
pub fn choose<T: Named>(keyword: &str, given: &str) -> PyResult<T> {
    T::from_name(given).ok_or_else(|| {
        let names = Vec::from_iter(T::ALL.iter().map(|choice| choice.name())).join(", ");
        bad_input(format_args!("{keyword} is {given:?}; expected one of {names}"))
    })
}
