//! Words for what is wrong with a set of journals.

use std::fmt::{Display, Write};

use super::{Header, Tally, Task, Twelfths};
use crate::base::{Control, Stopped};
use crate::model::Error;

/// How to go on with an even board's count in format 1.
pub const FINISHING: &str = "To finish a run of format 1, start each shard that has no journal of \
                             that format on a copy of one that has.";
/// A message names this many lines or tasks, and counts the rest.
pub const MOST_NAMED: usize = 10;
/// A message tells what this many shards lack. Its list for `sbatch` names every shard.
const MOST_DETAILED: usize = 100;

/// Tasks that were given two subtotals.
#[derive(Default)]
pub struct Disagreements {
    named: Vec<String>,
    count: u64,
}

impl Disagreements {
    /// Notes two subtotals, each with the place that it comes from.
    pub fn add(&mut self, task: Task, sides: impl FnOnce() -> [(Twelfths, String); 2]) {
        self.count += 1;
        if self.named.len() < MOST_NAMED {
            let [(one, here), (other, there)] = sides();
            self.named.push(format!("piece {task} is {one} {here}, but {other} {there}"));
        }
    }

    pub fn check(&self, header: &Header) -> Result<(), Error> {
        if self.count == 0 {
            return Ok(());
        }
        let mut message = match self.count {
            1 => "1 record disagrees:".to_owned(),
            count => format!("{count} records disagree:"),
        };
        for line in &self.named {
            _ = write!(message, "\n  {line}");
        }
        if self.count > self.named.len() as u64 {
            _ = write!(message, "\n  and {} more", self.count - self.named.len() as u64);
        }
        _ = write!(
            message,
            "\nRecompute such a piece with `queenside count {} --piece ID`, and delete the \
             line that is wrong.",
            header.argument()
        );
        Err(Error::Inconsistent(message))
    }
}

/// The error that names the `count` tasks without a record, and their shards of `parts`.
pub fn incomplete(
    tally: &Tally,
    count: u64,
    parts: u32,
    control: &Control,
) -> Result<Error, Stopped> {
    let (subject, all) = (tally.header().subject(), tally.tasks().len());
    let missing = (0..all).filter(|&number| !tally.has(number));
    let are = if count == 1 { "is" } else { "are" };
    let mut message = format!(
        "the count of {subject} is incomplete: {count} of {all} pieces {are} missing\n  \
         missing pieces: {}",
        some_of(missing.map(|number| tally.tasks().name(number)), MOST_NAMED, count)
    );
    if parts > 1 {
        if tally.header().is_superseded() {
            _ = write!(
                message,
                "\n  These are pieces of format 1, and a new journal has format 2. {FINISHING}"
            );
        }
        let shards = tally.missing_by_shard(control)?;
        let details = shards.iter().map(|(shard, missing)| format!("{shard} (lacks {missing})"));
        let indices = Vec::from_iter(shards.iter().map(|(shard, _)| shard.index));
        _ = write!(
            message,
            "\n  unfinished shards: {}\n  to resume them in the job array of {parts}: \
             sbatch --array={}",
            some_of(details, MOST_DETAILED, shards.len() as u64),
            in_ranges(&indices),
        );
    }
    Ok(Error::Incomplete(message))
}

pub fn some_of(items: impl IntoIterator<Item: Display>, most: usize, count: u64) -> String {
    let named: Vec<_> = items.into_iter().take(most).map(|item| item.to_string()).collect();
    match count - named.len() as u64 {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// Rising numbers as job schedulers take them: `0-6,31`.
fn in_ranges(numbers: &[u32]) -> String {
    let ranges = numbers.chunk_by(|&one, &next| one + 1 == next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    ranges.collect::<Vec<_>>().join(",")
}
