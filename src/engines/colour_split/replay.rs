//! Replays the measured steps of a count on more threads than the machine has, for
//! `benches/sharing.rs`. The real [`Agenda`] hands them out, on a simulated clock.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::time::{Duration, Instant};

use super::agenda::{Agenda, Assignment};
use super::board::LineSet;
use super::budget::Budget;
use super::group::GroupCache;
use super::name::TaskId;
use super::step::steps;
use super::tasks::Tasks;
use super::worker::Worker;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Simd, Stopped};

/// The times of all steps of a plain board's count, on one thread.
pub struct Recording {
    tasks: Tasks,
    /// The time to set up each group of A's, and to make the lists of each chain.
    groups: HashMap<(u32, u32), Duration>,
    lists: HashMap<LineSet, Duration>,
    /// The time to make each task's blocks, which every thread that takes part in it spends.
    blocks: HashMap<TaskId, Duration>,
    /// Each step's time without its lists and blocks, and its subtotal.
    steps: HashMap<(TaskId, LineSet), (Duration, u128)>,
}

/// What a replayed thread has made already.
#[derive(Default)]
struct Made {
    task: Option<TaskId>,
    lists: HashSet<LineSet>,
}

impl Recording {
    /// Counts a board of up to n = 24, where the lists and the blocks of a task are all kept.
    pub fn new(size: usize) -> Result<Self, Stopped> {
        let (groups, lists, blocks, steps) = Default::default();
        Simd::best().run(Self { tasks: Tasks::new(size), groups, lists, blocks, steps })
    }

    /// The number of tasks.
    pub fn tasks(&self) -> u64 {
        self.tasks.len()
    }

    /// The wall time on `threads`, which may help with each other's tasks or not, and the total
    /// in twelfths.
    pub fn replay(&self, threads: usize, may_help: bool) -> (Duration, u128) {
        let (numbers, helpers) =
            (self.tasks.in_working_order(), if may_help { threads } else { 1 });
        let mut agenda = Agenda::new(&self.tasks, numbers, helpers, Budget::ROOMY);
        let mut states = Vec::from_iter((0..threads).map(|_| (Made::default(), None)));
        let mut free_at = BinaryHeap::from_iter((0..threads).map(|i| Reverse((Duration::ZERO, i))));
        let (mut end, mut total) = (Duration::ZERO, 0);
        while let Some(Reverse((now, thread))) = free_at.pop() {
            let (made, assignment) = &mut states[thread];
            let done =
                assignment.take().map(|(assignment, twelfths)| agenda.finish(assignment, twelfths));
            let (finished, next) = done.unwrap_or_default();
            total += finished.map_or(0, |task| task.twelfths);
            end = now;
            let next = next.or_else(|| if may_help { agenda.start() } else { agenda.open_next() });
            if let Some(next) = next {
                let (time, twelfths) = self.steps[&(next.step.task, next.step.chain.a.lines)];
                free_at.push(Reverse((now + self.making(&next, made) + time, thread)));
                *assignment = Some((next, twelfths));
            }
        }
        (end, total)
    }

    /// The time to make what an assignment needs and its thread lacks.
    fn making(&self, Assignment { step, lists_all, .. }: &Assignment, made: &mut Made) -> Duration {
        let (last, mut time) = (made.task.replace(step.task), Duration::ZERO);
        if last.map(TaskId::group) != Some(step.task.group()) {
            made.lists.clear();
            time += self.groups[&step.task.group()];
        }
        if last != Some(step.task) {
            time += self.blocks[&step.task];
        }
        let listed = if *lists_all {
            steps(&self.tasks, step.task, &Budget::ROOMY)
        } else {
            vec![step.clone()]
        };
        let new = listed.iter().map(|step| step.chain.a.lines).filter(|&a| made.lists.insert(a));
        time + new.map(|a| self.lists[&a]).sum()
    }
}

impl Kernel for Recording {
    type Output = Result<Self, Stopped>;

    fn run<V: Vectors>(mut self, v: V) -> Self::Output {
        let (tasks, control) = (&self.tasks, Control::new());
        let mut worker = Worker::<V, u16>::new(v, tasks, Budget::ROOMY, &control);
        for task in tasks.in_working_order().map(|number| tasks.id(number)) {
            let steps = steps(tasks, task, &Budget::ROOMY);
            let set_up = || timed(|| GroupCache::new(v, tasks, task, Budget::ROOMY, &control)).0;
            let mut setting_up = *self.groups.entry(task.group()).or_insert_with(set_up);
            for step in &steps {
                let (time, prepared) = timed(|| worker.prepare(step));
                let listing = time.saturating_sub(std::mem::take(&mut setting_up));
                prepared.map(|()| self.lists.entry(step.chain.a.lines).or_insert(listing))?;
            }
            for (index, step) in steps.iter().enumerate() {
                let (mut time, twelfths) = timed(|| worker.take(step));
                if index == 0 {
                    let with_blocks = std::mem::replace(&mut time, timed(|| worker.take(step)).0);
                    self.blocks.insert(task, with_blocks.saturating_sub(time));
                }
                self.steps.insert((task, step.chain.a.lines), (time, twelfths?));
            }
        }
        Ok(self)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}
