//! A batch: solutions that are handed on together, to save an allocation for each.

use std::ops::ControlFlow;

use crate::base::Stopped;
use crate::model::Solution;

/// Consecutive solutions of one board, in one allocation.
#[derive(Debug)]
pub(crate) struct Batch {
    size: usize,
    // Kept apart from `columns`, since the one solution of n = 0 has no columns.
    len: usize,
    columns: Vec<u32>,
}

impl Batch {
    pub fn new(size: usize) -> Self {
        Self { size, len: 0, columns: Vec::new() }
    }

    /// The first `len` solutions in `columns`.
    pub fn from_columns(size: usize, len: usize, mut columns: Vec<u32>) -> Self {
        columns.truncate(len * size);
        Self { size, len, columns }
    }

    pub fn of_one(columns: &[u32]) -> Self {
        Self { size: columns.len(), len: 1, columns: columns.to_vec() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, columns: &[u32]) {
        self.columns.extend_from_slice(columns);
        self.len += 1;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// The solutions, end to end.
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.len * self.size]
    }

    pub fn get(&self, index: usize) -> &[u32] {
        &self.columns[index * self.size..][..self.size]
    }

    /// The solutions of a batch, each allocated only when it is wanted, or else its error.
    pub fn one_by_one(
        batch: Result<Self, Stopped>,
    ) -> impl Iterator<Item = Result<Solution, Stopped>> {
        (0..batch.as_ref().map_or(1, Self::len)).map(move |index| match &batch {
            Ok(batch) => Ok(Solution::from_columns(batch.get(index).to_vec())),
            Err(stopped) => Err(*stopped),
        })
    }

    /// Hands `batches` to `take`, each with its encoding, until it has had enough.
    pub fn hand_over<T>(
        batches: impl Iterator<Item = Result<Self, Stopped>>,
        encode: impl Fn(&Self) -> T,
        mut take: impl FnMut(Self, T) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        for batch in batches {
            let batch = batch?;
            let encoded = encode(&batch);
            if take(batch, encoded).is_break() {
                break;
            }
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len).map(|index| self.get(index))
    }
}
