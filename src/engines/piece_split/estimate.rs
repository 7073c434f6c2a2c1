//! Predicts a count's run time. Tasks differ a thousandfold, but their rough costs tell how. So a
//! sample of tasks need only measure this machine's pace against those costs.

use std::time::Duration;

use super::run::Budget;
use super::tasks::Tasks;
use crate::base::{BitSet, Stopped};
use crate::engines::estimate::{self, Estimate, LIMIT};
use crate::model::{Error, Options, cores};

/// The most rough seconds that each thread spends on the sample.
const MOST: f64 = 12.0;
/// A sample takes an eighth of the count's rough time, or this many seconds if that is more.
const LEAST: f64 = 0.3;
/// The evenly spaced points in the count's time at which tasks are picked for the sample.
const CANDIDATES: usize = 256;

impl Tasks {
    /// Predicts how long the tasks take whose numbers are `wanted`.
    pub fn estimate(&self, wanted: &BitSet, options: &Options) -> Result<Estimate, Error> {
        let numbers =
            Vec::from_iter(self.in_working_order().filter(|&it| wanted.contains(it as usize)));
        let asked = options.threads_asked().min(numbers.len()).max(1);
        let mut budget = self.budget(&numbers, asked.min(cores()))?;
        let (sample, timed_threads) = (self.sample(&numbers, budget), budget.threads);

        let timed = options.clone().control(options.control.child_within(LIMIT));
        let (mut done, mut seconds, mut paces) = (Vec::new(), 0.0, Vec::new());
        let ended = self.run_within(budget, &sample, &timed, |task| {
            done.push(task.number);
            seconds += task.seconds;
            paces.push(task.seconds / self.rough_seconds(&[task.number], budget));
            options.control.set_progress(done.len() as f64 / sample.len() as f64);
            Ok(())
        });
        match ended {
            Err(Error::Stopped(Stopped::TimedOut)) if !done.is_empty() => {}
            ended => ended?,
        }
        done.sort_unstable();
        let pace = seconds / self.rough_seconds(&done, budget).max(f64::MIN_POSITIVE);

        let is_projection = asked > cores();
        budget.threads = if is_projection { asked } else { timed_threads };
        let work = self.rough_seconds(&numbers, budget);
        let longest =
            numbers.iter().map(|&it| self.rough_seconds(&[it], budget)).fold(0.0, f64::max);
        // The rough costs may be off by half for a layer that had no task timed.
        let is_unseen =
            |&&number: &&u64| done.iter().all(|&it| self.task(it).layer != self.task(number).layer);
        let unseen = numbers.iter().filter(is_unseen).map(|&it| self.seconds(it)).sum::<f64>();
        Ok(Estimate {
            shape: self.question.shape,
            time: Duration::from_secs_f64(pace * longest.max(work / budget.threads as f64)),
            margin: if done.is_empty() {
                1.0
            } else {
                estimate::margin(&paces, 1.0) * (1.0 + unseen / work)
            },
            threads: budget.threads,
            timed_threads,
            is_projection,
            tasks: numbers.len() as u64,
            sampled: done.len() as u64,
            shard: None,
            is_rest: false,
        })
    }

    /// The estimate of a count that was run whole, by any method, and took this `time`.
    pub fn estimate_by(&self, time: Duration, options: &Options) -> Estimate {
        let threads = options.threads_asked().min(cores());
        Estimate {
            shape: self.question.shape,
            time,
            margin: estimate::margin(&[1.0], 0.0),
            threads,
            timed_threads: threads,
            is_projection: false,
            tasks: self.len(),
            sampled: self.len(),
            shard: None,
            is_rest: false,
        }
    }

    /// Some of `numbers` that fit the time, each as likely as it is costly, in working order.
    fn sample(&self, numbers: &[u64], budget: Budget) -> Vec<u64> {
        let rough = |numbers: &[u64]| self.rough_seconds(numbers, budget);
        let quick = Vec::from_iter(numbers.iter().copied().filter(|&it| rough(&[it]) <= MOST));
        if quick.is_empty() {
            return Vec::from_iter(numbers.last().copied());
        }
        let ends = Vec::from_iter(quick.iter().scan(0.0, |end, &number| {
            *end += self.seconds(number);
            Some(*end)
        }));
        let time = (rough(numbers) / 8.0).clamp(LEAST, MOST * budget.threads as f64);
        let mut places = Vec::new();
        for step in estimate::spread(CANDIDATES as u64) {
            let point = ends[ends.len() - 1] * step as f64 / CANDIDATES as f64;
            let place = ends.partition_point(|&end| end < point);
            if let Err(index) = places.binary_search(&place) {
                places.insert(index, place);
                if places.len() > budget.threads
                    && rough(&Vec::from_iter(places.iter().map(|&it| quick[it]))) > time
                {
                    places.remove(index);
                }
            }
        }
        places.into_iter().map(|place| quick[place]).collect()
    }
}
