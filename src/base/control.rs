//! Cancellation, time limits and progress for long jobs.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use web_time::Instant;

/// A handle on a long job. Give the job one clone, and keep another to watch or stop it from
/// any thread.
///
/// ```
/// use queenside::queens::{self, Error, Options, Problem};
/// use queenside::{Control, Stopped};
///
/// let control = Control::with_timeout(std::time::Duration::from_millis(10));
/// let result = queens::count(&Problem::new(23), &Options::new().control(control));
/// assert!(matches!(result, Err(Error::Stopped(Stopped::TimedOut))));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    /// Why one of the job's threads could not go on.
    fault: OnceLock<Stopped>,
    deadline: Option<Instant>,
    progress_bits: AtomicU64,
    watcher: Option<Watcher>,
    parent: Option<Control>,
    /// Which of the parent's equal steps this job is, and how many there are.
    step: Option<(usize, usize)>,
    /// Whether this job's progress is kept from the parent.
    is_quiet: bool,
    /// If set, `check` panics on every thread but this one.
    #[cfg(test)]
    spared: Option<std::thread::ThreadId>,
}

struct Watcher(AssertUnwindSafe<Box<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>>);

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Watcher")
    }
}

/// Why a job ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The caller used [`Control::cancel`].
    #[error("cancelled before the answer was known")]
    Cancelled,
    /// The time given to [`Control::with_timeout`] ran out.
    #[error("gave up at the time limit, before the answer was known")]
    TimedOut,
    /// One of the job's threads panicked. That is a bug in this crate, or a fault of the machine.
    #[error("a worker thread panicked, so there is no answer; please report this as a bug")]
    Panicked,
    /// The system refused memory that the job needed.
    #[error(
        "ran out of memory before the answer was known; raise the limit on memory, or free some"
    )]
    OutOfMemory,
}

impl Control {
    /// A handle with no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// A handle whose jobs give up once `timeout` has passed from now.
    pub fn with_timeout(timeout: Duration) -> Self {
        Self(Arc::new(Shared {
            deadline: Instant::now().checked_add(timeout),
            ..Shared::default()
        }))
    }

    /// A handle whose jobs stop with this one, and call `watch` with their progress as they work,
    /// on their own threads. `Break` cancels them. So one thread can both run a job and watch it.
    /// The calls may come every few microseconds, so keep them short.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// use queenside::queens::{self, Error, Options, Problem};
    /// use queenside::{Control, Stopped};
    ///
    /// let watch = |done| if done > 0.0 { Break(()) } else { Continue(()) };
    /// let options = Options::new().threads(1).control(Control::new().watched(watch));
    /// let result = queens::count(&Problem::new(18), &options);
    /// assert!(matches!(result, Err(Error::Stopped(Stopped::Cancelled))));
    /// ```
    #[must_use]
    pub fn watched(&self, watch: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        let watcher = Some(Watcher(AssertUnwindSafe(Box::new(watch))));
        Self(Arc::new(Shared { parent: Some(self.clone()), watcher, ..Shared::default() }))
    }

    /// Asks the job to stop soon, with [`Stopped::Cancelled`].
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The share of the job that is done, from 0 to 1, as far as the job can tell.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.0.progress_bits.load(Relaxed))
    }

    /// A handle that stops with this one, and that a job can cancel to end its own workers.
    pub(crate) fn child(&self) -> Self {
        Self(Arc::new(Shared { parent: Some(self.clone()), ..Shared::default() }))
    }

    /// A handle that stops with this one, but does not pass its progress up.
    pub(crate) fn quiet_child(&self) -> Self {
        Self(Arc::new(Shared { parent: Some(self.clone()), is_quiet: true, ..Shared::default() }))
    }

    /// A handle that stops with this one, and also once `timeout` has passed from now.
    pub(crate) fn child_within(&self, timeout: Duration) -> Self {
        let (parent, deadline) = (Some(self.clone()), Instant::now().checked_add(timeout));
        Self(Arc::new(Shared { parent, deadline, ..Shared::default() }))
    }

    /// The time until its jobs give up, if they ever do.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let own = self.0.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        own.into_iter().chain(self.0.parent.as_ref().and_then(Self::time_left)).min()
    }

    /// A handle for job `index` of `steps` in a row. Its progress fills that step of this one's.
    pub(crate) fn part(&self, index: usize, steps: usize) -> Self {
        let (parent, step) = (Some(self.clone()), Some((index, steps)));
        Self(Arc::new(Shared { parent, step, ..Shared::default() }))
    }

    /// Runs one thread's share of a job. A panic becomes an error. That, or a lack of memory, then
    /// fails every [`check`](Self::check) of this handle, which should be the job's own
    /// [child](Self::child).
    pub(crate) fn guard<T>(&self, work: impl FnOnce() -> Result<T, Stopped>) -> Result<T, Stopped> {
        // Whatever the panic left half done is dropped with the job.
        let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Stopped::Panicked));
        if let Err(fault @ (Stopped::Panicked | Stopped::OutOfMemory)) = outcome {
            _ = self.0.fault.set(fault);
        }
        outcome
    }

    /// A handle whose jobs panic on every thread that they start.
    #[cfg(test)]
    pub(crate) fn with_panicking_workers() -> Self {
        Self(Arc::new(Shared { spared: Some(std::thread::current().id()), ..Shared::default() }))
    }

    pub(crate) fn set_progress(&self, share: f64) {
        self.0.progress_bits.store(share.clamp(0.0, 1.0).to_bits(), Relaxed);
        if let Some(parent) = self.0.parent.as_ref().filter(|_| !self.0.is_quiet) {
            let (index, steps) = self.0.step.unwrap_or((0, 1));
            parent.set_progress((index as f64 + share) / steps as f64);
        }
    }

    /// Fails once the job should stop. It may read the clock, so keep it out of inner loops.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if let Some(parent) = &self.0.parent {
            parent.check()?;
        }
        if self.0.watcher.as_ref().is_some_and(|Watcher(watch)| watch(self.progress()).is_break()) {
            self.cancel();
        }
        #[cfg(test)]
        assert!(self.0.spared.is_none_or(|spared| spared == std::thread::current().id()));
        if let Some(&fault) = self.0.fault.get() {
            Err(fault)
        } else if self.0.cancelled.load(Relaxed) {
            Err(Stopped::Cancelled)
        } else if self.0.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::TimedOut)
        } else {
            Ok(())
        }
    }
}
