//! Predicts a count's run time from a sample of its pieces.
//!
//! | File | Job |
//! |---|---|
//! | `timing` | The seconds of one piece |
//! | `interval` | How far the mean of those may be off |

mod interval;
mod timing;

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use self::timing::{SMALLEST_REHEARSED, Sampler, Timing};
use super::budget::affordable;
use super::pieces::{Pieces, spread};
use super::pieces_of;
use super::run::useful_threads;
use crate::base::{BitSet, Stopped, on_threads};
use crate::queens::options::cores;
use crate::queens::{Error, Options, Problem};

/// After this long, no further piece is begun.
const PATIENCE: Duration = Duration::from_secs(30);
/// After this long, those that were begun are given up.
const LIMIT: Duration = Duration::from_secs(50);

/// How long a count would take.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    time: Duration,
    margin: f64,
    threads: usize,
    timed_threads: usize,
    is_projection: bool,
    pieces: u64,
    sampled: u64,
}

impl Estimate {
    /// The wall time of the count, on this machine or, for a [projection](Self::is_projection),
    /// on one with a core like these for each thread.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The times between which the count's should lie, about 19 times in 20. For a projection,
    /// this leaves out what so many cores would lose by sharing their memory.
    pub fn interval(&self) -> RangeInclusive<Duration> {
        self.time.div_f64(self.margin)..=self.time.mul_f64(self.margin)
    }

    /// The threads that the count would keep busy.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The threads that timed the sample: never more than the cores, since they would wait for
    /// each other.
    pub fn timed_threads(&self) -> usize {
        self.timed_threads
    }

    /// Whether the count would keep more threads busy than this machine has cores.
    pub fn is_projection(&self) -> bool {
        self.is_projection
    }

    /// The number of pieces to compute.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The number of pieces that were timed, whole or in part.
    pub fn sampled(&self) -> u64 {
        self.sampled
    }
}

/// Predicts how long the tuned count of a plain board takes with the threads and back end of
/// `options`. It takes under a minute. At the time limit of their control, it gives the estimate
/// so far.
///
/// # Errors
/// For a puzzle, if no piece was timed by the limit, and otherwise as for
/// [`count`](crate::queens::count()).
pub fn estimate(problem: &Problem, options: &Options) -> Result<Estimate, Error> {
    let pieces = pieces_of(problem, "an estimate")?;
    estimate_pieces(&pieces, &BitSet::full(pieces.len() as usize), options)
}

/// The same for the pieces whose numbers are `wanted`.
pub(crate) fn estimate_pieces(
    pieces: &Pieces,
    wanted: &BitSet,
    options: &Options,
) -> Result<Estimate, Error> {
    let count = wanted.count() as u64;
    let asked = options.threads_asked().min(useful_threads(pieces, count)).max(1);
    let is_projection = asked > cores();
    let (timings, timed_threads) = match count {
        0 => (Vec::new(), 1),
        _ => sample(pieces, wanted, asked.min(cores()), options)?,
    };
    // The machine of a projection may well have more memory than this one.
    let threads = if is_projection { asked } else { timed_threads };

    let work = |timing: &Timing| {
        let neighbours = pieces.group_of(timing.number).filter(|&n| wanted.contains(n as usize));
        timing.rest + timing.preparing * (threads as f64 / neighbours.count() as f64).min(1.0)
    };
    let works = Vec::from_iter(timings.iter().map(work));
    let mean = |sum: f64| sum / timings.len().max(1) as f64;
    // Towards the end, each thread but one waits, or starts afresh on another's piece.
    let ending = (threads - 1) as f64 * mean(timings.iter().map(|timing| timing.first_step).sum());
    let seconds = (count as f64 * mean(works.iter().sum()) + ending) / threads as f64;

    let sampled = count.min(timings.len() as u64);
    let seen = if pieces.size() < SMALLEST_REHEARSED { sampled as f64 / count as f64 } else { 0.0 };
    let margin = if count == 0 { 1.0 } else { interval::margin(&works, 1.0 - seen) };
    let time = Duration::from_secs_f64(seconds);
    Ok(Estimate { time, margin, threads, timed_threads, is_projection, pieces: count, sampled })
}

/// Times at least one of the `wanted` pieces. Also gives the threads that memory allowed.
fn sample(
    pieces: &Pieces,
    wanted: &BitSet,
    threads: usize,
    options: &Options,
) -> Result<(Vec<Timing>, usize), Error> {
    let (simd, start) = (options.checked_simd()?, Instant::now());
    let control = &options.control.child_within(LIMIT);
    let (threads, budget) = affordable(pieces, wanted.count() as u64, threads)?;
    let numbers = choose(pieces, wanted, threads);

    let taken = AtomicUsize::new(0);
    let next = &|| {
        let index = taken.fetch_add(1, Relaxed);
        let number = numbers.get(index).filter(|_| index == 0 || start.elapsed() < PATIENCE)?;
        Some((*number, index as u64))
    };
    let work =
        |report: &mut dyn FnMut(_)| simd.run(Sampler { pieces, budget, control, next, report });
    let mut timings = Vec::new();
    let ended = on_threads(threads, control, work, |timing| {
        timings.push(timing);
        let by_time = start.elapsed().div_duration_f64(PATIENCE);
        control.set_progress(by_time.max(timings.len() as f64 / numbers.len() as f64));
        Ok(())
    });
    match ended {
        Err(Error::Stopped(Stopped::TimedOut)) if !timings.is_empty() => Ok((timings, threads)),
        ended => ended.map(|()| (timings, threads)),
    }
}

/// Some of the `wanted` numbers, of which any first few are spread evenly over all.
fn choose(pieces: &Pieces, wanted: &BitSet, threads: usize) -> Vec<u64> {
    let count = wanted.count();
    // Every thread must be busy, since they compete for cores and caches.
    let size = (count / 8).clamp(48, 128).max(4 * threads).min(count);
    let mut ranks = Vec::from_iter(spread(count as u64).take(size).zip(0..));
    ranks.sort_unstable();
    let (mut numbers, mut members, mut passed) = (vec![0; size], wanted.iter(), 0);
    for (rank, place) in ranks {
        numbers[place] =
            members.nth((rank - passed) as usize).expect("a rank is below the count") as u64;
        passed = rank + 1;
    }
    // Each rehearsal of a piece takes another part of it.
    let size = if pieces.size() < SMALLEST_REHEARSED { size } else { size.max(24) };
    numbers.into_iter().cycle().take(size).collect()
}
