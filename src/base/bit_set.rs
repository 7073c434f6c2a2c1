//! A set of small numbers.

use crate::base::{Stopped, memory};

/// A set of numbers, a bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitSet(Vec<u64>);

impl BitSet {
    /// An empty set with room for the numbers below `end`.
    pub fn new(end: usize) -> Self {
        Self(vec![0; end.div_ceil(64)])
    }

    /// Like [`BitSet::new`], but it fails gently if the set is too large for memory.
    pub fn try_new(end: usize) -> Result<Self, Stopped> {
        memory::zeroed(end.div_ceil(64)).map(Self)
    }

    /// All the numbers below `end`.
    pub fn full(end: usize) -> Self {
        let mut words = vec![u64::MAX; end / 64 + 1];
        words[end / 64] = (1 << (end % 64)) - 1;
        Self(words)
    }

    /// Empties the set and makes room for the numbers below `end`, reusing its memory.
    pub fn reset(&mut self, end: usize) -> Result<(), Stopped> {
        self.0.clear();
        memory::reserve(&mut self.0, end.div_ceil(64))?;
        self.0.resize(end.div_ceil(64), 0);
        Ok(())
    }

    /// Whether the set has no room at all, like the default one.
    pub fn is_unused(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 != 0)
    }

    /// Adds `number`, and returns whether it is new.
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    /// The numbers that `other` lacks.
    pub fn without(&self, other: &Self) -> Self {
        let theirs = other.0.iter().chain(std::iter::repeat(&0));
        Self(self.0.iter().zip(theirs).map(|(ours, theirs)| ours & !theirs).collect())
    }

    /// The numbers, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next_from(0), |&number| self.next_from(number + 1))
    }

    /// The least number in the set that is at least `start`.
    pub fn next_from(&self, start: usize) -> Option<usize> {
        let mut index = start / 64;
        let mut word = self.0.get(index)? & u64::MAX << (start % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }
}
