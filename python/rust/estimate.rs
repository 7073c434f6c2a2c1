//! How long a count would take.

use std::path::PathBuf;

use pyo3::prelude::*;
use queenside::journal::{Error, Shard, Tally};
use queenside::queens;

use crate::error::bad_input;
use crate::job;
use crate::journal::{shard_named, warnings};
use crate::problem::Problem;
use crate::settings::Settings;

#[derive(IntoPyObject)]
pub struct Estimate {
    seconds: f64,
    low_seconds: f64,
    high_seconds: f64,
    threads: usize,
    pieces: u64,
    sampled: u64,
    projected: bool,
}

/// The estimate for the whole count or a shard, less what the journal at `path` holds. That is
/// only read, and need not exist. `warn` hears of its damage.
#[pyfunction]
pub fn estimate(
    problem: &Problem,
    shard: Option<&str>,
    path: Option<PathBuf>,
    settings: Settings,
    warn: &Bound<'_, PyAny>,
) -> PyResult<Estimate> {
    let (py, problem, shard) = (warn.py(), &problem.0, shard.map(shard_named).transpose()?);
    let tally = job::run(py, &settings, |options| {
        match path.filter(|path| path.exists()).map(|path| Tally::read(&[path], options)) {
            Some(Err(Error::NoJournal)) => Ok(None),
            read => read.transpose(),
        }
    })?;
    if let Some(tally) = &tally {
        let (found, n) = (tally.size(), problem.size());
        if found != n {
            return Err(bad_input(format_args!("the journal is for n = {found}, and not n = {n}")));
        }
        warn.call1((warnings(tally),))?;
    }
    let found = job::run(py, &settings, |options| match (&tally, shard) {
        (Some(tally), _) if problem.is_plain() => {
            tally.estimate(shard.unwrap_or(Shard::WHOLE), options)
        }
        (_, Some(shard)) => shard.estimate(problem, options),
        _ => Ok(queens::estimate(problem, options)?),
    })?;
    Ok(Estimate {
        seconds: found.time().as_secs_f64(),
        low_seconds: found.interval().start().as_secs_f64(),
        high_seconds: found.interval().end().as_secs_f64(),
        threads: found.threads(),
        pieces: found.pieces(),
        sampled: found.sampled(),
        projected: found.is_projection(),
    })
}
