//! Judges an answer.

use pyo3::prelude::*;
use queenside::formats::queens::read_answer;
use queenside::formats::text::decode;
use queenside::queens;

use crate::error::bad_input;
use crate::job;
use crate::problem::{Pair, Problem, pairs};
use crate::settings::Settings;

#[derive(IntoPyObject)]
pub struct Fault {
    kind: &'static str,
    message: String,
    index: Option<usize>,
    squares: Vec<Pair>,
    missing: Option<Vec<u32>>,
}

/// The faults, whether there are more, and the diagnosis.
#[pyfunction]
pub fn check(
    py: Python<'_>,
    answer: &[u8],
    problem: Option<&Problem>,
    all: bool,
    settings: Settings,
) -> PyResult<(Vec<Fault>, bool, Option<String>)> {
    let answer =
        py.detach(|| read_answer(&decode(answer).map_err(bad_input)?).map_err(bad_input))?;
    let problem = problem.map(|problem| &problem.0);
    let judge = if all { queens::check_all } else { queens::check };
    let report = job::run(py, &settings, |options| judge(problem, &answer, options))?;
    let faults = report.faults().iter().map(|fault| Fault {
        kind: fault.kind().name(),
        message: fault.to_string(),
        index: fault.index(),
        squares: pairs(fault.squares()),
        missing: fault.missing().map(|solution| solution.columns().to_vec()),
    });
    Ok((faults.collect(), report.is_truncated(), report.diagnosis().map(ToString::to_string)))
}
