//! Deals the jobs of a count into portions.

use std::ops::Range;

/// One of several portions of a count, for workers that share no memory, as those of a web page do
/// not. Every worker divides the count in the same way, and does its own jobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portion {
    index: usize,
    portions: usize,
}

impl Portion {
    /// The only portion of a count that is not divided.
    pub(crate) const WHOLE: Self = Self { index: 0, portions: 1 };

    /// `None` unless `index` is less than `portions`.
    pub fn new(index: usize, portions: usize) -> Option<Self> {
        (index < portions).then_some(Self { index, portions })
    }

    /// Whether this is the first portion, which does any work that cannot be divided.
    pub(crate) fn is_first(self) -> bool {
        self.index == 0
    }

    /// The consecutive jobs that this portion does, out of `jobs` in all.
    pub(crate) fn run_among(self, jobs: u64) -> Range<usize> {
        let start = |index: usize| (jobs * index as u64 / self.portions as u64) as usize;
        start(self.index)..start(self.index + 1)
    }

    /// This portion's `jobs`. They are dealt in turn, since neighbours cost about the same.
    pub(crate) fn of<I: IntoIterator>(self, jobs: I) -> impl Iterator<Item = I::Item> {
        jobs.into_iter().skip(self.index).step_by(self.portions)
    }
}
