//! Backtracks with a partial placement in each lane of a vector.
//!
//! A placement is a word of open columns for each empty row. A step is this, for many at once:
//!
//! ```text
//! column = the first open one of the next row, which is then closed
//! child  = each later row, without what a piece in that column attacks there
//! keep the parent if its row has another open column
//! keep the child if each of its rows has one, and each column that needs a piece can get it
//! ```
//!
//! A level holds the placements with the same number of pieces. The lowest level that has a full
//! batch goes next, so the lanes stay busy and the levels stay small.

use std::cmp::Reverse;

use super::{Partial, Reach};
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Stopped, ones};
use crate::engines::pieces::workers::Workers;
use crate::model::MAX_SIDE;

const BATCH: usize = 64;
/// A level has less than a batch when it gets another, and a vector may be written past its end.
const ROOM: usize = 2 * BATCH + 16;
const BATCHES_BETWEEN_CHECKS: u32 = 1 << 12;
/// Where solutions are wanted, further words note the columns chosen, in five bits each.
const NOTES_IN_A_WORD: usize = 6;

type LevelWords = [u32; ROOM];

/// The placements with one number of empty rows, in an array for each of their words.
struct Level {
    /// The open columns of each empty row. The row to fill next is last.
    open: Vec<LevelWords>,
    /// The columns that some empty row must take.
    due: LevelWords,
    notes: Vec<LevelWords>,
    len: usize,
}

/// The levels, by their number of empty rows from 1. Their memory serves count after count.
#[derive(Default)]
pub struct Lanes(Vec<Level>);

impl Lanes {
    /// Counts the ways to fill the empty rows, and hands each to `visit` if there is one.
    pub(super) fn count(
        &mut self,
        partial: &Partial,
        reach: &Reach,
        visit: Option<&mut dyn FnMut(Partial)>,
        workers: &Workers,
    ) -> Result<u128, Stopped> {
        // The row with the fewest choices is last here, and is filled first.
        let mut rows = Vec::from_iter(ones(partial.empty));
        rows.sort_by_key(|&row| Reverse(partial.open[row].count_ones()));
        let Some(top) = rows.len().checked_sub(1) else { return Ok(1) };
        for later in self.0.len()..=top {
            let (open, notes) = (vec![[0; ROOM]; later + 1], Vec::new());
            self.0.push(Level { open, due: [0; ROOM], notes, len: 0 });
        }
        for (depth, level) in self.0[..=top].iter_mut().rev().enumerate() {
            let notes = if visit.is_some() { depth.div_ceil(NOTES_IN_A_WORD) } else { 0 };
            level.notes.resize(notes, [0; ROOM]);
        }
        let first = &mut self.0[top];
        first.open.iter_mut().zip(&rows).for_each(|(word, &row)| word[0] = partial.open[row]);
        (first.due[0], first.len) = (partial.due, 1);
        let levels = &mut self.0[..=top];
        workers.simd.run(Run { levels, rows: &rows, partial, reach, visit, workers })
    }
}

struct Run<'a, 'v> {
    levels: &'a mut [Level],
    /// The row that each level fills.
    rows: &'a [usize],
    partial: &'a Partial,
    reach: &'a Reach,
    visit: Option<&'v mut dyn FnMut(Partial)>,
    workers: &'a Workers,
}

impl Kernel for Run<'_, '_> {
    type Output = Result<u128, Stopped>;

    fn run<V: Vectors>(mut self, v: V) -> Self::Output {
        let (mut count, mut batches) = (0, 0_u32);
        // No level above `top` will have a placement again, so it is emptied.
        for top in (0..self.rows.len()).rev() {
            let mut level = top;
            while level <= top {
                if self.levels[level].len < if level == top { 1 } else { BATCH } {
                    level += 1;
                } else if level == 0 {
                    count += v.enable(
                        #[inline(always)]
                        || self.finish(),
                    ) as u128;
                } else {
                    v.enable(
                        #[inline(always)]
                        || self.step(v, level),
                    );
                    level -= usize::from(self.levels[level - 1].len >= BATCH);
                    batches = batches.wrapping_add(1);
                    if batches.is_multiple_of(BATCHES_BETWEEN_CHECKS) {
                        self.workers.control.check()?;
                    }
                }
            }
        }
        Ok(count)
    }
}

impl Run<'_, '_> {
    /// Adds a piece to each placement in the last batch of the level that has `later` later rows.
    #[inline(always)]
    fn step<V: Vectors>(&mut self, v: V, later: usize) {
        let [.., next, level] = &mut self.levels[..=later] else { return };
        let depth = self.rows.len() - 1 - later;
        let (own, open) = level.open.split_last_mut().expect("a level has its own row");
        let mut reach = [0; MAX_SIDE];
        for (reach, &row) in reach.iter_mut().zip(&self.rows[..later]) {
            *reach = self.reach.between(self.rows[later], row);
        }
        let (end, start) = (level.len, level.len.saturating_sub(BATCH));
        let (mut kept, mut born) = (start, next.len);
        let mut children = [v.splat(0); MAX_SIDE];
        for at in (start..end).step_by(V::WORDS) {
            assert!(at.max(kept).max(born) <= ROOM - V::WORDS);
            let in_use = u32::MAX >> (32 - (end - at).min(V::WORDS));
            let choices = v.load(&own[at..]);
            let others = v.and(choices, v.sub(choices, v.splat(1)));
            let (bit, stays) = (v.sub(choices, others), v.nonzero(others) & in_use);
            let (column, due) = (v.place_of(bit), v.load(&level.due[at..]));
            v.store(&mut own[kept..], v.compress(others, stays));
            v.store(&mut level.due[kept..], v.compress(due, stays));

            let due = v.and_not(due, bit);
            let (mut least, mut lost) = (choices, due);
            for ((word, child), &reach) in open.iter_mut().zip(&mut children).zip(&reach) {
                let open = v.load(&word[at..]);
                v.store(&mut word[kept..], v.compress(open, stays));
                *child = v.and_not(open, v.slide(reach, column));
                (least, lost) = (v.min(least, *child), v.and_not(lost, *child));
            }
            let lives = v.nonzero(least) & !v.nonzero(lost) & in_use;
            v.store(&mut next.due[born..], v.compress(due, lives));
            for (word, &child) in next.open.iter_mut().zip(&children) {
                v.store(&mut word[born..], v.compress(child, lives));
            }

            for (index, next_note) in next.notes.iter_mut().enumerate() {
                let mut note = v.splat(0);
                if let Some(word) = level.notes.get_mut(index) {
                    note = v.load(&word[at..]);
                    v.store(&mut word[kept..], v.compress(note, stays));
                }
                if index == depth / NOTES_IN_A_WORD {
                    note = v.or(note, v.shift_up(column, 5 * (depth % NOTES_IN_A_WORD) as u32));
                }
                v.store(&mut next_note[born..], v.compress(note, lives));
            }
            kept += stays.count_ones() as usize;
            born += lives.count_ones() as usize;
        }
        (level.len, next.len) = (kept, born);
    }

    /// Empties the lowest level, where each open square is a solution.
    #[inline(always)]
    fn finish(&mut self) -> usize {
        let level = &mut self.levels[0];
        let open = &level.open[0][..std::mem::take(&mut level.len)];
        if let Some(visit) = &mut self.visit {
            for (lane, &open) in open.iter().enumerate() {
                let mut full = Partial { empty: 0, ..*self.partial };
                for (depth, &row) in self.rows[1..].iter().rev().enumerate() {
                    let note = level.notes[depth / NOTES_IN_A_WORD][lane];
                    full.open[row] = 1 << (note >> (5 * (depth % NOTES_IN_A_WORD)) & 31);
                }
                for column in ones(open) {
                    full.open[self.rows[0]] = 1 << column;
                    visit(full);
                }
            }
        }
        open.iter().map(|open| open.count_ones() as usize).sum()
    }
}
