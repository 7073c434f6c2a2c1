//! The tuned listing of a plain board.
//!
//! Plain backtracking fills the top rows and deals them out in runs. For each run, vector
//! backtracking fills the last rows. It finds solutions out of order, so each run is sorted, and
//! the runs are handed on in turn.

mod batch;
mod prefixes;
mod symmetry;
mod tails;

use std::ops::ControlFlow;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

pub(crate) use batch::Batch;
pub(crate) use prefixes::share_before;
use prefixes::{Prefix, Prefixes};
pub(crate) use symmetry::is_first_image;
use tails::Tails;

use super::{MAX_PLAIN_SIZE, Options, Placement};
use crate::{Control, Simd, Stopped};

/// The most rows in a prefix.
const MAX_DEPTH: usize = MAX_PLAIN_SIZE - tails::MAX_ROWS;

/// The solutions one by one, found on the caller's thread.
pub(crate) fn placements(
    size: usize,
    simd: Simd,
    options: &Options,
) -> impl Iterator<Item = Result<Placement, Stopped>> + Send + use<> {
    let mut finisher = Finisher::new(size, simd, options);
    Runs::new(size, options).map(move |run| Ok(finisher.finish(&run?))).flat_map(Batch::one_by_one)
}

/// Finds and encodes batches on all threads, and hands them to `take` in order.
pub(crate) fn in_order<T: Send>(
    size: usize,
    simd: Simd,
    options: &Options,
    encode: impl Fn(&Batch) -> T + Sync,
    mut take: impl FnMut(Batch, T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let work = |finisher: &mut Finisher, run: Result<Vec<Prefix>, Stopped>| {
        let batch = finisher.finish(&run?);
        let encoded = encode(&batch);
        Ok((batch, encoded))
    };
    let mut deliver = |results: &mut dyn Iterator<Item = Result<(Batch, T), Stopped>>| {
        for result in results {
            let (batch, encoded) = result?;
            if take(batch, encoded).is_break() {
                break;
            }
        }
        Ok(())
    };

    let threads = options.thread_count();
    let threads = if threads == 1 || size <= tails::MAX_ROWS { 0 } else { threads };

    // A worker takes a run and books its place in the queue under one lock, which fixes the
    // order. The queue is bounded, so a slow reader stalls the workers.
    let (queue, places) = sync_channel(2 * threads);
    let dealer = Arc::new(Mutex::new((Runs::new(size, options), queue)));
    thread::scope(|scope| {
        let spawn = |dealer: Arc<Mutex<(Runs, SyncSender<_>)>>| {
            let worker = move || -> Option<()> {
                let mut finisher = Finisher::new(size, simd, options);
                loop {
                    let (sender, place) = sync_channel(1);
                    let run = {
                        let (runs, queue) = &mut *dealer.lock().ok()?;
                        let run = runs.next()?;
                        queue.send(place).ok()?;
                        run
                    };
                    sender.send(work(&mut finisher, run)).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).ok()
        };
        // If the system refuses a thread, the others do its share.
        let workers: Vec<_> = std::iter::repeat_n(dealer, threads).map_while(spawn).collect();
        if !workers.is_empty() {
            // A worker that panics leaves a gap in the queue, which ends the delivery.
            let delivered = deliver(&mut places.into_iter().map_while(|place| place.recv().ok()));
            let panics = workers.into_iter().filter_map(|worker| worker.join().err()).count();
            return if panics == 0 { delivered } else { Err(Stopped::Panicked) };
        }
        let mut finisher = Finisher::new(size, simd, options);
        deliver(&mut Runs::new(size, options).map(|run| work(&mut finisher, run)))
    })
}

/// Deals out the prefixes in runs, short ones first so that the first solution comes at once.
struct Runs {
    size: usize,
    prefixes: Prefixes,
    length: usize,
    control: Control,
}

impl Runs {
    const LONGEST: usize = 256;

    fn new(size: usize, options: &Options) -> Self {
        // A solution that starts right of the middle comes after its mirror image.
        let first_row = if options.unique { (1 << size.div_ceil(2)) - 1 } else { u32::MAX };
        let prefixes = Prefixes::new(size, size.saturating_sub(tails::MAX_ROWS), first_row);
        Self { size, prefixes, length: 8, control: options.control.clone() }
    }
}

impl Iterator for Runs {
    type Item = Result<Vec<Prefix>, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let run: Vec<Prefix> = self.prefixes.by_ref().take(self.length).collect();
        self.length = (2 * self.length).min(Self::LONGEST);
        self.control.set_progress(share_before(self.size, &run.first()?.queens));
        Some(self.control.check().map(|()| run))
    }
}

/// Turns a run of prefixes into its solutions.
struct Finisher {
    size: usize,
    unique: bool,
    tails: Tails,
}

impl Finisher {
    fn new(size: usize, simd: Simd, options: &Options) -> Self {
        Self { size, unique: options.unique, tails: Tails::new(size.min(tails::MAX_ROWS), simd) }
    }

    fn finish(&mut self, run: &[Prefix]) -> Batch {
        let (size, tails) = (self.size, self.tails.find(run));
        let depth = size.saturating_sub(tails::MAX_ROWS);
        // Writes of a fixed length are the fastest. Each solution overwrites the last one's excess.
        let mut columns = vec![0; tails.len() * size + MAX_PLAIN_SIZE];
        let mut len = 0;
        for same_prefix in tails.chunk_by(|a, b| a.prefix() == b.prefix()) {
            let top = run[same_prefix[0].prefix()].queens.map(u32::from);
            for tail in same_prefix {
                let solution = &mut columns[len * size..][..MAX_PLAIN_SIZE];
                solution[..MAX_DEPTH].copy_from_slice(&top[..MAX_DEPTH]);
                solution[depth..][..tails::MAX_ROWS].copy_from_slice(&tail.columns());
                len += usize::from(!self.unique || is_first_image(&solution[..size]));
            }
        }
        Batch::from_columns(size, len, columns)
    }
}
