//! Judges an answer.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::formats::NamedFormat;
use queenside::formats::queens::{AnswerFormat, AnswerReader, ReadError};
use queenside::formats::text::decode;
use queenside::queens::{self, Base};

use crate::error::bad_input;
use crate::input::{format_named, refused, require_text};
use crate::job;
use crate::memory::expect_to_read;
use crate::problem::{Pair, Problem, pairs};
use crate::search::Solution;
use crate::settings::Settings;

#[derive(IntoPyObject)]
pub struct Fault {
    pub kind: &'static str,
    pub message: String,
    pub index: Option<usize>,
    pub squares: Vec<Pair>,
    pub missing: Option<Solution>,
}

#[derive(IntoPyObject)]
pub struct Report {
    pub faults: Vec<Fault>,
    pub truncated: bool,
    pub diagnosis: Option<String>,
    pub read_as: &'static str,
    pub passed_over: Vec<usize>,
}

/// An answer, and how to take it. Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Asked {
    text: PyBackedBytes,
    pub all: bool,
    read_as: Option<String>,
    base: Option<u8>,
}

impl Asked {
    pub fn format(&self) -> PyResult<Option<AnswerFormat>> {
        self.read_as.as_deref().map(format_named).transpose()
    }

    pub fn base(&self) -> Option<Base> {
        self.base.map(|first| if first == 0 { Base::Zero } else { Base::One })
    }

    /// Runs `read` on the text, without the GIL.
    pub fn read<T: Send>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(&str) -> Result<T, ReadError> + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            require_text(&self.text)?;
            expect_to_read(&self.text)?;
            read(&decode(&self.text).map_err(bad_input)?).map_err(refused)
        })
    }
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    asked: Asked,
    problem: Option<&Problem>,
    settings: Settings,
) -> PyResult<Report> {
    let problem = problem.map(|problem| &problem.0);
    let reader = AnswerReader::new().format(asked.format()?).base(asked.base()).problem(problem);
    let reading = asked.read(py, |text| reader.read(text))?;
    let judge = if asked.all { queens::check_all } else { queens::check };
    let report = job::run(py, &settings, |options| judge(problem, &reading.answer, options))?;
    let faults = report.faults().iter().map(|fault| Fault {
        kind: fault.kind().name(),
        message: fault.to_string(),
        index: fault.index(),
        squares: pairs(fault.squares()),
        missing: fault.missing().map(|solution| Solution::Columns(solution.columns().to_vec())),
    });
    Ok(Report {
        faults: faults.collect(),
        truncated: report.is_truncated(),
        diagnosis: report.diagnosis().map(ToString::to_string),
        read_as: reading.read_as.name(),
        passed_over: reading.passed_over,
    })
}
