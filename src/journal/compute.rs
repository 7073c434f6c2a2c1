//! Computes chosen tasks, without a file.

use super::{Header, Journal, Record, Shard, Task};
use crate::engines::colour_split::{self, Scheme, run_tasks};
use crate::model::{Error, Options, Problem, Setting};

impl Record {
    /// Computes these tasks of a plain board's count, and gives their records in order of name.
    ///
    /// ```
    /// use queenside::journal::Record;
    /// use queenside::queens::{Options, Problem};
    ///
    /// let records = Record::compute(&Problem::new(8), &["r2.0.0".parse()?], &Options::new())?;
    /// assert!(records[0].to_string().starts_with("r2.0.0 "));
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the problem is no plain board that can be counted, it lacks a task, the tasks have two
    /// formats, a method or a limit is set, or the job is stopped.
    pub fn compute(
        problem: &Problem,
        wanted: &[Task],
        options: &Options,
    ) -> Result<Vec<Self>, Error> {
        admit_problem(problem, options)?;
        let header = header_of(problem.size(), wanted);
        wanted.iter().try_for_each(|task| task.require_format(header))?;
        let tasks = header.tasks();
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
        let header = header_of(problem.size(), wanted);
        let dialect = header.dialect();
        let mut text = header.line() + &dialect.run(options.checked_simd()?, Shard::WHOLE);
        text.extend(records.iter().map(|record| dialect.record(record.task, record.twelfths)));
        Ok(text)
    }
}

/// The count that has these tasks. A name tells its format.
fn header_of(size: usize, tasks: &[Task]) -> Header {
    let named = tasks.first().and_then(|task| task.header(size));
    named.unwrap_or(Header { size, scheme: Scheme::fastest(size) })
}

const JOB: &str = "a count with a journal or a shard";

/// Refuses a problem that cannot be counted by tasks.
pub(super) fn admit_problem(problem: &Problem, options: &Options) -> Result<(), Error> {
    if !problem.is_n_queens() {
        return Err(Error::Unsupported(
            "journals, with their shards and pieces, are for plain queens only; \
             count other pieces and boards without one"
                .into(),
        ));
    }
    colour_split::require_plain(JOB, problem, options)
}

/// Refuses the options that a count by tasks cannot follow. Its total can be of unique solutions.
pub(super) fn admit(options: &Options) -> Result<(), Error> {
    options.allow_only(JOB, &[Setting::Unique])
}
