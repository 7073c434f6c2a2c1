//! The keyword arguments of a job.

use std::borrow::Borrow;
use std::time::Duration;

use pyo3::prelude::*;
use queenside::queens::{Method, Options, Pick};
use queenside::{Control, Simd};

use crate::error::bad_input;
use crate::memory::expect_to_start;

const METHODS: [Method; 6] = [
    Method::Tuned,
    Method::Scan,
    Method::Sets,
    Method::Bitmask,
    Method::Forward,
    Method::MinConflicts,
];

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
        let backends = Simd::ALL.iter().map(|&simd| (simd.name(), simd));
        let backends: Vec<_> = [("auto", Simd::best())].into_iter().chain(backends).collect();
        let options = Options::new()
            .control(control.clone())
            .unique(self.unique)
            .solve_by(method_named(&self.method)?)
            .threads(self.threads.unwrap_or(0))
            .simd(choose("simd", &self.simd, &backends, |(name, _)| name)?.1)
            .pick(if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) });
        Ok((self.limit.into_iter().fold(options, Options::limit), control))
    }

    /// Tells the caller's function what share of the job is done.
    pub fn report(&self, py: Python<'_>, share: f64) -> PyResult<()> {
        self.progress.iter().try_for_each(|progress| progress.call1(py, (share,)).map(drop))
    }
}

pub fn method_named(name: &str) -> PyResult<Method> {
    choose("method", name, &METHODS, |method| method.to_string())
}

/// The choice whose `name` is `given` for this keyword.
pub fn choose<T: Copy, Name: Borrow<str>>(
    keyword: &str,
    given: &str,
    choices: &[T],
    name: impl Fn(T) -> Name,
) -> PyResult<T> {
    choices.iter().copied().find(|&choice| name(choice).borrow() == given).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().copied().map(&name)).join(", ");
        bad_input(format_args!("{keyword} is {given:?}; expected one of {names}"))
    })
}
