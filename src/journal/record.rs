//! A task of a count, and its subtotal.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Header, Tasks, Twelfths};
use crate::engines::colour_split::TaskId;
use crate::model::{Error, Shape};

/// The name of one task of a count, written like `4.0.2` in journal format 1 and `r4.0.2` in
/// format 2. Those for any number of queens begin with `q`, and those for semiqueens with `s`.
///
/// Tasks are defined by mathematics, in docs/development/journal-format.md, so every back end and
/// every release gives a task the same subtotal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Task(pub(super) TaskId);

impl Task {
    /// Fails if this task belongs to the board's other format of journals.
    pub(super) fn require_format(self, journal: &Header) -> Result<(), Error> {
        match journal.by(self.0.scheme) {
            Some(own) if own.scheme != journal.scheme => Err(Error::Invalid(format!(
                "piece {self} belongs in a journal of format {}, and this one has format {}",
                own.format(),
                journal.format(),
            ))),
            _ => Ok(()),
        }
    }

    /// This task's number among `tasks`.
    pub(super) fn number(self, tasks: &Tasks) -> Result<u64, Error> {
        tasks.number(self).ok_or_else(|| {
            let others = match tasks.len().checked_sub(1).map(|last| tasks.name(last)) {
                Some(last) => format!("its pieces run from {} to {last}, with gaps", tasks.name(0)),
                None => "it has none, since it plainly has no solution".into(),
            };
            Error::Invalid(format!("{} has no piece {self}; {others}", tasks.header.subject()))
        })
    }
}

impl FromStr for Task {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let form = "a piece is named by three numbers, as at the start of a record: 4.0.2, r4.0.2 or q0.4.2";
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
    shape: Shape,
    pub(super) task: Task,
    pub(super) twelfths: Twelfths,
    /// The checksum of its line, which also tells its count.
    checksum: u32,
}

impl Record {
    pub(super) fn new(header: &Header, task: Task, twelfths: Twelfths) -> Self {
        let checksum = header.dialect().checksum(&format!("{task} {twelfths}"));
        Self { shape: header.problem.shape(), task, twelfths, checksum }
    }

    /// The task that was computed.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Its subtotal, in twelfths of a solution: symmetry gives some terms a weight of 8/3. Where
    /// its line has one for each number of pieces, this is their sum.
    pub fn twelfths(&self) -> u128 {
        self.twelfths.all()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {:08x}", self.task, self.twelfths, self.checksum)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let [name, twelfths] = [self.task.to_string(), self.twelfths().to_string()];
        let rest = json!({"piece": name, "twelfths": twelfths, "record": self.to_string()});
        self.shape.object_with(rest).serialize(json)
    }
}
