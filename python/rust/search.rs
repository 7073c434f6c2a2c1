//! Count, list and solve.

use std::collections::VecDeque;
use std::iter::StepBy;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use queenside::pieces::Error;
use queenside::queens::{self, Placement};
use queenside::render::Picture;
use queenside::{Control, Stopped};

use crate::error::{Raise, bad_input};
use crate::job;
use crate::memory::has_room_for_arena;
use crate::problem::{Pair, Problem};
use crate::settings::Settings;

/// How many queens an iterator may hold that nobody has asked for yet.
const QUEENS_AHEAD: usize = 1 << 16;
/// How many solutions, if memory is so short that each takes a page.
const SOLUTIONS_IN_PAGES: usize = 64;

#[pyfunction]
pub fn count(py: Python<'_>, problem: &Problem, settings: Settings) -> PyResult<u128> {
    Ok(job::run(py, &settings, |options| queens::count(&problem.0, options))?.solutions())
}

/// The count, the queens placed and taken back, and the squares tested.
#[pyfunction]
pub fn count_with_stats(
    py: Python<'_>,
    problem: &Problem,
    settings: Settings,
) -> PyResult<(u128, u64, u64, u64)> {
    let (count, work) =
        job::run(py, &settings, |options| queens::count_with_stats(&problem.0, options))?;
    Ok((count.solutions(), work.queens_placed(), work.queens_taken_back(), work.squares_tested()))
}

#[pyfunction]
pub fn count_by_square(
    py: Python<'_>,
    problem: &Problem,
    settings: Settings,
) -> PyResult<Vec<Vec<u128>>> {
    let counts = job::run(py, &settings, |options| queens::count_by_square(&problem.0, options))?;
    Ok(counts.rows().to_vec())
}

#[pyfunction]
pub fn heat_map(py: Python<'_>, problem: &Problem, settings: Settings) -> PyResult<String> {
    // A board too large to draw is refused before it is counted.
    Picture::problem(&problem.0).map_err(bad_input)?;
    let counts = job::run(py, &settings, |options| queens::count_by_square(&problem.0, options))?;
    Ok(Picture::heat_map(&problem.0, &counts).map_err(bad_input)?.svg())
}

/// The columns as native 32-bit words, from which Python makes its list. PyO3 would panic if
/// memory ran out.
#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    problem: &Problem,
    settings: Settings,
) -> PyResult<Option<Bound<'py, PyBytes>>> {
    let found = job::run(py, &settings, |options| queens::solve(&problem.0, options))?;
    let words = |found: Placement| {
        PyBytes::new_with(py, size_of_val(found.columns()), |bytes| {
            let words = bytes.as_chunks_mut().0.iter_mut();
            words.zip(found.columns()).for_each(|(word, column)| *word = column.to_ne_bytes());
            Ok(())
        })
    };
    found.map(words).transpose()
}

/// The solution by formula, as the start, the stop and the step of each run of its columns.
#[pyfunction]
pub fn staircases(problem: &Problem) -> PyResult<Vec<(usize, usize, usize)>> {
    let runs = queens::staircases(problem.0.size()).map_err(Raise::raise)?.into_iter().flatten();
    let range = |mut run: StepBy<Range<u32>>| {
        let (length, start) = (run.len(), run.next()? as usize);
        Some((start, start + 2 * length, 2))
    };
    Ok(runs.filter_map(range).collect())
}

/// Fails if the solutions for `n` are too many to hold.
#[pyfunction]
pub fn require_collectable(n: usize) -> PyResult<()> {
    queens::require_collectable(n).map_err(Raise::raise)
}

#[pyfunction]
pub fn solutions(problem: &Problem, settings: Settings) -> PyResult<Solutions> {
    let (options, control) = settings.start()?;
    let source = queens::solutions(&problem.0, &options).map_err(Raise::raise)?;
    let source = source.map(|found| Ok(Solution::Columns(found?.columns().to_vec())));
    Solutions::ahead(source, problem.0.size() * problem.0.stars(), control)
}

#[derive(IntoPyObject)]
pub enum Solution {
    Columns(Vec<u32>),
    /// With the height and the width of the board.
    Pieces((usize, usize, Vec<(&'static str, Pair)>)),
}

/// A solution, or word that there are no more. Silence never means that.
type Found = Result<Option<Solution>, Error>;

/// The search has a thread of its own, since the next solution may be hours away.
#[pyclass(module = "queenside._native")]
pub struct Solutions {
    ready: VecDeque<Found>,
    /// Never locked: Python's classes must be `Sync`.
    found: Mutex<Receiver<Found>>,
    most_ahead: usize,
    control: Control,
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Solution>> {
        if self.ready.is_empty() {
            // `list` runs no bytecode, so nothing else would notice Ctrl-C.
            let filled = py.check_signals().and_then(|()| py.detach(|| self.fill()));
            filled.inspect_err(|_| {
                self.control.cancel();
                self.ready.push_back(Err(Stopped::Cancelled.into()));
            })?;
        }
        // The end stays, and so does an error, so that a cut list never passes for a whole one.
        match self.ready.front() {
            Some(Err(error)) => Err(error.clone().raise()),
            Some(Ok(None)) => Ok(None),
            _ => Ok(self.ready.pop_front().and_then(Result::ok).flatten()),
        }
    }
}

impl Solutions {
    /// Starts to read ahead in `source`, whose solutions have up to so many `pieces`.
    pub fn ahead(
        source: impl Iterator<Item = Result<Solution, Error>> + Send + 'static,
        pieces: usize,
        control: Control,
    ) -> PyResult<Self> {
        let mut source = source.map(|found| found.map(Some)).chain([Ok(None)]);
        let most_ahead = QUEENS_AHEAD / pieces.max(1);
        let most_ahead =
            if has_room_for_arena() { most_ahead } else { most_ahead.min(SOLUTIONS_IN_PAGES) };
        let (sender, found) = sync_channel(most_ahead);
        thread::Builder::new().spawn(move || source.try_for_each(|item| sender.send(item)))?;
        Ok(Self { ready: VecDeque::new(), found: Mutex::new(found), most_ahead, control })
    }

    /// Waits for one solution, and takes any others that are there.
    fn fill(&mut self) -> PyResult<()> {
        let found = self.found.get_mut().expect("a mutex that is never locked is not poisoned");
        self.ready.push_back(job::receive(found)?.unwrap_or(Err(Stopped::Panicked.into())));
        self.ready.extend(found.try_iter().take(self.most_ahead));
        Ok(())
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
