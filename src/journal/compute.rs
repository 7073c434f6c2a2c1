//! Computes chosen tasks, without a file.

use super::{Header, Journal, Record, Shard, Task, Tasks};
use crate::model::{Error, Options, Problem, Setting};

impl Record {
    /// Computes these tasks of a count, and gives their records in order of name.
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
    /// If the problem can have no [journal](Journal::open), it lacks a task, the tasks have two
    /// formats, a method or a limit is set, or the job is stopped.
    pub fn compute(
        problem: &Problem,
        wanted: &[Task],
        options: &Options,
    ) -> Result<Vec<Self>, Error> {
        records(&tasks_with(problem, wanted, options)?, wanted, options)
    }
}

impl Journal {
    /// Like [`Record::compute`], but gives the text of a journal that has just these tasks. A
    /// worker sends it to the process that has the file, which calls [`absorb`](Self::absorb).
    ///
    /// # Errors
    /// As for [`Record::compute`].
    pub fn compute(problem: &Problem, wanted: &[Task], options: &Options) -> Result<String, Error> {
        let tasks = tasks_with(problem, wanted, options)?;
        let run = tasks.header.dialect().run(options.checked_simd()?, Shard::WHOLE);
        let mut text = tasks.header.line() + &run;
        text.extend(records(&tasks, wanted, options)?.iter().map(|record| format!("{record}\n")));
        Ok(text)
    }
}

/// The count that has the `wanted` tasks. A name tells its format.
fn tasks_with(problem: &Problem, wanted: &[Task], options: &Options) -> Result<Tasks, Error> {
    let fastest = header_of(problem, options)?;
    let header = wanted.first().and_then(|task| fastest.by(task.0.scheme)).unwrap_or(fastest);
    wanted.iter().try_for_each(|task| task.require_format(&header))?;
    Ok(Tasks::new(header))
}

fn records(tasks: &Tasks, wanted: &[Task], options: &Options) -> Result<Vec<Record>, Error> {
    let numbers = wanted.iter().map(|task| task.number(tasks)).collect::<Result<Vec<_>, _>>()?;
    let mut records = Vec::new();
    tasks.run(numbers.into_iter(), options, |number, twelfths| {
        records.push(Record::new(&tasks.header, tasks.name(number), twelfths));
        options.control.set_progress(records.len() as f64 / wanted.len() as f64);
        Ok(())
    })?;
    records.sort_by_key(Record::task);
    Ok(records)
}

const JOB: &str = "a count with a journal or a shard";

/// The header of a new journal, unless the problem cannot be counted by tasks.
pub(super) fn header_of(problem: &Problem, options: &Options) -> Result<Header, Error> {
    admit(options)?;
    Header::new(JOB, problem, options)
}

/// Refuses the options that a count by tasks cannot follow. Its total can be of unique solutions.
pub(super) fn admit(options: &Options) -> Result<(), Error> {
    options.allow_only(JOB, &[Setting::Unique])
}
