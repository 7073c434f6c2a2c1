//! Journals, for a count in this process and for the two ends of one on a cluster.

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queenside::formats::write_problem;
use queenside::journal::{self, Shard, Tally, Task};
use queenside::queens::{Error, Options};

use crate::error::{bad_input, exception};
use crate::job;
use crate::problem::Problem;
use crate::search::lines;
use crate::settings::Settings;

/// An open journal, which holds its file's lock until it is closed.
#[pyclass(module = "queenside._native")]
pub struct Journal {
    open: Option<journal::Journal>,
    untaken: Option<Box<dyn Iterator<Item = Task> + Send + Sync>>,
    warnings_taken: usize,
}

#[pymethods]
impl Journal {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, problem: &Problem, settings: Settings) -> PyResult<Self> {
        let open = |options: &_| journal::Journal::open(path, &problem.0, options);
        Ok(Self { open: Some(job::run(py, &settings, open)?), untaken: None, warnings_taken: 0 })
    }

    /// The warnings that no earlier call gave.
    fn take_warnings(&mut self) -> PyResult<Vec<String>> {
        let new = self.open.as_ref().ok_or_else(closed)?.tally().warnings()[self.warnings_taken..]
            .to_vec();
        self.warnings_taken += new.len();
        Ok(new)
    }

    /// The file's descriptor, on systems that fork.
    fn descriptor(&self) -> Option<i32> {
        #[cfg(unix)]
        return self.open.as_ref().map(std::os::fd::AsRawFd::as_raw_fd);
        #[cfg(not(unix))]
        None
    }

    /// How many pieces of `shard` have a record, how many there are, their sum in twelfths, and the
    /// words for that.
    fn subtotal(
        &mut self,
        py: Python<'_>,
        shard: &str,
        settings: Settings,
    ) -> PyResult<(u64, u64, u128, String)> {
        let (journal, shard) = (self.opened()?, shard_named(shard)?);
        let found = job::run(py, &settings, |options| journal.subtotal(shard, options))?;
        Ok((found.recorded(), found.tasks(), found.twelfths(), found.to_string()))
    }

    /// Computes the missing pieces of `shard` here.
    fn run(&mut self, py: Python<'_>, shard: &str, settings: Settings) -> PyResult<()> {
        let (journal, shard) = (self.opened()?, shard_named(shard)?);
        job::run(py, &settings, |options| journal.run(shard, options))
    }

    /// The names of up to `most` missing pieces that no earlier call gave.
    fn take(&mut self, py: Python<'_>, most: usize) -> PyResult<Vec<String>> {
        let journal = self.open.as_ref().ok_or_else(closed)?;
        let missing = || py.detach(|| Box::new(journal.missing(Shard::WHOLE))) as _;
        let untaken = self.untaken.get_or_insert_with(missing);
        Ok(untaken.take(most).map(|piece| piece.to_string()).collect())
    }

    /// The problem that it counts, as JSON. It has a number in the place of `most`.
    fn problem(&mut self) -> PyResult<String> {
        let (problem, mut json) = (self.opened()?.tally().problem(), Vec::new());
        write_problem(problem, &Options::new(), &mut json).map_err(exception)?;
        Ok(String::from_utf8_lossy(&json).into())
    }

    /// The fewest pieces that it pays to compute together.
    fn batch(&mut self) -> PyResult<usize> {
        Ok(self.opened()?.batch())
    }

    /// Records what `compute` gave.
    fn absorb(&mut self, py: Python<'_>, text: &str) -> PyResult<()> {
        let journal = self.opened()?;
        py.detach(|| journal.absorb(text)).map_err(exception)
    }

    fn total(&mut self, py: Python<'_>, settings: Settings) -> PyResult<Vec<String>> {
        let tally = self.opened()?.tally();
        job::run(py, &settings, |options| Ok(lines(&tally.total(options)?)))
    }

    /// Gives the last warnings.
    fn close(&mut self, py: Python<'_>) -> PyResult<Vec<String>> {
        let mut journal = self.open.take().ok_or_else(closed)?;
        py.detach(|| journal.sync()).map_err(exception)?;
        Ok(journal.tally().warnings()[self.warnings_taken..].to_vec())
    }
}

impl Journal {
    fn opened(&mut self) -> PyResult<&mut journal::Journal> {
        self.open.as_mut().ok_or_else(closed)
    }
}

fn closed() -> PyErr {
    bad_input("the journal is closed")
}

fn shard_named(name: &str) -> PyResult<Shard> {
    name.parse::<Shard>().map_err(|error| bad_input(format_args!("shard is {name:?}: {error}")))
}

/// The usual spelling of a shard, if `name` is one.
#[pyfunction]
pub fn shard(name: &str) -> PyResult<String> {
    shard_named(name).map(|shard| shard.to_string())
}

/// The estimate for the whole count or a shard, less what the journal at `path` holds, as JSON and
/// in words. `warn` hears of the journal's damage.
#[pyfunction]
pub fn estimate(
    problem: &Problem,
    shard: Option<&str>,
    path: Option<PathBuf>,
    settings: Settings,
    warn: &Bound<'_, PyAny>,
) -> PyResult<(String, String)> {
    let (shard, mut warnings) = (shard.map(shard_named).transpose()?, Vec::new());
    let found = job::run(warn.py(), &settings, |options| {
        let keep = |own: &[String]| warnings = own.to_vec();
        journal::Journal::estimate(&problem.0, shard, path.as_deref(), options, keep)
    })?;
    warn.call1((warnings,))?;
    Ok((serde_json::json!(found).to_string(), found.to_string()))
}

/// The text of a journal that has just these pieces.
#[pyfunction]
pub fn compute(
    py: Python<'_>,
    problem: &Problem,
    pieces: Vec<String>,
    settings: Settings,
) -> PyResult<String> {
    job::run(py, &settings, |options| {
        let pieces = pieces.iter().map(|name| name.parse()).collect::<Result<Vec<_>, Error>>()?;
        journal::Journal::compute(&problem.0, &pieces, options)
    })
}

/// The total of these journals. `warn` hears of each damaged one first.
#[pyfunction]
pub fn merge(
    paths: Vec<PathBuf>,
    settings: Settings,
    warn: &Bound<'_, PyAny>,
) -> PyResult<Vec<String>> {
    let py = warn.py();
    let tally = job::run(py, &settings, |options| Tally::read(&paths, options))?;
    warn.call1((tally.warnings(),))?;
    job::run(py, &settings, |options| Ok(lines(&tally.total(options)?))).or_else(|error| {
        if error.is_instance_of::<PyValueError>(py) {
            let shards = job::run(py, &settings, |options| tally.unfinished_shards(options))?;
            let names = Vec::from_iter(shards.iter().map(Shard::to_string));
            error.value(py).setattr("unfinished_shards", names)?;
        }
        Err(error)
    })
}
