//! The tasks of the count that a journal records, whichever engine has them.

use super::{Header, Task, Twelfths};
use crate::ask;
use crate::base::BitSet;
use crate::engines::colour_split::{self, Scheme};
use crate::engines::estimate::Estimate;
use crate::engines::piece_split::{self, Question};
use crate::model::{Count, Error, Options};

/// The tasks of one count, numbered from 0 in order of their names.
pub struct Tasks {
    pub header: Header,
    split: Split,
}

enum Split {
    Plain(colour_split::Tasks),
    Pieces(Box<piece_split::Tasks>),
}

/// Evaluates `$work` with the tasks of either engine, which have methods of the same names.
macro_rules! either {
    ($self:ident, $tasks:ident => $work:expr) => {
        match &$self.split {
            Split::Plain($tasks) => $work,
            Split::Pieces($tasks) => $work,
        }
    };
}

impl Tasks {
    pub fn new(header: Header) -> Self {
        let split = match header.scheme {
            Scheme::Direct | Scheme::Reflected => {
                Split::Plain(colour_split::Tasks::by(header.problem.size(), header.scheme))
            }
            Scheme::AnyNumber | Scheme::FullBoard => {
                let question = Question::of(&header.problem).expect("the header has its scheme");
                Split::Pieces(piece_split::Tasks::new(question).into())
            }
        };
        Self { header, split }
    }

    pub fn len(&self) -> u64 {
        either!(self, tasks => tasks.len())
    }

    /// The task with this number, which is less than `len`.
    pub fn name(&self, number: u64) -> Task {
        Task(either!(self, tasks => tasks.id(number)))
    }

    /// The number of this task, if the count has it.
    pub fn number(&self, task: Task) -> Option<u64> {
        either!(self, tasks => tasks.number(task.0))
    }

    /// Every number once, in the order that is cheapest to compute.
    pub fn in_working_order(&self) -> Box<dyn Iterator<Item = u64> + Send + Sync> {
        either!(self, tasks => Box::new(tasks.in_working_order()))
    }

    /// How many subtotals a task has.
    pub fn width(&self) -> usize {
        if let Split::Pieces(tasks) = &self.split { tasks.width() } else { 1 }
    }

    /// How many neighbours in the working order it pays to compute together, at the least.
    pub fn batch(&self) -> usize {
        if let Split::Pieces(tasks) = &self.split { tasks.batch() } else { 1 }
    }

    /// A task's part in the progress. A plain board's working order mixes its costs well enough.
    pub fn progress(&self, number: u64) -> f64 {
        if let Split::Pieces(tasks) = &self.split { tasks.seconds(number) } else { 1.0 }
    }

    /// Each task's rough cost, by which shards are dealt. **It may not change.**
    pub fn loads(&self) -> Box<dyn Iterator<Item = u64> + '_> {
        let Split::Plain(tasks) = &self.split else {
            // Neighbours cost about the same, so they are dealt in turn.
            return Box::new((0..self.len()).map(|_| 1));
        };
        // Later groups of A's have more terms.
        Box::new(tasks.groups().flat_map(move |(first, m)| {
            let (i, a_sets) = (u64::from(first.a_group), tasks.a_sets(first) as u64);
            (0..m).map(move |j| match first.scheme {
                // The X's and the Y's are each as many as the B's.
                Scheme::Reflected => a_sets * m * m,
                _ if tasks.size() % 2 == 1 => i + 1,
                // The last few tasks of a group have fewer terms.
                _ => m * (m - j).min(4),
            })
        }))
    }

    /// Computes the tasks with these numbers, and hands each to `finished`, on this thread and in
    /// any order. An error from `finished` stops the rest.
    pub fn run(
        &self,
        numbers: impl Iterator<Item = u64> + Send,
        options: &Options,
        mut finished: impl FnMut(u64, Twelfths) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match &self.split {
            Split::Plain(tasks) => colour_split::run_tasks(tasks, numbers, options, |task| {
                finished(task.number, Twelfths::new(&[task.twelfths]))
            }),
            Split::Pieces(tasks) => tasks.run(&Vec::from_iter(numbers), options, |task| {
                finished(task.number, Twelfths::new(&task.twelfths))
            }),
        }
    }

    /// Predicts how long the tasks take whose numbers are `wanted`.
    pub fn estimate(&self, wanted: &BitSet, options: &Options) -> Result<Estimate, Error> {
        match &self.split {
            Split::Plain(tasks) => colour_split::estimate_tasks(tasks, wanted, options),
            Split::Pieces(tasks) => tasks.estimate(wanted, options),
        }
    }

    /// The count that `options` ask for, given the `sum` of all tasks.
    pub fn total(&self, sum: &Twelfths, options: &Options) -> Result<Count, Error> {
        let problem = &self.header.problem;
        let totals = match &self.split {
            Split::Plain(_) => {
                colour_split::from_twelfths(problem, sum.all()).map(|it| vec![(problem.size(), it)])
            }
            Split::Pieces(tasks) => tasks.question.totals(sum, options),
        };
        let totals = totals.map_err(|error| match error {
            Error::FailedCheck { rule } => Error::Inconsistent(format!(
                "a record is wrong: they add up to {sum}, which cannot be the number of solutions, \
                 since {rule}. `queenside merge --recheck K` recomputes K of them."
            )),
            other => other,
        })?;
        ask::from_numbers(problem, &totals, options)
    }
}
