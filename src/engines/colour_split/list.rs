//! The listed side of a join: placements in runs, and the filter that thins them out.

use std::ops::Range;

use super::class::{Class, ClassPlacement, Diagonals};
use crate::base::simd::Vectors;
use crate::base::{Stopped, memory};

/// Room after the last entry, so that a join can load whole strips of vectors.
pub const SLACK: usize = 512;

/// Parallel arrays of 32-bit words, which vectors can filter.
#[derive(Default)]
pub struct List {
    /// What the join keeps of each entry beside its diagonals: its key or its label.
    pub tags: Vec<u32>,
    /// The low and the high half of each entry's diagonals.
    pub diagonals: [Vec<u32>; 2],
    /// The labels that the entries can have.
    pub labels: Range<usize>,
    /// Where each run of entries starts, and where the last ends.
    starts: Vec<u32>,
}

impl List {
    pub const ENTRY_BYTES: usize = 3 * size_of::<u32>();

    /// Sorts the placements into a run for each of `labels`.
    pub fn new(
        class: &Class,
        labels: Range<usize>,
        placements: &[ClassPlacement],
        tag: impl Fn(ClassPlacement) -> u32,
    ) -> Self {
        let run = |placement| class.label(placement) - labels.start;
        let mut starts = vec![0; labels.len() + 1];
        for &placement in placements {
            starts[run(placement)] += 1;
        }
        for run in 0..labels.len() {
            starts[run + 1] += starts[run];
        }
        let [mut tags, mut low, mut high] = [(); 3].map(|()| vec![0; placements.len() + SLACK]);
        for &placement in placements.iter().rev() {
            let start = &mut starts[run(placement)];
            *start -= 1;
            let at = *start as usize;
            tags[at] = tag(placement);
            [low[at], high[at]] = halves(placement.diagonals);
        }
        Self { tags, diagonals: [low, high], labels, starts }
    }

    /// This list with all its entries in a single run, which is quicker to filter.
    pub fn in_one_run(self) -> Self {
        Self { starts: vec![0, self.len() as u32], ..self }
    }

    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// The entries of a run, and none past the last.
    #[inline(always)]
    pub fn run(&self, run: usize) -> Range<usize> {
        match self.starts.get(run..run + 2) {
            Some(&[start, end]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    /// Becomes the entries of `source` that avoid `taken`, with or without their `DIAGONALS`.
    /// `marks` is scratch space.
    #[inline(never)]
    fn filter<V: Vectors, const DIAGONALS: bool>(
        &mut self,
        v: V,
        source: &Self,
        taken: Diagonals,
        marks: &mut Vec<u32>,
    ) {
        let (room, vectors) = (source.len() + SLACK, source.len() / V::WORDS + 1);
        let [low, high] = &mut self.diagonals;
        let tags = at_least(&mut self.tags, room);
        let [low, high] = [low, high].map(|half| at_least(half, if DIAGONALS { room } else { 0 }));
        let [old_low, old_high, old_tags] =
            [&source.diagonals[0], &source.diagonals[1], &source.tags]
                .map(|words| &words[..vectors * V::WORDS]);
        // For each vector of the source: how many entries are kept before it, and which of its own.
        let marks = at_least(marks, 2 * vectors).as_chunks_mut::<2>().0;
        self.labels = source.labels.clone();
        self.starts.resize(source.starts.len(), 0);
        let starts = self.starts.iter_mut().zip(&source.starts);

        v.enable(
            #[inline(always)]
            move || {
                let [low_taken, high_taken] = halves(taken);
                let (low_taken, high_taken) = (v.splat(low_taken), v.splat(high_taken));
                let old_halves =
                    old_low.chunks_exact(V::WORDS).zip(old_high.chunks_exact(V::WORDS));
                let old = old_halves.zip(old_tags.chunks_exact(V::WORDS));
                let mut len = 0;
                // This loop ignores the runs, since the CPU could not guess where each one ends.
                for (((old_low, old_high), old_tags), mark) in old.zip(&mut *marks) {
                    let halves = [v.load(old_low), v.load(old_high)];
                    let shared = v.or(v.and(halves[0], low_taken), v.and(halves[1], high_taken));
                    let keep = v.nonzero(shared) ^ ((1 << V::WORDS) - 1);
                    v.store(&mut tags[len..], v.compress(v.load(old_tags), keep));
                    if DIAGONALS {
                        v.store(&mut low[len..], v.compress(halves[0], keep));
                        v.store(&mut high[len..], v.compress(halves[1], keep));
                    }
                    *mark = [len as u32, keep];
                    len += keep.count_ones() as usize;
                }
                for (start, &old_start) in starts {
                    let (vector, word) =
                        (old_start as usize / V::WORDS, old_start as usize % V::WORDS);
                    let [before, keep] = marks[vector];
                    *start = before + (keep & ((1 << word) - 1)).count_ones();
                }
            },
        );
    }
}

/// Filters one list for block after block, and keeps what neighbouring blocks have in common.
#[derive(Default)]
pub struct Sieve {
    /// Level d is the list without the entries that the first d + 1 of `queens` attack.
    levels: Vec<List>,
    queens: Vec<Diagonals>,
    marks: Vec<u32>,
}

impl Sieve {
    /// Must be called whenever the list changes.
    pub fn forget(&mut self) {
        self.queens.clear();
    }

    /// The entries of `list` that none of the `queens` attacks. Every call names as many queens.
    pub fn filter<'a, V: Vectors>(
        &'a mut self,
        v: V,
        list: &'a List,
        queens: &[Diagonals],
        with_diagonals: bool,
    ) -> Result<&'a List, Stopped> {
        debug_assert!(self.queens.is_empty() || self.queens.len() == queens.len());
        let valid = self.queens.iter().zip(queens).take_while(|(old, new)| old == new).count();
        self.levels.resize_with(queens.len().max(self.levels.len()), List::default);
        let levels = &mut self.levels[..queens.len()];
        for (level, &queen) in queens.iter().enumerate().skip(valid) {
            let (above, below) = levels.split_at_mut(level);
            let source = above.last().unwrap_or(list);
            if below[0].tags.capacity() < source.len() {
                // Its arrays may double.
                memory::expect(2 * List::ENTRY_BYTES * source.len())?;
            }
            if with_diagonals || below.len() > 1 {
                below[0].filter::<V, true>(v, source, queen, &mut self.marks);
            } else {
                below[0].filter::<V, false>(v, source, queen, &mut self.marks);
            }
        }
        queens.clone_into(&mut self.queens);
        Ok(levels.last().unwrap_or(list))
    }
}

fn halves(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

/// The first `len` words of an array that only ever grows, so that no word is cleared twice.
pub fn at_least(array: &mut Vec<u32>, len: usize) -> &mut [u32] {
    if array.len() < len {
        array.resize(len, 0);
    }
    &mut array[..len]
}
