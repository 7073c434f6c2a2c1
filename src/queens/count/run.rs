//! Runs pieces on all threads.

use std::sync::Mutex;

use super::agenda::{Agenda, Finished, most};
use super::budget::{Budget, affordable};
use super::pieces::Pieces;
use super::worker::Worker;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Stopped, on_threads};
use crate::queens::{Error, Options};

/// Computes the pieces with these numbers, and hands each to `finished`, on this thread and in
/// any order. An error from `finished` stops the rest. When the job is stopped, `finished` still
/// gets every piece that was completed.
///
/// Threads reuse their lists when neighbouring numbers come together.
pub(crate) fn run_pieces<E: From<Error> + From<Stopped>>(
    pieces: &Pieces,
    numbers: impl Iterator<Item = u64> + Send,
    options: &Options,
    finished: impl FnMut(Finished) -> Result<(), E>,
) -> Result<(), E> {
    let simd = options.checked_simd()?;
    let count = most(pieces, &numbers);
    if count == 0 {
        return Ok(());
    }
    let threads = options.thread_count().min(useful_threads(pieces, count));
    let (threads, budget) = affordable(pieces, count, threads)?;

    let control = &options.control.child();
    let agenda = &Mutex::new(Agenda::new(pieces, numbers, threads, budget));
    let work =
        |report: &mut dyn FnMut(_)| simd.run(Shift { pieces, budget, control, agenda, report });
    on_threads(threads, control, work, finished)
}

/// The most threads that can gain by working on `count` pieces.
pub(super) fn useful_threads(pieces: &Pieces, count: u64) -> usize {
    match pieces.board().queens() {
        // The whole count is done before a thread could start, or else a piece is.
        ..14 => 1,
        14..18 => count as usize,
        _ => count as usize * pieces.a_group,
    }
}

/// One thread's work: steps until none is left.
struct Shift<'a, 'r, I> {
    pieces: &'a Pieces,
    budget: Budget,
    control: &'a Control,
    agenda: &'r Mutex<Agenda<'a, I>>,
    report: &'r mut dyn FnMut(Finished),
}

impl<I: Iterator<Item = u64>> Kernel for Shift<'_, '_, I> {
    type Output = Result<(), Stopped>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let mut worker = Worker::<V, u16>::new(v, self.pieces, self.budget, self.control);
        let agenda = || self.agenda.lock().map_err(|_| Stopped::Panicked);
        let mut next = agenda()?.start();
        while let Some(turn) = next {
            self.control.check()?;
            if turn.lists_all {
                worker.prepare_all(turn.step.piece)?;
            }
            let twelfths = worker.take(turn.step)?;
            let (finished, in_same_piece) = agenda()?.finish(turn, twelfths);
            finished.map(&mut *self.report);
            next = if in_same_piece.is_some() { in_same_piece } else { agenda()?.start() };
        }
        Ok(())
    }
}
