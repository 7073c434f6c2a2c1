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

use crate::base::relay::{self, Sender};
use crate::base::{Control, Simd, Stopped};
use crate::model::{MAX_PLAIN_SIZE, Options, Solution};
use prefixes::{Prefix, Prefixes};
use tails::Tails;

pub(crate) use batch::Batch;
pub(crate) use prefixes::share_before;
pub(crate) use symmetry::is_first_image;

/// The most rows in a prefix.
const MAX_DEPTH: usize = MAX_PLAIN_SIZE - tails::MAX_ROWS;

/// The solutions one by one, found on the caller's thread.
pub(crate) fn solutions(
    size: usize,
    simd: Simd,
    options: &Options,
) -> impl Iterator<Item = Result<Solution, Stopped>> + Send + use<> {
    let mut finisher = Finisher::new(size, simd, options);
    PrefixRuns::new(size, options)
        .map(move |run| Ok(finisher.finish(&run?)))
        .flat_map(Batch::one_by_one)
}

/// Finds and encodes batches on all threads, and hands them to `take` in order.
pub(crate) fn in_order<T: Send>(
    size: usize,
    simd: Simd,
    options: &Options,
    encode: impl Fn(&Batch) -> T + Sync,
    mut take: impl FnMut(Batch, T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let work = |finisher: &mut Finisher, run: Result<Vec<Prefix>, Stopped>, send: Sender<_>| {
        let batch = finisher.finish(&run?);
        let encoded = encode(&batch);
        send((batch, encoded))
    };
    let threads = if size <= tails::MAX_ROWS { 1 } else { options.thread_count() };
    let (runs, finisher) = (PrefixRuns::new(size, options), || Finisher::new(size, simd, options));
    relay::in_order(threads, runs, finisher, work, |(batch, encoded)| take(batch, encoded))
}

/// Deals out the prefixes in runs, short ones first so that the first solution comes at once.
struct PrefixRuns {
    size: usize,
    prefixes: Prefixes,
    length: usize,
    control: Control,
}

impl PrefixRuns {
    const LONGEST: usize = 256;

    fn new(size: usize, options: &Options) -> Self {
        // A solution that starts right of the middle comes after its mirror image.
        let first_row = if options.unique { (1 << size.div_ceil(2)) - 1 } else { u32::MAX };
        let prefixes = Prefixes::new(size, size.saturating_sub(tails::MAX_ROWS), first_row);
        Self { size, prefixes, length: 8, control: options.control.clone() }
    }
}

impl Iterator for PrefixRuns {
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
