//! Runs long jobs without the GIL, and stops them at Ctrl-C.
//!
//! Python handles a signal only on its main thread, and only when asked to. So the job gets a
//! thread of its own, while the caller's thread waits and asks.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use queenside::queens::{Error, Options};
use queenside::{Control, Stopped};

use crate::error::exception;
use crate::memory::has_room_for_arena;
use crate::settings::Settings;

const SIGNAL_POLL: Duration = Duration::from_millis(50);

/// The result of `job`. If a signal's handler or the function for progress raises, the job has
/// ended before this returns.
pub fn run<T: Send>(
    py: Python<'_>,
    settings: &Settings,
    job: impl FnOnce(&Options) -> Result<T, Error> + Send,
) -> PyResult<T> {
    run_started(py, settings, &settings.start()?, job)
}

/// As [`run`], with a clock that has started.
pub fn run_started<T: Send>(
    py: Python<'_>,
    settings: &Settings,
    (options, control): &(Options, Control),
    job: impl FnOnce(&Options) -> Result<T, Error> + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _dropped_when_the_job_ends = running;
                job(options)
            })?;
            let waited = wait(&ended, |py| settings.report(py, control.progress()));
            let waited = waited.inspect_err(|_| control.cancel());
            let result = worker.join().map_err(|_| panicked());
            waited?;
            result?.map_err(exception)
        })
    })
}

/// The result of `work` that cannot be stopped, but ends by itself and touches nothing. At Ctrl-C,
/// it is left to do so.
pub fn run_or_leave<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        if !has_room_for_arena() {
            return work();
        }
        let (sender, result) = channel();
        thread::Builder::new().spawn(move || drop(sender.send(work())))?;
        receive(&result)?.ok_or_else(panicked)?
    })
}

/// The next message, or none once the sender is gone, which may be by a panic.
/// Call it without the GIL.
pub fn receive<T>(messages: &Receiver<T>) -> PyResult<Option<T>> {
    wait(messages, |_| Ok(()))
}

fn wait<T>(
    messages: &Receiver<T>,
    meanwhile: impl Fn(Python<'_>) -> PyResult<()>,
) -> PyResult<Option<T>> {
    loop {
        match messages.recv_timeout(SIGNAL_POLL) {
            Err(RecvTimeoutError::Timeout) => {
                // A daemon thread can outlive the interpreter.
                Python::try_attach(|py| py.check_signals().and_then(|()| meanwhile(py)))
                    .transpose()?;
            }
            outcome => return Ok(outcome.ok()),
        }
    }
}

pub fn panicked() -> PyErr {
    exception(Stopped::Panicked.into())
}
