//! Gives the textbook searches what the tuned one has: options, progress and a lazy iterator.

use std::ops::ControlFlow;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::{Observer, search};
use crate::queens::list::{Batch, is_first_image, share_before};
use crate::queens::{Options, Placement};
use crate::{Control, Stopped};

const STEPS_BETWEEN_CHECKS: u32 = 1 << 14;

/// Hands each solution to `take` as a batch of one, with its encoding.
pub(crate) fn in_order<T>(
    size: usize,
    options: &Options,
    encode: impl Fn(&Batch) -> T,
    mut take: impl FnMut(Batch, T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    for_each(size, options, |queens| {
        let batch = Batch::of_one(queens);
        let encoded = encode(&batch);
        take(batch, encoded)
    })
}

/// A recursive search cannot pause, so it runs on a thread that waits for the reader.
pub(crate) fn placements(
    size: usize,
    options: &Options,
) -> impl Iterator<Item = Result<Placement, Stopped>> + Send + use<> {
    let (sender, receiver) = sync_channel(0);
    let guard = CancelOnDrop(options.control.child());
    let options = options.clone().control(guard.0.clone());
    let started = thread::Builder::new().spawn(move || {
        let send = |queens: &[u32]| match sender.send(Ok(Placement::from_columns(queens.to_vec())))
        {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let ended = options.control.guard(|| for_each(size, &options, send));
        if let Err(stopped) = ended {
            let _ = sender.send(Err(stopped));
        }
    });
    let refused = started.err().map(|_| Err(Stopped::OutOfMemory));
    refused.into_iter().chain(std::iter::from_fn(move || {
        let _held_by_the_iterator = &guard;
        receiver.recv().ok()
    }))
}

struct CancelOnDrop(Control);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn for_each(
    size: usize,
    options: &Options,
    visit: impl FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut driver = Driver { size, options, visit, steps: 0, outcome: Ok(()) };
    let _ = search(options.method, size, &mut driver);
    driver.outcome
}

struct Driver<'a, F> {
    size: usize,
    options: &'a Options,
    visit: F,
    steps: u32,
    outcome: Result<(), Stopped>,
}

impl<F: FnMut(&[u32]) -> ControlFlow<()>> Observer for Driver<'_, F> {
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()> {
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.options.control.set_progress(share_before(self.size, queens));
            self.outcome = self.options.control.check();
        }
        self.steps = self.steps.wrapping_add(1);
        if self.outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn solved(&mut self, queens: &[u32]) -> ControlFlow<()> {
        if self.options.unique && !is_first_image(queens) {
            return ControlFlow::Continue(());
        }
        (self.visit)(queens)
    }
}
