//! The answers for many positions. A round of them is read and answered without the GIL.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyException, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyIterator, PyString};
use queenside::formats::ReadError;
use queenside::formats::chess::{PositionFormat, Positions, Reading, Warning};

use super::position;
use super::question::{Answer, Question};
use crate::input::{format_named, refused};

/// Beside a busy thread, taking the GIL back costs 5 ms, so a round should be large.
const ROUND: usize = 4096;
/// The answers to a slow iterator should not wait for a whole round.
const LONGEST_WAIT: Duration = Duration::from_millis(10);

/// How to answer. Read from the Python class of the same name.
#[derive(FromPyObject)]
pub struct Batch {
    question: Question,
    read_as: Option<String>,
    keeps_errors: bool,
    warn: Py<PyAny>,
}

#[pyclass(module = "queenside._native")]
pub struct Answers {
    source: Source,
    batch: Batch,
    ready: VecDeque<Outcome>,
    given: usize,
}

enum Source {
    Text { positions: Box<Positions<Chunks>>, round: usize },
    Items { items: Py<PyIterator>, as_text: Py<PyAny>, format: Option<PositionFormat> },
    Ended,
}

enum Outcome {
    Answered(Answer, Vec<Warning>),
    /// This position cannot be read, but the next may be.
    Refused(PyErr),
    /// The source failed. It stays, so that a cut list never passes for a whole one.
    Broken(PyErr),
    Ended,
}

#[pymethods]
impl Answers {
    /// For the positions of a text that comes in `chunks`. If those may be slow to come, each
    /// answer is given before more is read.
    #[staticmethod]
    fn in_text(chunks: Py<PyIterator>, may_wait: bool, batch: Batch) -> PyResult<Self> {
        let format = format_named::<PositionFormat>(batch.read_as.as_deref())?;
        let chunks = Chunks { chunks, unread: Cursor::default() };
        let positions = Box::new(Positions::new(chunks).format(format).skip_ids(true));
        Ok(Self::new(Source::Text { positions, round: if may_wait { 1 } else { ROUND } }, batch))
    }

    /// For a position in each item. `as_text` gives the bytes of one that is no `str`.
    #[staticmethod]
    fn in_items(items: Py<PyIterator>, as_text: Py<PyAny>, batch: Batch) -> PyResult<Self> {
        let format = format_named(batch.read_as.as_deref())?;
        Ok(Self::new(Source::Items { items, as_text, format }, batch))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        // `list` runs no bytecode, so nothing else would notice Ctrl-C.
        py.check_signals()?;
        if self.ready.is_empty() {
            self.ready = self.source.next_round(py, self.batch.question);
            // Ctrl-C inside the source does not wait behind the answers before it.
            if let Some(Outcome::Broken(error)) = self.ready.back()
                && !error.is_instance_of::<PyException>(py)
            {
                self.ready.drain(..self.ready.len() - 1);
            }
        }
        self.given += 1;
        match self.ready.pop_front().unwrap_or(Outcome::Ended) {
            Outcome::Answered(answer, warnings) => {
                for warning in warnings {
                    self.batch.warn.call1(py, ([self.placed(warning)],))?;
                }
                answer.into_object(py).map(Some)
            }
            Outcome::Refused(error) => {
                let error = PyErr::from_type(error.get_type(py), self.placed(error.value(py)));
                if self.batch.keeps_errors {
                    Ok(Some(error.into_pyobject(py)?.into_any()))
                } else {
                    Err(error)
                }
            }
            Outcome::Broken(error) => {
                let again = match error.is_instance_of::<PyException>(py) {
                    true => error.clone_ref(py),
                    false => PyRuntimeError::new_err("the source was interrupted; start again"),
                };
                (self.source, self.ready) = (Source::Ended, [Outcome::Broken(again)].into());
                Err(error)
            }
            Outcome::Ended => {
                self.source = Source::Ended;
                Ok(None)
            }
        }
    }
}

impl Answers {
    fn new(source: Source, batch: Batch) -> Self {
        Self { source, batch, ready: VecDeque::new(), given: 0 }
    }

    /// A message about the latest position. One about a text has its line already.
    fn placed(&self, message: impl ToString) -> String {
        match self.source {
            Source::Items { .. } => format!("item {}: {}", self.given - 1, message.to_string()),
            _ => message.to_string(),
        }
    }
}

impl Source {
    fn next_round(&mut self, py: Python<'_>, question: Question) -> VecDeque<Outcome> {
        let answer = |entry: Result<Reading, ReadError>| match entry {
            Ok(read) => Outcome::Answered(question.answer(&read.position), read.warnings),
            Err(error) => Outcome::Refused(refused(error)),
        };
        match self {
            Self::Text { positions, round } => py.detach(|| {
                let entries = positions.take(*round);
                entries
                    .map(|it| it.map_or_else(|error| Outcome::Broken(error.into()), answer))
                    .collect()
            }),
            Self::Items { items, as_text, format } => {
                let texts = take_texts(items.bind(py).clone(), as_text.bind(py));
                let read = |text: Vec<u8>| answer(position::read(&text, *format));
                py.detach(|| {
                    texts.into_iter().map(|text| text.map_or_else(|it| it, read)).collect()
                })
            }
            Self::Ended => VecDeque::new(),
        }
    }
}

/// The next items as text. Each is spelt as it comes, since a generator may give the same board
/// again after a move.
fn take_texts(
    mut items: Bound<'_, PyIterator>,
    as_text: &Bound<'_, PyAny>,
) -> Vec<Result<Vec<u8>, Outcome>> {
    let (mut texts, mut bytes, start) = (Vec::new(), 0, Instant::now());
    loop {
        let text = match items.next() {
            Some(Ok(item)) => spelt(&item, as_text),
            Some(Err(error)) => Err(Outcome::Broken(error)),
            None => Err(Outcome::Ended),
        };
        bytes += text.as_ref().map_or(0, Vec::len);
        let is_last = matches!(text, Err(Outcome::Broken(_) | Outcome::Ended));
        texts.push(text);
        let is_full = texts.len() == ROUND || bytes > Reading::MAX_BYTES;
        if is_last || is_full || start.elapsed() > LONGEST_WAIT {
            return texts;
        }
    }
}

fn spelt(item: &Bound<'_, PyAny>, as_text: &Bound<'_, PyAny>) -> Result<Vec<u8>, Outcome> {
    let py = item.py();
    let bytes = match item.cast::<PyString>() {
        Ok(text) => text.to_str().map(Vec::from),
        Err(_) => as_text.call1((item,)).and_then(|text| Ok(text.extract::<&[u8]>()?.to_vec())),
    };
    bytes.map_err(|error| match () {
        _ if error.is_instance_of::<PyTypeError>(py) => {
            Outcome::Refused(PyTypeError::new_err(error.value(py).to_string()))
        }
        _ if error.is_instance_of::<PyValueError>(py) => {
            Outcome::Refused(PyValueError::new_err(error.value(py).to_string()))
        }
        _ => Outcome::Broken(error),
    })
}

/// A stream of the bytes that a Python iterator gives.
struct Chunks {
    chunks: Py<PyIterator>,
    unread: Cursor<Vec<u8>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            let next = |py: Python<'_>| match self.chunks.bind(py).clone().next() {
                Some(chunk) => PyResult::Ok(chunk?.extract::<PyBackedBytes>()?.to_vec()),
                None => Ok(Vec::new()),
            };
            // A daemon thread can outlive the interpreter.
            self.unread = Cursor::new(Python::try_attach(next).ok_or(io::ErrorKind::BrokenPipe)??);
        }
        self.unread.read(buffer)
    }
}
