//! The parts of a count that runs without a coordinator.
//!
//! The rule belongs to the journal format, so **it may not change** without a new format number.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;
use std::str::FromStr;

use super::Tasks;
use crate::base::{BitSet, Control, Stopped};
use crate::model::Error;

/// The largest boards have so many tasks that dealing them takes seconds.
const TASKS_BETWEEN_CHECKS: u64 = 1 << 16;

/// Part I of K of a count, written `I/K`, with I from 0.
///
/// The parts cost about the same. Which tasks each has depends on the problem, K and the journal's format
/// alone, so they can run on any machines and releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    pub(super) index: u32,
    pub(super) parts: u32,
}

impl Shard {
    /// The whole count, as one part.
    pub const WHOLE: Self = Self { index: 0, parts: 1 };

    /// Part `index` of `parts`.
    ///
    /// # Errors
    /// Unless `index` is less than `parts`.
    pub fn new(index: u32, parts: u32) -> Result<Self, Error> {
        if index < parts { Ok(Self { index, parts }) } else { Err(bad_shard()) }
    }

    /// The numbers of this shard's tasks.
    pub(super) fn members(self, tasks: &Tasks, control: &Control) -> Result<BitSet, Stopped> {
        if self == Self::WHOLE {
            return Ok(BitSet::full(tasks.len() as usize));
        }
        let mut members = BitSet::new(tasks.len() as usize);
        deal(tasks, self.parts, control, |number, shard| {
            if shard == self {
                members.insert(number as usize);
            }
        })?;
        Ok(members)
    }

    /// The numbers of this shard's tasks, for a caller that has no control to stop it.
    pub(super) fn all_members(self, tasks: &Tasks) -> BitSet {
        self.members(tasks, &Control::new()).expect("nobody else has this control")
    }
}

/// Tells `give` each task's number, and which of `parts` shards has it.
///
/// Each task goes to the shard with the least load so far, the first of equals. So every shard
/// gets a like share of each run of similar tasks, and a load need only be roughly right.
/// Dealing in turn would be simpler, but leaves the shards of n = 20 a seventh apart.
pub(super) fn deal(
    tasks: &Tasks,
    parts: u32,
    control: &Control,
    mut give: impl FnMut(u64, Shard),
) -> Result<(), Stopped> {
    let used = u64::from(parts).min(tasks.len()) as u32;
    let mut shards: BinaryHeap<_> = (0..used).map(|index| Reverse((0, index))).collect();
    for (load, number) in tasks.loads().zip(0..) {
        let mut lightest = shards.peek_mut().expect("there is a shard, since there is a task");
        let Reverse((total, index)) = &mut *lightest;
        *total += load;
        give(number, Shard { index: *index, parts });
        if (number + 1).is_multiple_of(TASKS_BETWEEN_CHECKS) {
            control.check()?;
        }
    }
    Ok(())
}

fn bad_shard() -> Error {
    Error::Invalid("a shard is I/K, with I from 0 to K - 1: the shards of 8 are 0/8 to 7/8".into())
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (index, parts) = text.split_once('/').ok_or_else(bad_shard)?;
        let number = |text: &str| text.trim().parse().map_err(|_| bad_shard());
        Self::new(number(index)?, number(parts)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.parts)
    }
}
