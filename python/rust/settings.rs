//! The keyword arguments of a job.

use std::time::Duration;

use pyo3::prelude::*;
use queenside::queens::{Method, Options, Pick};
use queenside::{Control, Simd};

use crate::error::bad_input;
use crate::memory::expect_to_start;

const METHODS: [(&str, Method); 6] = [
    ("tuned", Method::Tuned),
    ("scan", Method::Scan),
    ("sets", Method::Sets),
    ("bitmask", Method::Bitmask),
    ("forward", Method::Forward),
    ("min-conflicts", Method::MinConflicts),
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
            .solve_by(choose("method", &self.method, &METHODS)?)
            .threads(self.threads.unwrap_or(0))
            .simd(choose("simd", &self.simd, &backends)?)
            .pick(if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) });
        Ok((self.limit.into_iter().fold(options, Options::limit), control))
    }
}

/// The choice that has the name `given` for this keyword.
pub fn choose<T: Copy>(keyword: &str, given: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let chosen = choices.iter().find(|(name, _)| *name == given);
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        bad_input(format_args!("{keyword} is {given:?}; expected one of {}", names.join(", ")))
    })
}
