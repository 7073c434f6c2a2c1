//! Predicts a count's run time from a sample of its pieces.

use std::time::{Duration, Instant};

use super::budget::affordable;
use super::pieces::spread;
use super::pieces_of;
use super::run::run_pieces;
use crate::queens::{Error, Options, Problem};

/// After this long, the sample stops growing once it has `FEWEST` pieces.
const PATIENCE: Duration = Duration::from_secs(30);
const FEWEST: u64 = 16;

/// How long a count would take.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    time: Duration,
    threads: usize,
    pieces: u64,
    sampled: u64,
}

impl Estimate {
    /// The wall time of the whole count, on this machine.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The threads that the count would keep busy.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The number of pieces in the whole count.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The number of pieces that were timed.
    pub fn sampled(&self) -> u64 {
        self.sampled
    }
}

/// Predicts how long the tuned count of a plain board takes with the threads and back end of
/// `options`. It takes about half a minute at most to n = 27, and the time of 16 pieces beyond.
///
/// # Errors
/// For a puzzle, and otherwise as for [`count`](crate::queens::count()).
pub fn estimate(problem: &Problem, options: &Options) -> Result<Estimate, Error> {
    let pieces = pieces_of(problem, "an estimate")?;
    let threads = affordable(&pieces, options)?.0.min(pieces.len() as usize);
    // Every thread must be busy, since they compete for cores and caches.
    let wanted = (pieces.len() / 8).clamp(48, 128).max(4 * threads as u64).min(pieces.len());

    let start = Instant::now();
    let sample = spread(pieces.len()).zip(0..wanted);
    let sample = sample.take_while(|&(_, taken)| taken < FEWEST || start.elapsed() < PATIENCE);
    let (mut sampled, mut busy) = (0, Duration::ZERO);
    run_pieces(&pieces, sample.map(|(number, _)| number), options, |piece| -> Result<(), Error> {
        // In a whole count, a thread prepares once for all its pieces with the same A's.
        let prepared_share =
            (threads as f64 / pieces.group_of(piece.number).count() as f64).min(1.0);
        busy += piece.took - piece.preparing.mul_f64(1.0 - prepared_share);
        sampled += 1;
        let by_time = start.elapsed().div_duration_f64(PATIENCE);
        let share_of = |whole: u64| sampled as f64 / whole as f64;
        options.control.set_progress(share_of(wanted).max(by_time.min(share_of(FEWEST))));
        Ok(())
    })?;

    let time = busy.mul_f64(pieces.len() as f64 / sampled as f64 / threads as f64);
    Ok(Estimate { time, threads, pieces: pieces.len(), sampled })
}
