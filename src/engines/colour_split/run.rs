//! Runs tasks on all threads.

use std::sync::Mutex;

use super::agenda::{Agenda, Finished, most};
use super::budget::{Budget, affordable};
use super::tasks::Tasks;
use super::worker::Worker;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Stopped, on_threads};
use crate::model::{Error, Options};

/// Computes the tasks with these numbers, and hands each to `finished`, on this thread and in
/// any order. An error from `finished` stops the rest. When the job is stopped, `finished` still
/// gets every task that was completed.
///
/// Threads reuse their lists when neighbouring numbers come together.
pub(crate) fn run_tasks(
    tasks: &Tasks,
    numbers: impl Iterator<Item = u64> + Send,
    options: &Options,
    finished: impl FnMut(Finished) -> Result<(), Error>,
) -> Result<(), Error> {
    let simd = options.checked_simd()?;
    let count = most(tasks, &numbers);
    if count == 0 {
        return Ok(());
    }
    let threads = options.thread_count().min(useful_threads(tasks, count));
    let (threads, budget) = affordable(tasks, count, threads)?;

    let control = &options.control.child();
    let agenda = &Mutex::new(Agenda::new(tasks, numbers, threads, budget));
    let work =
        |report: &mut dyn FnMut(_)| simd.run(ThreadWork { tasks, budget, control, agenda, report });
    on_threads(threads, control, work, finished)
}

/// The most threads that can gain by working on `count` tasks.
pub(super) fn useful_threads(tasks: &Tasks, count: u64) -> usize {
    match tasks.board().queens() {
        // Below 14 queens the count ends before a thread could start, and below 18 a task does.
        ..14 => 1,
        14..18 => count as usize,
        _ => count as usize * tasks.a_group,
    }
}

/// One thread's work: steps until none is left.
struct ThreadWork<'a, 'r, I> {
    tasks: &'a Tasks,
    budget: Budget,
    control: &'a Control,
    agenda: &'r Mutex<Agenda<'a, I>>,
    report: &'r mut dyn FnMut(Finished),
}

impl<I: Iterator<Item = u64>> Kernel for ThreadWork<'_, '_, I> {
    type Output = Result<(), Stopped>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let mut worker = Worker::<V, u16>::new(v, self.tasks, self.budget, self.control);
        let agenda = || self.agenda.lock().map_err(|_| Stopped::Panicked);
        let mut next = agenda()?.start();
        while let Some(assignment) = next {
            self.control.check()?;
            if assignment.lists_all {
                worker.prepare_all(assignment.step.task)?;
            }
            let twelfths = worker.take(&assignment.step)?;
            let (finished, in_same_task) = agenda()?.finish(assignment, twelfths);
            finished.map(&mut *self.report);
            next = if in_same_task.is_some() { in_same_task } else { agenda()?.start() };
        }
        Ok(())
    }
}
