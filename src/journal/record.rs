//! A task of a count, and its subtotal.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Header;
use crate::engines::colour_split::{Scheme, TaskId, Tasks};
use crate::model::Error;

/// The name of one task of a count, written like `4.0.2` in journal format 1 and `r4.0.2` in
/// format 2.
///
/// Tasks are defined by mathematics, in docs/algorithm.md, so every back end and every release
/// gives a task the same subtotal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Task(pub(super) TaskId);

impl Task {
    /// The count that this task belongs to, if the board of this size has its kind of tasks.
    pub(super) fn header(self, size: usize) -> Option<Header> {
        let scheme = self.0.scheme;
        Scheme::all_of(size).contains(&scheme).then_some(Header { size, scheme })
    }

    /// Fails if this task belongs to the board's other format of journals.
    pub(super) fn require_format(self, journal: Header) -> Result<(), Error> {
        match self.header(journal.size) {
            Some(own) if own != journal => Err(Error::Invalid(format!(
                "piece {self} belongs in a journal of format {}, and this one has format {}",
                own.format(),
                journal.format(),
            ))),
            _ => Ok(()),
        }
    }

    /// This task's number among `tasks`.
    pub(super) fn number(self, tasks: &Tasks) -> Result<u64, Error> {
        tasks.number(self.0).ok_or_else(|| {
            let (size, first, last) = (tasks.size(), tasks.id(0), tasks.id(tasks.len() - 1));
            Error::Invalid(format!(
                "n = {size} has no piece {self}; its pieces run from {first} to {last}, with gaps"
            ))
        })
    }
}

impl FromStr for Task {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let form =
            "a piece is named by three numbers, as at the start of a record: 4.0.2 or r4.0.2";
        TaskId::parse(text.trim()).map(Self).ok_or_else(|| Error::Invalid(form.into()))
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A finished task. It displays as its line in a journal, and serialises as `count --piece`
/// prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) size: usize,
    pub(super) task: Task,
    pub(super) twelfths: u128,
}

impl Record {
    /// The task that was computed.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Its subtotal, in twelfths of a solution: symmetry gives some terms a weight of 8/3.
    pub fn twelfths(&self) -> u128 {
        self.twelfths
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dialect = Header { size: self.size, scheme: self.task.0.scheme }.dialect();
        f.write_str(dialect.record(self.task, self.twelfths).trim_end())
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let [name, twelfths] = [self.task.to_string(), self.twelfths.to_string()];
        json!({"n": self.size, "piece": name, "twelfths": twelfths, "record": self.to_string()})
            .serialize(json)
    }
}
