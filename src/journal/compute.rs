//! Computes chosen tasks, without a file.

use super::line::Dialect;
use super::{Journal, Record, Shard, Task};
use crate::engines::colour_split::{self, Tasks, run_tasks};
use crate::model::{Error, Options, Problem, Setting};

impl Record {
    /// Computes these tasks of a plain board's count, and gives their records in order of name.
    ///
    /// ```
    /// use queenside::journal::Record;
    /// use queenside::queens::{Options, Problem};
    ///
    /// let records = Record::compute(&Problem::new(8), &["2.0.0".parse()?], &Options::new())?;
    /// assert!(records[0].to_string().starts_with("2.0.0 "));
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the problem is no plain board that can be counted, it lacks a task, a method or a limit
    /// is set, or the job is stopped.
    pub fn compute(
        problem: &Problem,
        wanted: &[Task],
        options: &Options,
    ) -> Result<Vec<Self>, Error> {
        let tasks = tasks_of(problem, options)?;
        let numbers =
            wanted.iter().map(|task| task.number(&tasks)).collect::<Result<Vec<_>, _>>()?;
        let mut records = Vec::new();
        run_tasks(&tasks, numbers.into_iter(), options, |finished| {
            let task = Task(tasks.id(finished.number));
            records.push(Self { size: tasks.size(), task, twelfths: finished.twelfths });
            options.control.set_progress(records.len() as f64 / wanted.len() as f64);
            Ok(())
        })?;
        records.sort_by_key(Self::task);
        Ok(records)
    }
}

impl Journal {
    /// Like [`Record::compute`], but gives the text of a journal that has just these tasks. A
    /// worker sends it to the process that has the file, which calls [`absorb`](Self::absorb).
    ///
    /// # Errors
    /// As for [`Record::compute`].
    pub fn compute(problem: &Problem, wanted: &[Task], options: &Options) -> Result<String, Error> {
        let records = Record::compute(problem, wanted, options)?;
        let dialect = Dialect::new(problem.size());
        let mut text = dialect.header() + &dialect.run(options.checked_simd()?, Shard::WHOLE);
        text.extend(records.iter().map(|record| dialect.record(record.task, record.twelfths)));
        Ok(text)
    }
}

const JOB: &str = "a count with a journal or a shard";

pub(super) fn tasks_of(problem: &Problem, options: &Options) -> Result<Tasks, Error> {
    if !problem.is_n_queens() {
        return Err(Error::Unsupported(
            "journals, with their shards and pieces, are for plain queens only; \
             count other pieces and boards without one"
                .into(),
        ));
    }
    colour_split::tasks_of(JOB, problem, options)
}

/// Refuses the options that a count by tasks cannot follow. Its total can be of unique solutions.
pub(super) fn admit(options: &Options) -> Result<(), Error> {
    options.allow_only(JOB, &[Setting::Unique])
}
