//! The listed side of a join: one class's placements, grouped by column set.

use super::class::{Class, Diagonals, Partial};

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub diagonals: Diagonals,
    /// See [`Partial::pairs`].
    pub pairs: [u8; 8],
}

#[derive(Default)]
pub struct List {
    /// May be longer than the list, so that refilling it writes nothing twice.
    entries: Vec<Entry>,
    /// Where each label's run of entries starts, and where the last ends.
    starts: Vec<u32>,
}

impl List {
    pub fn new(class: &Class, placements: &[Partial]) -> Self {
        let mut starts = vec![0; class.label_count + 1];
        for placement in placements {
            starts[class.label(placement.columns)] += 1;
        }
        for label in 0..class.label_count {
            starts[label + 1] += starts[label];
        }
        let mut entries = vec![Entry::default(); placements.len()];
        for placement in placements.iter().rev() {
            let start = &mut starts[class.label(placement.columns)];
            *start -= 1;
            let pairs = placement.pairs.to_le_bytes();
            entries[*start as usize] = Entry { diagonals: placement.diagonals, pairs };
        }
        Self { entries, starts }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.starts[..])
    }

    /// The placements whose column set has this label.
    #[inline(always)]
    pub fn run(&self, label: usize) -> &[Entry] {
        &self.entries[self.starts[label] as usize..self.starts[label + 1] as usize]
    }

    /// Whether no label below `labels` has a placement.
    pub fn is_empty(&self, labels: usize) -> bool {
        self.starts[labels] == 0
    }

    /// Becomes the part of `source` with a label below `labels` that avoids `taken`.
    pub fn filter(&mut self, source: &Self, labels: usize, taken: Diagonals) {
        self.starts.clear();
        self.starts.push(0);
        let mut len = 0;
        for label in 0..labels {
            let run = source.run(label);
            if self.entries.len() < len + run.len() {
                self.entries.resize(len + run.len(), Entry::default());
            }
            // Survival is a coin toss, so write every entry and keep it by advancing.
            for entry in run {
                self.entries[len] = *entry;
                len += usize::from(entry.diagonals & taken == 0);
            }
            self.starts.push(len as u32);
        }
    }
}
