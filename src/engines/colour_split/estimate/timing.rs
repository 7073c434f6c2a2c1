//! Times a sample of tasks on one thread: quick ones whole, and others by a rehearsal.

use std::time::Duration;

use web_time::Instant;

use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Random, Stopped};
use crate::engines::colour_split::budget::Budget;
use crate::engines::colour_split::colour::{Rehearsal, seconds};
use crate::engines::colour_split::step::{Step, steps};
use crate::engines::colour_split::table::Table;
use crate::engines::colour_split::tasks::Tasks;
use crate::engines::colour_split::worker::{GroupCache, Worker};

/// From this size, so few whole tasks fit the time that rehearsing more of them is more exact.
pub const SMALLEST_REHEARSED: usize = 24;
/// How long a rehearsal spends on each colour, unless time is short.
const SLICE: Duration = Duration::from_millis(200);

/// The seconds of one task.
pub struct Timing {
    pub number: u64,
    /// The seconds of the work that a thread does once for all its tasks with the same A's.
    pub preparing: f64,
    pub rest: f64,
    /// The seconds of the first step, for a thread that has prepared nothing.
    pub first_step: f64,
}

pub struct Sampler<'a> {
    pub tasks: &'a Tasks,
    pub budget: Budget,
    pub control: &'a Control,
    /// Gives the number of the next task to time, and a seed for its rehearsal.
    pub next: &'a dyn Fn() -> Option<(u64, u64)>,
    pub report: &'a mut dyn FnMut(Timing),
}

impl Kernel for Sampler<'_> {
    type Output = Result<(), Stopped>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let mut worker = Worker::<V, u16>::new(v, self.tasks, self.budget, self.control);
        let mut tables = Default::default();
        while let Some((number, seed)) = (self.next)() {
            self.control.check()?;
            let steps = &steps(self.tasks, self.tasks.id(number), &self.budget);
            let timing = if self.tasks.size() < SMALLEST_REHEARSED {
                time_whole(&mut worker, number, steps)
            } else {
                self.rehearse(v, number, steps, Random::new(seed), &mut tables)
            };
            (self.report)(timing?);
        }
        Ok(())
    }
}

fn time_whole<'a, V: Vectors>(
    worker: &mut Worker<'a, V, u16>,
    number: u64,
    steps: &[Step<'a>],
) -> Result<Timing, Stopped> {
    let (&first, others) = steps.split_last().expect("a task has a step");
    worker.forget();
    let preparing = seconds(|| worker.prepare_all(first.task))?;
    let with_blocks = seconds(|| worker.take(first))?;
    let others = seconds(|| others.iter().try_for_each(|&step| worker.take(step).map(drop)))?;
    let first_step = preparing / steps.len() as f64 + with_blocks;
    Ok(Timing { number, preparing, rest: with_blocks + others, first_step })
}

impl Sampler<'_> {
    /// Rehearses one step, and scales that up to the task, allowing for the lists and blocks kept.
    fn rehearse<V: Vectors>(
        &self,
        v: V,
        number: u64,
        steps: &[Step],
        mut random: Random,
        tables: &mut [Table<u16>; 2],
    ) -> Result<Timing, Stopped> {
        let Self { tasks, control, .. } = *self;
        let step = steps[random.below(steps.len())];
        let start = Instant::now();
        let mut group = GroupCache::new(tasks, step, self.budget);
        let mut preparing = start.elapsed().as_secs_f64();
        group.set_family(tasks, step);
        // The first use of the tables' memory costs more, but a count pays that only once.
        group.reset(tasks, step, tables, control)?;
        let clearing = seconds(|| group.reset(tasks, step, tables, control))?;
        let for_tables = clearing + seconds(|| tables[0].products(v, &tables[1], control))?;

        let slice = control.time_left().map_or(SLICE, |left| SLICE.min(left / 16));
        let rehearsal = &mut Rehearsal { slice, random, control };
        let a_sets = tasks.rows(step.task).0.len() as f64;
        let families = steps.chunk_by(|a, b| std::ptr::eq(a.family, b.family)).count() as f64;
        let steps = steps.len() as f64;
        let (mut rest, mut first_step) = (steps * for_tables, preparing + for_tables);
        for costs in group.colours.rehearse(v, step.a, tables, rehearsal)? {
            let kept = (costs.lists_kept.floor() / a_sets).min(1.0);
            let slicings = if costs.are_blocks_kept && a_sets > 1.0 { families } else { steps };
            preparing += kept * steps / families * costs.listing;
            rest +=
                steps * ((1.0 - kept) * costs.listing + costs.joining) + slicings * costs.slicing;
            first_step += costs.listing + costs.slicing + costs.joining;
        }
        Ok(Timing { number, preparing, rest, first_step })
    }
}
