//! Runs tasks on all threads, within the memory that there is.

use std::sync::Mutex;

use web_time::Instant;

use super::question::Question;
use super::tasks::{Layers, Tasks};
use super::{any_number, full_board};
use crate::base::memory::Room;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Portion, Stopped, on_threads};
use crate::engines::colour_split::TWELFTHS;
use crate::model::{Error, Options};

/// The most bytes that a thread gives to tables which it could also make part by part.
const ROOMY: f64 = (1536 << 20) as f64;
/// The most tasks that a thread works on together.
const BATCH: usize = 32;
/// A count of fewer bytes is over before the system could say what memory there is.
const FEWEST_CHECKED: f64 = (8 << 20) as f64;
/// A thread has to be given this many seconds of work to be worth starting.
const LEAST_WORK: f64 = 1e-3;

pub struct Finished {
    pub number: u64,
    /// For each number of pieces, the twelfths of a placement.
    pub twelfths: Vec<u128>,
    /// The time that it took.
    pub seconds: f64,
}

/// The threads of a run, and the bytes that each may give to tables.
#[derive(Clone, Copy)]
pub struct Budget {
    pub threads: usize,
    pub bytes: usize,
}

impl Tasks {
    /// Computes the tasks with these numbers, and hands each to `finished`, on this thread and in
    /// any order. An error from `finished` stops the rest. Threads reuse their lists when
    /// neighbouring numbers come together.
    pub fn run(
        &self,
        numbers: &[u64],
        options: &Options,
        finished: impl FnMut(Finished) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.run_within(self.budget(numbers, options.thread_count())?, numbers, options, finished)
    }

    /// For each number of pieces, the twelfths of a placement in the tasks of `portion`.
    pub fn sum(&self, portion: Portion, options: &Options) -> Result<Vec<u128>, Error> {
        let numbers = Vec::from_iter(portion.of(self.in_working_order()));
        let whole: f64 = numbers.iter().map(|&number| self.seconds(number)).sum();
        let (mut sums, mut done) = (vec![0; self.width()], 0.0);
        self.run(&numbers, options, |task| {
            sums.iter_mut().zip(task.twelfths).for_each(|(sum, twelfths)| *sum += twelfths);
            done += self.seconds(task.number);
            options.control.set_progress(done / whole);
            Ok(())
        })?;
        Ok(sums)
    }

    /// About how long the whole count takes on one thread.
    pub fn all_seconds(&self) -> f64 {
        let budget = Budget { threads: 1, bytes: ROOMY as usize };
        self.rough_seconds(&Vec::from_iter(0..self.len()), budget)
    }

    /// How many neighbouring tasks it pays to compute together.
    pub fn batch(&self) -> usize {
        if matches!(self.layers, Layers::FullBoard(_)) { BATCH } else { 1 }
    }

    /// As many threads as are of use and fit the memory, up to `most`.
    pub(super) fn budget(&self, numbers: &[u64], most: usize) -> Result<Budget, Error> {
        let costs = numbers.iter().map(|&number| self.costs[number as usize]);
        let [fixed, tables] = costs.clone().fold([0.0_f64; 2], |[fixed, tables], cost| {
            [fixed.max(cost.fixed_bytes), tables.max(cost.table_bytes).min(ROOMY)]
        });
        let useful = (costs.map(|cost| cost.seconds).sum::<f64>() / LEAST_WORK) as usize;
        let most = most.min(numbers.len()).min(useful).max(1);
        let room = if fixed + tables < FEWEST_CHECKED { Room::ENDLESS } else { Room::now() };
        if room.threads(fixed as u64) == 0 {
            return Err(Error::OutOfMemory { needed: fixed as u64, available: room.bytes() });
        }
        // Small parts repeat much work, so a thread that would force them gains nothing.
        let threads = room.threads((fixed + tables / 3.0) as u64).clamp(1, most as u64);
        let fits = |&bytes: &f64| room.threads((fixed + 1.25 * bytes) as u64) >= threads;
        let bytes = (0..16).map(|step| ROOMY * 0.7_f64.powi(step)).find(fits).unwrap_or(0.0);
        Ok(Budget { threads: threads as usize, bytes: bytes as usize })
    }

    pub(super) fn run_within(
        &self,
        budget @ Budget { threads, bytes }: Budget,
        numbers: &[u64],
        options: &Options,
        mut finished: impl FnMut(Finished) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (simd, control) = (options.checked_simd()?, &options.control.child());
        let queue = Mutex::new(self.batches(numbers, budget));
        let next = &|| queue.lock().ok().and_then(|mut queue| queue.next()).unwrap_or_default();
        let work = |report: &mut dyn FnMut(Result<Finished, Error>)| {
            let done = &mut |task| report(Ok(task));
            match simd.run(ThreadWork { tasks: self, bytes, control, next, done }) {
                Ok(()) => Ok(()),
                Err(Error::Stopped(stopped)) => Err::<(), Stopped>(stopped),
                Err(error) => {
                    report(Err(error));
                    Ok(())
                }
            }
        };
        on_threads(threads, control, work, |task| finished(task?))
    }

    /// Each task alone, unless its lists take several parts. Then a batch shares their making.
    fn batches<'a>(
        &'a self,
        numbers: &'a [u64],
        budget: Budget,
    ) -> impl Iterator<Item = &'a [u64]> {
        self.by_layer(numbers).flat_map(move |own| {
            let shared = own.len().div_ceil(budget.threads).min(BATCH);
            own.chunks(if self.has_parts(own[0], budget) { shared } else { 1 })
        })
    }

    /// About how long these tasks take, on all threads together.
    pub(super) fn rough_seconds(&self, numbers: &[u64], budget: Budget) -> f64 {
        let of_layer = |own: &[u64]| {
            let lists = match self.has_parts(own[0], budget) {
                true => self.batches(own, budget).count(),
                false => own.len().min(budget.threads),
            };
            let tasks: f64 = own.iter().map(|&number| self.seconds(number)).sum();
            tasks + lists as f64 * self.costs[own[0] as usize].preparing
        };
        self.by_layer(numbers).map(of_layer).sum()
    }

    fn by_layer<'a>(&'a self, numbers: &'a [u64]) -> impl Iterator<Item = &'a [u64]> {
        numbers.chunk_by(|&one, &next| self.task(one).layer == self.task(next).layer)
    }

    fn has_parts(&self, number: u64, budget: Budget) -> bool {
        let Layers::FullBoard(layers) = &self.layers else { return false };
        let (layer, sizes) = &layers[self.task(number).layer];
        sizes.rows_within(layer, budget.bytes) < layer.b.sets.len()
    }
}

/// One thread's work: tasks until none is left.
struct ThreadWork<'a, 'r> {
    tasks: &'a Tasks,
    bytes: usize,
    control: &'r Control,
    /// Gives the numbers of some tasks of one layer, or none at the end.
    next: &'r dyn Fn() -> &'a [u64],
    done: &'r mut dyn FnMut(Finished),
}

impl Kernel for ThreadWork<'_, '_> {
    type Output = Result<(), Error>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let Self { tasks, bytes, control, next, done } = self;
        let Question { board, numbers, .. } = &tasks.question;
        let mut kept = None;
        loop {
            let (batch, start) = (next(), Instant::now());
            let Some(place) = batch.first().map(|&first| tasks.task(first).layer) else {
                return Ok(());
            };
            control.check()?;
            let rows = Vec::from_iter(batch.iter().map(|&number| tasks.task(number).rows));
            let subtotals = match &tasks.layers {
                Layers::AnyNumber(layers) => {
                    let worker = any_number::Worker::new(v, board, &layers[place], bytes, control);
                    let counts = worker.count(rows[0])?;
                    vec![Vec::from_iter(numbers.clone().map(|pieces| TWELFTHS * counts[pieces]))]
                }
                Layers::FullBoard(layers) => {
                    let (layer, sizes) = &layers[place];
                    let worker = match kept.take().filter(|&(own, _)| own == place) {
                        Some((_, worker)) => worker,
                        None => full_board::Worker::new(
                            v,
                            board,
                            layer,
                            sizes.rows_within(layer, bytes),
                            control,
                        )?,
                    };
                    let twelfths = kept.insert((place, worker)).1.count(&rows)?;
                    twelfths.into_iter().map(|own| vec![own]).collect()
                }
            };
            let seconds = start.elapsed().as_secs_f64() / batch.len() as f64;
            for (&number, mut twelfths) in batch.iter().zip(subtotals) {
                twelfths.iter_mut().for_each(|own| *own *= u128::from(tasks.task(number).images));
                done(Finished { number, twelfths, seconds });
            }
        }
    }
}
