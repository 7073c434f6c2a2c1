//! What is wrong with a puzzle, and its mends.

use pyo3::prelude::*;
use queenside::regions::{self, Diagnosis};
use queenside::render;
use serde_json::json;

use crate::job;
use crate::picture::Picture;
use crate::problem::Problem;
use crate::settings::Settings;

/// A result as JSON, in words and as a picture.
type Told = (String, String, Picture);

#[pyfunction]
pub fn diagnose(py: Python<'_>, problem: &Problem, settings: Settings) -> PyResult<Told> {
    job::run(py, &settings, |options| Ok(told(&regions::diagnose(&problem.0, options)?)))
}

/// The diagnosis, and up to `limit` mends.
#[pyfunction]
pub fn mend(
    py: Python<'_>,
    problem: &Problem,
    limit: Option<usize>,
    settings: Settings,
) -> PyResult<(Told, Vec<Told>)> {
    job::run(py, &settings, |options| {
        let mending = regions::mend(&problem.0, options)?;
        let offers = mending.offers().take(limit.unwrap_or(usize::MAX)).map(|offer| {
            offer.map(|it| {
                (json!(it).to_string(), it.to_string(), Picture(render::Picture::mend(&it)))
            })
        });
        Ok((told(mending.diagnosis()), offers.collect::<Result<_, _>>()?))
    })
}

fn told(diagnosis: &Diagnosis) -> Told {
    let picture = Picture(render::Picture::diagnosis(diagnosis));
    (json!(diagnosis).to_string(), diagnosis.to_string(), picture)
}
