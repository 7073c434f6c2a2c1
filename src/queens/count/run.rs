//! Runs pieces on all threads.

use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use super::budget::{Budget, affordable};
use super::pieces::Pieces;
use super::worker::Worker;
use crate::queens::{Error, Options};
use crate::simd::{Kernel, Vectors};
use crate::{Control, Stopped};

/// A piece that has been computed.
pub(crate) struct Finished {
    pub number: u64,
    pub twelfths: u128,
    pub took: Duration,
    /// The part of `took` that other pieces with the same A's need not repeat.
    pub preparing: Duration,
}

/// Computes the pieces with these numbers, and hands each to `finished`, on this thread and in
/// any order. An error from `finished` stops the rest. When the job is stopped, `finished` still
/// gets every piece that was completed.
///
/// Threads reuse their lists when neighbouring numbers come together.
pub(crate) fn run_pieces<E: From<Error>>(
    pieces: &Pieces,
    numbers: impl Iterator<Item = u64> + Send,
    options: &Options,
    mut finished: impl FnMut(Finished) -> Result<(), E>,
) -> Result<(), E> {
    let simd = options.checked_simd()?;
    let most = numbers.size_hint().1.unwrap_or(pieces.len() as usize);
    let (threads, budget) = affordable(pieces, options)?;
    // A small board is done before a thread could start.
    let threads = if pieces.board().queens() < 14 { 1 } else { threads.min(most) };

    let control = options.control.child();
    let numbers = Mutex::new(numbers);
    let next = || numbers.lock().ok()?.next();
    let work = |report: &mut dyn FnMut(Finished)| {
        control.guard(|| simd.run(Shift { pieces, budget, control: &control, next: &next, report }))
    };
    let mut recorded = Ok(());
    let mut record = |piece| {
        if recorded.is_ok() {
            recorded = finished(piece).inspect_err(|_| control.cancel());
        }
    };

    let worked = thread::scope(|scope| {
        let (sender, results) = channel();
        let spawn = |_| {
            let sender = sender.clone();
            let mut send = move |piece| _ = sender.send(piece);
            thread::Builder::new().spawn_scoped(scope, move || work(&mut send)).ok()
        };
        // If the system refuses a thread, the others do its share.
        let workers: Vec<_> = (0..if threads > 1 { threads } else { 0 }).map_while(spawn).collect();
        drop(sender);
        if workers.is_empty() {
            return work(&mut record);
        }
        results.into_iter().for_each(&mut record);
        workers.into_iter().try_for_each(|worker| worker.join().unwrap_or(Err(Stopped::Panicked)))
    });
    recorded.and(worked.map_err(|stopped| Error::from(stopped).into()))
}

/// One thread's work: pieces until none is left.
struct Shift<'a> {
    pieces: &'a Pieces,
    budget: Budget,
    control: &'a Control,
    next: &'a dyn Fn() -> Option<u64>,
    report: &'a mut dyn FnMut(Finished),
}

impl Kernel for Shift<'_> {
    type Output = Result<(), Stopped>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let mut worker = Worker::<V, u16>::new(v, self.pieces, self.budget, self.control);
        while let Some(number) = (self.next)() {
            self.control.check()?;
            let (id, start) = (self.pieces.id(number), Instant::now());
            worker.prepare(id)?;
            let preparing = start.elapsed();
            let twelfths = worker.piece(id)?;
            (self.report)(Finished { number, twelfths, took: start.elapsed(), preparing });
        }
        Ok(())
    }
}
