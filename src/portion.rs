//! Portions of a count, for workers that share no memory, as those of a web page do not.

/// One of several portions. Every worker divides a count in the same way, and does its own jobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portion {
    index: usize,
    portions: usize,
}

impl Portion {
    /// The only portion of a count that is not divided.
    pub const WHOLE: Self = Self { index: 0, portions: 1 };

    /// `None` unless `index` is less than `portions`.
    #[cfg(any(test, feature = "playground"))]
    pub fn new(index: usize, portions: usize) -> Option<Self> {
        (index < portions).then_some(Self { index, portions })
    }

    /// Whether it has the work that cannot be divided.
    pub(crate) fn is_first(self) -> bool {
        self.index == 0
    }

    /// How many of so many `jobs` are its own.
    pub(crate) fn size_among(self, jobs: u64) -> u64 {
        jobs.saturating_sub(self.index as u64).div_ceil(self.portions as u64)
    }

    /// Its own of the `jobs`. They are dealt in turn, since neighbours cost about the same.
    pub(crate) fn of<I: IntoIterator>(self, jobs: I) -> impl Iterator<Item = I::Item> {
        jobs.into_iter().skip(self.index).step_by(self.portions)
    }
}
