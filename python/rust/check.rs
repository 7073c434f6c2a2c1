//! Judges an answer.

use pyo3::prelude::*;
use queenside::formats::NamedFormat;
use queenside::formats::queens::{AnswerFormat, AnswerReader};
use queenside::formats::text::decode;
use queenside::queens::{self, Base};

use crate::error::bad_input;
use crate::input::{format_named, refused, require_text};
use crate::job;
use crate::memory::expect_to_read;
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

#[derive(IntoPyObject)]
pub struct Report {
    faults: Vec<Fault>,
    truncated: bool,
    diagnosis: Option<String>,
    read_as: &'static str,
    passed_over: Vec<usize>,
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    answer: &[u8],
    problem: Option<&Problem>,
    all: bool,
    read_as: Option<&str>,
    base: Option<u8>,
    settings: Settings,
) -> PyResult<Report> {
    let problem = problem.map(|problem| &problem.0);
    let format = read_as.map(format_named::<AnswerFormat>).transpose()?;
    let base = base.map(|first| if first == 0 { Base::Zero } else { Base::One });
    let reader = AnswerReader::new().format(format).base(base).problem(problem);
    let reading = py.detach(|| {
        require_text(answer)?;
        expect_to_read(answer)?;
        reader.read(&decode(answer).map_err(bad_input)?).map_err(refused)
    })?;
    let judge = if all { queens::check_all } else { queens::check };
    let report = job::run(py, &settings, |options| judge(problem, &reading.answer, options))?;
    let faults = report.faults().iter().map(|fault| Fault {
        kind: fault.kind().name(),
        message: fault.to_string(),
        index: fault.index(),
        squares: pairs(fault.squares()),
        missing: fault.missing().map(|solution| solution.columns().to_vec()),
    });
    Ok(Report {
        faults: faults.collect(),
        truncated: report.is_truncated(),
        diagnosis: report.diagnosis().map(ToString::to_string),
        read_as: reading.read_as.name(),
        passed_over: reading.passed_over,
    })
}
