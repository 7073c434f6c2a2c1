//! The listed side of a join: one class's placements, grouped by column set.

use std::ops::Range;

use super::class::{Class, Diagonals, Partial};
use crate::simd::Vectors;

/// Room after the last entry for the widest vector.
const SLACK: usize = 16;

/// Parallel arrays of 32-bit halves, which vectors can filter.
#[derive(Default)]
pub struct List {
    /// See [`Partial::pairs`]. The high half is empty unless there are over eight queens.
    pub pairs: [Vec<u32>; 2],
    diagonals: [Vec<u32>; 2],
    /// Where each label's run of entries starts, and where the last ends.
    starts: Vec<u32>,
}

impl List {
    pub const ENTRY_BYTES: usize = 16;

    pub fn new(class: &Class, queens: usize, placements: &[Partial]) -> Self {
        let mut starts = vec![0; class.label_count + 1];
        for placement in placements {
            starts[class.label(placement.columns)] += 1;
        }
        for label in 0..class.label_count {
            starts[label + 1] += starts[label];
        }
        let array = || vec![0; placements.len() + SLACK];
        let mut pairs = [array(), if queens > 8 { array() } else { Vec::new() }];
        let mut diagonals = [array(), array()];
        for placement in placements.iter().rev() {
            let start = &mut starts[class.label(placement.columns)];
            *start -= 1;
            let at = *start as usize;
            [diagonals[0][at], diagonals[1][at]] = halves(placement.diagonals);
            for (array, half) in pairs.iter_mut().zip(halves(placement.pairs)) {
                if let Some(entry) = array.get_mut(at) {
                    *entry = half;
                }
            }
        }
        Self { pairs, diagonals, starts }
    }

    /// The entries whose column set has this label.
    #[inline(always)]
    pub fn run(&self, label: usize) -> Range<usize> {
        self.starts[label] as usize..self.starts[label + 1] as usize
    }

    /// The number of entries with a label below `labels`.
    pub fn len(&self, labels: usize) -> usize {
        self.starts[labels] as usize
    }

    /// Becomes the entries of `source` that avoid `taken` and have a label below `labels`.
    /// The `LAST` filter drops the diagonals, so its result cannot be filtered again.
    #[inline(never)]
    pub fn filter<V: Vectors, const LAST: bool>(
        &mut self,
        v: V,
        source: &Self,
        labels: usize,
        taken: Diagonals,
    ) {
        let room = source.len(labels) + SLACK;
        let long = !source.pairs[1].is_empty();
        let [low_pairs, high_pairs] = &mut self.pairs;
        let [low_diagonals, high_diagonals] = &mut self.diagonals;
        if !long {
            high_pairs.clear();
        }
        let (low_pairs, high_pairs) = (grown(low_pairs, true, room), grown(high_pairs, long, room));
        let low_diagonals = grown(low_diagonals, !LAST, room);
        let high_diagonals = grown(high_diagonals, !LAST, room);
        self.starts.resize(labels + 1, 0);
        let ends = &mut self.starts[1..];
        let [old_low_pairs, old_high_pairs] = source.pairs.each_ref().map(Vec::as_slice);
        let [old_low, old_high] = source.diagonals.each_ref().map(|array| &array[..room]);

        v.enable(
            #[inline(always)]
            move || {
                let [low_taken, high_taken] = halves(taken);
                let (low_taken, high_taken) = (v.splat(low_taken), v.splat(high_taken));
                let mut len = 0;
                for (label, end) in ends.iter_mut().enumerate() {
                    let run = source.run(label);
                    let mut at = run.start;
                    while at < run.end {
                        let (low, high) = (v.load(&old_low[at..]), v.load(&old_high[at..]));
                        let shared = v.or(v.and(low, low_taken), v.and(high, high_taken));
                        let in_run = (1 << (run.end - at).min(V::WORDS)) - 1;
                        let keep = !v.nonzero(shared) & in_run;

                        let pairs = v.load(&old_low_pairs[at..]);
                        v.store(&mut low_pairs[len..], v.compress(pairs, keep));
                        if long {
                            let pairs = v.load(&old_high_pairs[at..]);
                            v.store(&mut high_pairs[len..], v.compress(pairs, keep));
                        }
                        if !LAST {
                            v.store(&mut low_diagonals[len..], v.compress(low, keep));
                            v.store(&mut high_diagonals[len..], v.compress(high, keep));
                        }
                        len += keep.count_ones() as usize;
                        at += V::WORDS;
                    }
                    *end = len as u32;
                }
            },
        );
    }
}

fn halves(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

/// An array only ever grows, so that refilling it writes nothing twice.
fn grown(array: &mut Vec<u32>, needed: bool, len: usize) -> &mut [u32] {
    if needed && array.len() < len {
        array.resize(len, 0);
    }
    array
}
