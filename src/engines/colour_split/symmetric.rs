//! Distinct solutions by Burnside's lemma: the mean number that each symmetry leaves unchanged.
//!
//! No mirror keeps a solution of n > 1, so only the turns count. A solution that a turn keeps is
//! decided by half or a quarter of its queens, so these searches are tiny beside the count.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::base::{Control, Stopped, on_threads, ones};
use crate::engines::total;
use crate::model::{Error, Options};

/// The number of solutions up to turns and mirrors, given the number of all and those that are
/// [kept by the turns](kept_by_turns).
pub(crate) fn distinct(n: usize, all: u128, [half, quarter]: [u128; 2]) -> Result<u128, Error> {
    if n <= 1 {
        return Ok(all);
    }
    total::divided(all + half + 2 * quarter, 8, "Burnside's mean over eight symmetries is whole")
}

/// The solutions that a half turn leaves unchanged, and those that a quarter turn does.
pub(crate) fn kept_by_turns(n: usize, options: &Options) -> Result<[u128; 2], Stopped> {
    if n <= 1 {
        return Ok([1, 1]);
    }
    Ok([unchanged_by_turn(n, 2, options)?, unchanged_by_turn(n, 4, options)?])
}

/// The solutions that a turn through 1/`order` of a circle leaves unchanged, for n > 1.
fn unchanged_by_turn(n: usize, order: usize, options: &Options) -> Result<u128, Stopped> {
    let control = options.control.child();
    let search = SymmetricSearch::new(n, order, &control);
    // Only the centre can serve the middle row, and a turn leaves it in place.
    let start = if n % 2 == 1 { TakenLines::queen(n, n / 2, n / 2) } else { TakenLines::default() };

    // The mirror image of such a solution is another, so half of the first row is enough.
    let mut starts = Vec::new();
    for first in search.moves(start).filter(|taken| taken.first_column < n as u32 / 2) {
        if search.is_full(first) { starts.push(first) } else { starts.extend(search.moves(first)) }
    }
    let next = AtomicUsize::new(0);
    let work = |report: &mut dyn FnMut(u128)| {
        let mut starts = std::iter::from_fn(|| starts.get(next.fetch_add(1, Relaxed)));
        starts.try_for_each(|&start| search.count(start).map(&mut *report))
    };
    let threads = if n < 18 { 1 } else { options.thread_count().min(starts.len()) };
    let mut half = 0;
    on_threads(threads, &control, work, |found| {
        half += found;
        Ok::<(), Stopped>(())
    })?;
    Ok(2 * half)
}

/// The lines that queens hold.
#[derive(Clone, Copy, Default)]
struct TakenLines {
    rows: u64,
    columns: u64,
    sums: u64,
    differences: u64,
    first_column: u32,
}

impl TakenLines {
    fn queen(n: usize, row: usize, column: usize) -> Self {
        Self {
            rows: 1 << row,
            columns: 1 << column,
            sums: 1 << (column + row),
            differences: 1 << (column + n - 1 - row),
            first_column: column as u32,
        }
    }

    /// Both sets of queens, unless they share a line.
    fn with(self, other: Self) -> Option<Self> {
        let shared = self.rows & other.rows
            | self.columns & other.columns
            | self.sums & other.sums
            | self.differences & other.differences;
        (shared == 0).then_some(Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            sums: self.sums | other.sums,
            differences: self.differences | other.differences,
            first_column: other.first_column,
        })
    }
}

struct SymmetricSearch<'a> {
    n: usize,
    /// For each square, a queen there with her images, unless they attack each other.
    orbits: Vec<Option<TakenLines>>,
    control: &'a Control,
}

impl<'a> SymmetricSearch<'a> {
    fn new(n: usize, order: usize, control: &'a Control) -> Self {
        let orbit = |square: usize| {
            let quarter_turn = |&(row, column): &(usize, usize)| Some((column, n - 1 - row));
            let images = std::iter::successors(Some((square / n, square % n)), quarter_turn);
            let images: Vec<_> = images.step_by(4 / order).take(order).collect();
            let add =
                |taken: TakenLines, &(row, column)| taken.with(TakenLines::queen(n, row, column));
            images.iter().rev().try_fold(TakenLines::default(), add)
        };
        Self { n, orbits: (0..n * n).map(orbit).collect(), control }
    }

    fn is_full(&self, taken: TakenLines) -> bool {
        taken.rows == (1 << self.n) - 1
    }

    /// Each way to fill the most central empty row of the lower half, which prunes soonest.
    fn moves(&self, taken: TakenLines) -> impl Iterator<Item = TakenLines> {
        let n = self.n;
        let row = n / 2 + (taken.rows >> (n / 2)).trailing_ones() as usize;
        let attacked = taken.columns | taken.sums >> row | taken.differences >> (n - 1 - row);
        let free = ones(!attacked & ((1 << n) - 1));
        free.filter_map(move |column| taken.with(self.orbits[row * n + column]?))
    }

    fn count(&self, taken: TakenLines) -> Result<u128, Stopped> {
        if self.is_full(taken) {
            return Ok(1);
        }
        if taken.rows.count_ones() as usize + 12 < self.n {
            self.control.check()?;
        }
        self.moves(taken).map(|next| self.count(next)).sum()
    }
}
