//! Decides which step a thread takes next.
//!
//! A thread keeps to its task, whose blocks it has made, and then opens the next. When none is
//! left to open, it helps with another thread's task. Without that, a board with few tasks would
//! leave most of a large machine waiting for the slowest.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::step::{Step, steps};
use super::tasks::Tasks;

/// A task that has been computed.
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
    /// Tells the task from a second one with the same number.
    serial: u64,
}

/// A task that threads are working on.
struct Open<'a> {
    number: u64,
    /// The last is taken first, so that the cheap ones fill the gaps at the end.
    untaken: Vec<Step<'a>>,
    threads: usize,
    twelfths: u128,
}

pub struct Agenda<'a, I> {
    tasks: &'a Tasks,
    budget: Budget,
    unopened: std::iter::Fuse<I>,
    open: BTreeMap<u64, Open<'a>>,
    opened: u64,
    /// The tasks up to this serial are done before any thread is likely to help.
    last_alone: u64,
}

impl<'a, I: Iterator<Item = u64>> Agenda<'a, I> {
    /// For the tasks with these numbers, in this order.
    pub fn new(tasks: &'a Tasks, numbers: I, threads: usize, budget: Budget) -> Self {
        let last_alone = most(tasks, &numbers).saturating_sub(2 * (threads as u64 - 1));
        let (unopened, open) = (numbers.fuse(), BTreeMap::new());
        Self { tasks, budget, unopened, open, opened: 0, last_alone }
    }

    /// A turn for a thread that has none. If there is none now, there will be none later.
    pub fn start(&mut self) -> Option<Assignment<'a>> {
        self.open_next().or_else(|| self.help())
    }

    /// A turn in a task that no thread has begun.
    pub fn open_next(&mut self) -> Option<Assignment<'a>> {
        let number = self.unopened.next()?;
        let untaken = steps(self.tasks, self.tasks.id(number), &self.budget);
        self.opened += 1;
        self.open.insert(self.opened, Open { number, untaken, threads: 0, twelfths: 0 });
        let turn = self.take(self.opened).expect("a piece has a step");
        Some(Assignment { lists_all: self.opened <= self.last_alone, ..turn })
    }

    /// Takes a turn's result. Gives the task if that completes it, or else its next turn, if any.
    pub fn finish(
        &mut self,
        turn: Assignment,
        twelfths: u128,
    ) -> (Option<Finished>, Option<Assignment<'a>>) {
        let task = self.open.get_mut(&turn.serial).expect("a piece with a turn is open");
        task.twelfths += twelfths;
        task.threads -= 1;
        if task.threads > 0 || !task.untaken.is_empty() {
            return (None, self.take(turn.serial));
        }
        let finished = Finished { number: task.number, twelfths: task.twelfths };
        self.open.remove(&turn.serial);
        (Some(finished), None)
    }

    /// A turn in the task that has the most steps left for each of its threads.
    fn help(&mut self) -> Option<Assignment<'a>> {
        let need = |task: &Open| task.untaken.len() as f64 / task.threads as f64;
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
