//! Times a sample of tasks on one thread: quick ones whole, and others by a rehearsal.

use std::collections::HashSet;
use std::time::Duration;

use web_time::Instant;

use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Random, Stopped};
use crate::engines::colour_split::budget::Budget;
use crate::engines::colour_split::colour::{Rehearsal, seconds};
use crate::engines::colour_split::group::GroupCache;
use crate::engines::colour_split::step::{Step, steps};
use crate::engines::colour_split::table::Table;
use crate::engines::colour_split::tasks::Tasks;
use crate::engines::colour_split::worker::Worker;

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
    let (first, others) = steps.split_last().expect("a task has a step");
    worker.forget();
    let preparing = seconds(|| worker.prepare_all(first.task))?;
    let with_blocks = seconds(|| worker.take(first))?;
    let others = seconds(|| others.iter().try_for_each(|step| worker.take(step).map(drop)))?;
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
        let step = &steps[random.below(steps.len())];
        let start = Instant::now();
        let mut group = GroupCache::new(v, tasks, step.task, self.budget, control)?;
        let mut preparing = start.elapsed().as_secs_f64();
        let mut handling = [0.0; 2];
        for (colour, table) in tables.iter_mut().enumerate() {
            // The first use of a table's memory costs more, but a count pays that only once.
            group.reset(step, colour, table, control)?;
            handling[colour] = seconds(|| group.reset(step, colour, table, control))?
                + seconds(|| group.arrange(v, table, control))?;
        }
        let product = seconds(|| group.product(v, step, tables, control))?;
        let (mut each_step, mut first_step) =
            (step.chain.windows.len() as f64 * product, preparing);

        let slice = control.time_left().map_or(SLICE, |left| SLICE.min(left / 16));
        let rehearsal = &mut Rehearsal { slice, random, control };
        let fills_of = |step: &Step, colour: usize| {
            Vec::from_iter(step.fills(tasks.size()).filter_map(|mut rows| rows[colour].take()))
        };
        let family = Vec::from_iter(steps.iter().filter(|other| other.family == step.family));
        for (colour, table) in tables.iter_mut().enumerate() {
            let own = fills_of(step, colour);
            let rows = &own[rehearsal.random.below(own.len())];
            let costs = group.colours[colour].rehearse(v, rows, table, rehearsal)?;

            // The family's tables share a few lists and sets of blocks, if there is room to keep them.
            let all = Vec::from_iter(family.iter().flat_map(|step| fills_of(step, colour)));
            let lists = HashSet::<_>::from_iter(all.iter().map(|rows| rows.listed)).len() as f64;
            let blocks = HashSet::<_>::from_iter(all.iter().map(|rows| &rows.sliced)).len() as f64;
            let (tables, all) = (own.len() as f64, all.len() as f64);
            let kept = |room: f64, wanted: f64| (room.floor() / wanted).min(1.0);
            let lists_kept = kept(costs.lists_kept, lists);
            let blocks_kept =
                if group.keeps_blocks { kept(costs.families_kept, blocks) } else { 0.0 };
            let slicings = 1.0 - blocks_kept * (1.0 - blocks / all);

            preparing += lists_kept * lists * costs.listing;
            let filling = handling[colour] + costs.joining;
            each_step +=
                tables * (filling + (1.0 - lists_kept) * costs.listing + slicings * costs.slicing);
            first_step += tables * (filling + costs.listing + costs.slicing);
        }
        Ok(Timing { number, preparing, rest: steps.len() as f64 * each_step, first_step })
    }
}
