//! Words for what is wrong with a set of journals.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::path::Path;

use super::error::Printable;
use super::shard::deal;
use super::{Error, Piece, Shard, Tally};

/// A message names this many lines, pieces or shards, and counts the rest.
pub const MOST_NAMED: usize = 10;

const IGNORED: &str = "ignored; a piece without a sound record has to be recomputed";

/// Something that the user should hear of, although it cannot make a total wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(String);

impl Warning {
    pub(super) fn damaged(path: &Path, first_lines: &[u64], count: u64) -> Self {
        let (lines, are) = if count == 1 { ("line", "is") } else { ("lines", "are") };
        let which = some_of(first_lines, count);
        Self::about(path, format_args!("{lines} {which} {are} damaged and {IGNORED}"))
    }

    pub(super) fn torn(path: &Path, line: u64) -> Self {
        Self::about(path, format_args!("line {line}, the last, is torn or damaged and {IGNORED}"))
    }

    pub(super) fn empty(path: &Path) -> Self {
        Self::about(path, "no journal has been started in this file")
    }

    pub(super) fn unlocked(path: &Path) -> Self {
        Self::about(path, "this file system has no locks, so see that only one count writes here")
    }

    fn about(path: &Path, message: impl Display) -> Self {
        Self(format!("{}: {message}", Printable(path)))
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Pieces that were given two subtotals.
#[derive(Default)]
pub struct Disagreements {
    named: Vec<String>,
    count: u64,
}

impl Disagreements {
    /// Notes two subtotals, each with the place that it comes from.
    pub fn add(&mut self, piece: Piece, sides: impl FnOnce() -> [(u128, String); 2]) {
        self.count += 1;
        if self.named.len() < MOST_NAMED {
            let [(one, here), (other, there)] = sides();
            self.named.push(format!("piece {piece} is {one}/12 {here}, but {other}/12 {there}"));
        }
    }

    pub fn check(&self, size: usize) -> Result<(), Error> {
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
            "\nRecompute such a piece with `queenside count {size} --piece ID`, and delete the \
             line that is wrong."
        );
        Err(Error::Inconsistent(message))
    }
}

/// The error that names the `count` pieces without a record, and their shards if there were `parts`.
pub fn incomplete(tally: &Tally, count: u64, parts: Option<u32>) -> Error {
    let (size, all) = (tally.size(), tally.pieces().len());
    let missing = || (0..all).filter(|&number| !tally.has(number));
    let are = if count == 1 { "is" } else { "are" };
    let mut message = format!(
        "the count of n = {size} is incomplete: {count} of {all} pieces {are} missing\n  \
         missing pieces: {}",
        some_of(missing().map(|number| tally.pieces().id(number)), count)
    );
    if let Some(parts) = parts {
        let mut shards = BTreeMap::<Shard, u64>::new();
        for (_, shard) in (0..).zip(deal(tally.pieces(), parts)).filter(|&(n, _)| !tally.has(n)) {
            *shards.entry(shard).or_default() += 1;
        }
        let named = shards.iter().map(|(shard, missing)| format!("{shard} (lacks {missing})"));
        _ = write!(message, "\n  unfinished shards: {}", some_of(named, shards.len() as u64));
    }
    Error::Incomplete(message)
}

fn some_of(items: impl IntoIterator<Item: Display>, count: u64) -> String {
    let named: Vec<_> = items.into_iter().take(MOST_NAMED).map(|item| item.to_string()).collect();
    match count - named.len() as u64 {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
