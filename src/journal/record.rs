//! A task of a count, and its subtotal.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::line::Dialect;
use crate::engines::colour_split::{TaskId, Tasks};
use crate::model::Error;

/// The name of one task of a count, written like `4.0.2`.
///
/// Tasks are defined by mathematics, in docs/algorithm.md, so every back end and every release
/// gives a task the same subtotal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Task(pub(super) TaskId);

impl Task {
    /// This task's number among `tasks`.
    pub(super) fn number(self, tasks: &Tasks) -> Result<u64, Error> {
        tasks.number(self.0).ok_or_else(|| {
            let (size, last) = (tasks.size(), tasks.id(tasks.len() - 1));
            Error::Invalid(format!(
                "n = {size} has no piece {self}; its pieces run from 0.0.0 to {last}, with gaps"
            ))
        })
    }
}

impl FromStr for Task {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut numbers = text.trim().splitn(3, '.').map(str::parse);
        match [numbers.next(), numbers.next(), numbers.next()] {
            [Some(Ok(layer)), Some(Ok(a_group)), Some(Ok(b_group))] => {
                Ok(Self(TaskId { layer, a_group, b_group }))
            }
            _ => Err(Error::Invalid(
                "a piece is named by three numbers, as at the start of a record: 4.0.2".into(),
            )),
        }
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
        f.write_str(Dialect::new(self.size).record(self.task, self.twelfths).trim_end())
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let [name, twelfths] = [self.task.to_string(), self.twelfths.to_string()];
        json!({"n": self.size, "piece": name, "twelfths": twelfths, "record": self.to_string()})
            .serialize(json)
    }
}
