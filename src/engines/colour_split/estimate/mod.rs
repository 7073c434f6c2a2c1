//! Predicts a count's run time from a sample of its tasks. `timing` has the seconds of one.

mod timing;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use self::timing::{SMALLEST_REHEARSED, Sampler, Timing};
use super::budget::affordable;
use super::run::useful_threads;
use super::tasks::Tasks;
use crate::base::{BitSet, Stopped, on_threads};
use crate::engines::estimate::{Estimate, LIMIT, margin, spread};
use crate::model::{Error, Options, Shape, cores};

/// After this long, no further task is begun.
const PATIENCE: Duration = Duration::from_secs(30);

/// Predicts how long the tasks take whose numbers are `wanted`.
pub(crate) fn estimate_tasks(
    tasks: &Tasks,
    wanted: &BitSet,
    options: &Options,
) -> Result<Estimate, Error> {
    let count = wanted.count() as u64;
    let asked = options.threads_asked().min(useful_threads(tasks, count)).max(1);
    let is_projection = asked > cores();
    let (timings, timed_threads) = match count {
        0 => (Vec::new(), 1),
        _ => sample(tasks, wanted, asked.min(cores()), options)?,
    };
    // The machine of a projection may well have more memory than this one.
    let threads = if is_projection { asked } else { timed_threads };

    let work = |timing: &Timing| {
        let neighbours = tasks.group_of(timing.number).filter(|&n| wanted.contains(n as usize));
        timing.rest + timing.preparing * (threads as f64 / neighbours.count() as f64).min(1.0)
    };
    let works = Vec::from_iter(timings.iter().map(work));
    let mean = |sum: f64| sum / timings.len().max(1) as f64;
    // Towards the end, each thread but one waits, or starts afresh on another's task.
    let ending = (threads - 1) as f64 * mean(timings.iter().map(|timing| timing.first_step).sum());
    let seconds = (count as f64 * mean(works.iter().sum()) + ending) / threads as f64;

    let sampled = count.min(timings.len() as u64);
    let seen = if tasks.size() < SMALLEST_REHEARSED { sampled as f64 / count as f64 } else { 0.0 };
    let margin = if count == 0 { 1.0 } else { margin(&works, 1.0 - seen) };
    let time = Duration::from_secs_f64(seconds);
    Ok(Estimate {
        shape: Shape::square_of(tasks.size()),
        time,
        margin,
        threads,
        timed_threads,
        is_projection,
        tasks: count,
        sampled,
        shard: None,
        is_rest: false,
    })
}

/// Times at least one of the `wanted` tasks. Also gives the threads that memory allowed.
fn sample(
    tasks: &Tasks,
    wanted: &BitSet,
    threads: usize,
    options: &Options,
) -> Result<(Vec<Timing>, usize), Error> {
    let (simd, start) = (options.checked_simd()?, Instant::now());
    let control = &options.control.child_within(LIMIT);
    let (threads, budget) = affordable(tasks, wanted.count() as u64, threads)?;
    let numbers = choose(tasks, wanted, threads);

    let taken = AtomicUsize::new(0);
    let next = &|| {
        let index = taken.fetch_add(1, Relaxed);
        let number = numbers.get(index).filter(|_| index == 0 || start.elapsed() < PATIENCE)?;
        Some((*number, index as u64))
    };
    let work =
        |report: &mut dyn FnMut(_)| simd.run(Sampler { tasks, budget, control, next, report });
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
fn choose(tasks: &Tasks, wanted: &BitSet, threads: usize) -> Vec<u64> {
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
    // Each rehearsal of a task takes another part of it.
    let size = if tasks.size() < SMALLEST_REHEARSED { size } else { size.max(24) };
    numbers.into_iter().cycle().take(size).collect()
}
