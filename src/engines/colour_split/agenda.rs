//! Decides which step a thread takes next.
//!
//! A thread keeps to its task, whose blocks it has made, and then opens the next. When none is
//! left to open, it helps with another thread's task. Without that, a board with few tasks would
//! leave most of a large machine waiting for the slowest.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::step::{Step, steps};
use super::tasks::Tasks;

pub(crate) struct Finished {
    pub number: u64,
    pub twelfths: u128,
}

/// A step that one thread is to take.
pub struct Assignment<'a> {
    pub step: Step<'a>,
    /// Whether the thread should first make the lists of all the task's steps. That is up to a
    /// tenth quicker than one by one, but wasted on the steps that others take.
    pub lists_all: bool,
    /// The task's place in the order of opening, since one number may be asked for twice.
    serial: u64,
}

/// A task that threads are working on.
struct OpenTask<'a> {
    number: u64,
    /// The steps that no thread has. The last goes first, so that cheap ones fill the final gaps.
    untaken: Vec<Step<'a>>,
    threads: usize,
    twelfths: u128,
}

pub struct Agenda<'a, I> {
    tasks: &'a Tasks,
    budget: Budget,
    unopened: std::iter::Fuse<I>,
    open: BTreeMap<u64, OpenTask<'a>>,
    opened: u64,
    /// The tasks up to this serial are done before any thread is likely to help.
    last_alone: u64,
}

impl<'a, I: Iterator<Item = u64>> Agenda<'a, I> {
    /// An agenda of the tasks with these numbers, which are opened in this order.
    pub fn new(tasks: &'a Tasks, numbers: I, threads: usize, budget: Budget) -> Self {
        let last_alone = most(tasks, &numbers).saturating_sub(2 * (threads as u64 - 1));
        let (unopened, open) = (numbers.fuse(), BTreeMap::new());
        Self { tasks, budget, unopened, open, opened: 0, last_alone }
    }

    /// A step for an idle thread. If there is none, there will be none later either.
    pub fn start(&mut self) -> Option<Assignment<'a>> {
        self.open_next().or_else(|| self.help())
    }

    /// A step of the next task that no thread has begun.
    pub fn open_next(&mut self) -> Option<Assignment<'a>> {
        let number = self.unopened.next()?;
        let untaken = steps(self.tasks, self.tasks.id(number), &self.budget);
        self.opened += 1;
        self.open.insert(self.opened, OpenTask { number, untaken, threads: 0, twelfths: 0 });
        let assignment = self.take(self.opened).expect("a task has a step");
        Some(Assignment { lists_all: self.opened <= self.last_alone, ..assignment })
    }

    /// Takes a step's result. Gives the task if that completes it, or else its next step, if any.
    pub fn finish(
        &mut self,
        assignment: Assignment,
        twelfths: u128,
    ) -> (Option<Finished>, Option<Assignment<'a>>) {
        let task =
            self.open.get_mut(&assignment.serial).expect("a task with an assigned step is open");
        task.twelfths += twelfths;
        task.threads -= 1;
        if task.threads > 0 || !task.untaken.is_empty() {
            return (None, self.take(assignment.serial));
        }
        let finished = Finished { number: task.number, twelfths: task.twelfths };
        self.open.remove(&assignment.serial);
        (Some(finished), None)
    }

    /// A step of the task that has the most steps left for each of its threads.
    fn help(&mut self) -> Option<Assignment<'a>> {
        let need = |task: &OpenTask| task.untaken.len() as f64 / task.threads as f64;
        let (&serial, _) = self.open.iter().max_by(|a, b| need(a.1).total_cmp(&need(b.1)))?;
        self.take(serial)
    }

    fn take(&mut self, serial: u64) -> Option<Assignment<'a>> {
        let task = self.open.get_mut(&serial)?;
        let step = task.untaken.pop()?;
        task.threads += 1;
        Some(Assignment { step, lists_all: false, serial })
    }
}

/// How many tasks `numbers` can name.
pub fn most(tasks: &Tasks, numbers: &impl Iterator<Item = u64>) -> u64 {
    numbers.size_hint().1.map_or(tasks.len(), |most| most as u64)
}
