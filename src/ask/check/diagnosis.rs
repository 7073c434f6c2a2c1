//! What is wrong with an answer as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::iter::once;

use crate::base::words::listed;
use crate::model::Natural;
use crate::referee::Breach;

/// A tally of all that is wrong with an answer. It displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    pub(super) wrong: Option<Wrong>,
    pub(super) repeats: usize,
    pub(super) missing: Option<Missing>,
    /// The claimed count and the true one.
    pub(super) miscount: Option<[Natural; 2]>,
    pub(super) has_wrong_total: bool,
    pub(super) has_failed: bool,
}

/// The placements that are no solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wrong {
    count: usize,
    total: usize,
    /// What the problem calls its queens.
    noun: &'static str,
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
    pub fn none_of(total: usize, noun: &'static str) -> Self {
        Self { count: 0, total, noun, by_breach: BTreeMap::new() }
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
        if let Some([claimed, total]) = &self.miscount {
            return match claimed < total {
                true => write!(f, "the count is too low by {}", &total.0 - &claimed.0),
                false => write!(f, "the count is too high by {}", &claimed.0 - &total.0),
            };
        }
        let repeats = match self.repeats {
            0 => None,
            1 => Some("1 is a repeat".to_owned()),
            count => Some(format!("{count} are repeats")),
        };
        let wrong = self.wrong.as_ref().map(Wrong::to_string);
        let missing = self.missing.as_ref().map(Missing::to_string);
        let total = self.has_wrong_total.then(|| "the total is wrong".to_owned());
        let failure = self.has_failed.then(|| "the program failed".to_owned());
        let parts = [wrong, repeats, missing, total, failure];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join("; "))
    }
}

impl fmt::Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} {} wrong", self.count, self.total, verb(self.count))?;
        let mut commonest = Vec::from_iter(&self.by_breach);
        commonest.sort_by_key(|&(_, &count)| Reverse(count));
        let rarer = commonest.split_off(commonest.partition_point(|it| *it.1 == self.count));
        let words = |breach| phrase(breach).map(|it| it.replace("queen", self.noun));

        // The rules that every wrong placement breaks make one clause.
        let of_all = match &Vec::from_iter(commonest.iter().map(|it| *it.0))[..] {
            [Breach::RisingDiagonal, Breach::FallingDiagonal, others @ ..] => {
                let others = others.iter().copied().filter_map(words);
                Vec::from_iter(once("along both diagonals".to_owned()).chain(others))
            }
            all => all.iter().copied().filter_map(words).collect(),
        };
        if !of_all.is_empty() {
            write!(f, ", {}{}", if self.count > 1 { "all " } else { "" }, listed(&of_all))?;
        }
        let mut rarer = rarer.into_iter().filter_map(|(&it, count)| Some((count, words(it)?)));
        let also = if of_all.is_empty() { "" } else { "of them also " };
        rarer.try_for_each(|(count, phrase)| write!(f, ", {count} {also}{phrase}"))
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

fn phrase(breach: Breach) -> Option<&'static str> {
    Some(match breach {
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
        Breach::StarsInRow => "with the wrong number of stars in a row",
        Breach::StarsInColumn => "with the wrong number of stars in a column",
        Breach::StarsInRegion => "with the wrong number of stars in a region",
        Breach::Pieces => return None,
    })
}
