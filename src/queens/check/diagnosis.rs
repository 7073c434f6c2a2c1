//! What is wrong with an answer as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use crate::queens::referee::{Breach, StarRule};

/// A tally of all that is wrong with an answer, which points to the bug behind it. It displays as
/// one line, such as `79 of 83 are wrong, all along / diagonals; 88 of 92 are missing`.
///
/// The diagonals `/` and `\` are those of a board drawn with row 0 at the top. A placement counts
/// once for each rule that it breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    pub(super) wrong: Option<Wrong>,
    pub(super) repeats: usize,
    pub(super) missing: Option<Missing>,
    /// The claimed count and the true one.
    pub(super) miscount: Option<[u128; 2]>,
}

/// The placements that are no solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wrong {
    count: usize,
    total: usize,
    by_breach: BTreeMap<Breach, usize>,
}

/// The solutions that an answer lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Missing {
    Exactly { count: usize, total: usize },
    AtLeast(usize),
}

impl Wrong {
    /// None as yet, of `total` placements.
    pub fn none_of(total: usize) -> Self {
        Self { count: 0, total, by_breach: BTreeMap::new() }
    }

    pub fn add(&mut self, breaches: &[Breach]) {
        self.count += 1;
        for &breach in breaches {
            *self.by_breach.entry(breach).or_default() += 1;
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some([claimed, total]) = self.miscount {
            let side = if claimed < total { "low" } else { "high" };
            return write!(f, "the count is too {side} by {}", claimed.abs_diff(total));
        }
        let repeats = match self.repeats {
            0 => None,
            1 => Some("1 is a repeat".to_owned()),
            count => Some(format!("{count} are repeats")),
        };
        let wrong = self.wrong.as_ref().map(Wrong::to_string);
        let missing = self.missing.as_ref().map(Missing::to_string);
        f.write_str(&Vec::from_iter([wrong, repeats, missing].into_iter().flatten()).join("; "))
    }
}

impl fmt::Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} {} wrong", self.count, self.total, verb(self.count))?;
        let mut commonest = Vec::from_iter(&self.by_breach);
        commonest.sort_by_key(|&(_, &count)| Reverse(count));
        for (&breach, &count) in commonest {
            match self.count {
                1 => write!(f, ", {}", phrase(breach))?,
                all if all == count => write!(f, ", all {}", phrase(breach))?,
                _ => write!(f, ", {count} {}", phrase(breach))?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly { count, total } => {
                write!(f, "{count} of {total} {} missing", verb(count))
            }
            Self::AtLeast(count) => write!(f, "at least {count} {} missing", verb(count)),
        }
    }
}

fn verb(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

fn phrase(breach: Breach) -> &'static str {
    match breach {
        Breach::RisingDiagonal => "along / diagonals",
        Breach::FallingDiagonal => r"along \ diagonals",
        Breach::Column => "along columns",
        Breach::Row => "along rows",
        Breach::Region => "with two queens in a region",
        Breach::Touch => "with queens that touch",
        Breach::Blocked => "with a queen on a blocked square",
        Breach::Excluded => "with a queen on an excluded diagonal",
        Breach::Given => "without a given queen",
        Breach::EmptyRow => "with an empty row",
        Breach::OffBoard => "with a column off the board",
        Breach::Size => "of the wrong length",
        Breach::Stars(StarRule::Touch) => "with stars that touch",
        Breach::Stars(StarRule::Row) => "with the wrong number of stars in a row",
        Breach::Stars(StarRule::Column) => "with the wrong number of stars in a column",
        Breach::Stars(StarRule::Region) => "with the wrong number of stars in a region",
        Breach::Stars(StarRule::Blocked) => "with a star on a blocked square",
        Breach::Stars(StarRule::Given) => "without a given star",
    }
}
