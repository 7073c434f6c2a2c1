//! The inner loop: counts the pairs of a list and a block that share no diagonal.
//!
//! For each two rows of the listed side, a lookup gives the sliced placements that two queens
//! there would leave in peace. ANDing a listed placement's lookups tests it against a strip of
//! 1,024 at once, and counting the ones of each byte keeps the column sets apart.

use std::ops::Range;

use super::block::{Block, LANES, Plane, Strip};
use super::class::{Class, Diagonals, Row, bits};
use super::list::List;
use super::table::{Cell, Cells, TILE, Table};
use crate::simd::Vectors;

/// A class has at most 16 rows, and 16 × 16 ways to fill two of them.
type Lookups = [[Plane; 256]; 8];

/// A lane gains at most 8 from an entry, so this many entries cannot fill its byte.
const SAFE_RUN: usize = 31;

/// Scratch space for joins.
pub struct Join {
    /// Entry d is the list without the placements that the first d + 1 shared queens attack.
    filtered: Vec<List>,
    filtered_by: Vec<Diagonals>,
    lookups: Box<Lookups>,
}

impl Join {
    pub fn new() -> Self {
        let lookups = vec![[Plane::EMPTY; 256]; 8].try_into().ok().expect("the lengths agree");
        Self { filtered: Vec::new(), filtered_by: Vec::new(), lookups }
    }

    /// Must be called whenever the list changes.
    pub fn forget_list(&mut self) {
        self.filtered_by.clear();
    }

    /// Adds the peaceful pairs to `table`. `list` holds placements of `class` in `rows`.
    pub fn add<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        (class, rows, list): (&Class, &[Row], &List),
        block: &Block,
        table: &mut Table<C>,
    ) {
        self.filter(v, list, table.listed, &block.shared);
        let list = self.filtered[..block.shared.len()].last().unwrap_or(list);
        if list.len(table.listed) == 0 {
            return;
        }
        let count_tile = counter::<V>(rows.len());
        let taken = block.shared.iter().sum();
        let mut counts = [Plane::EMPTY; TILE];

        for strip in block.strips(table.rows()) {
            tabulate(v, class, rows, taken, &strip, &mut self.lookups);
            for tile in 0..table.listed.div_ceil(TILE) {
                let mut runs = [const { 0..0 }; TILE];
                for (run, label) in runs.iter_mut().zip(tile * TILE..table.listed) {
                    *run = list.run(label);
                }
                if count_tile(v, &self.lookups, list, &runs, &mut counts) {
                    add_tile(v, &counts, strip.table_rows, table.tile(tile));
                    continue;
                }
                while runs.iter().any(|run| !run.is_empty()) {
                    let short = runs.each_mut().map(|run| {
                        let start = run.start;
                        run.start = run.end.min(start + SAFE_RUN);
                        start..run.start
                    });
                    count_tile(v, &self.lookups, list, &short, &mut counts);
                    add_tile(v, &counts, strip.table_rows, table.tile(tile));
                }
            }
        }
    }

    /// Brings `filtered` up to date, keeping the levels that the last block left valid.
    fn filter<V: Vectors>(&mut self, v: V, list: &List, labels: usize, shared: &[Diagonals]) {
        let valid = self.filtered_by.iter().zip(shared).take_while(|(old, new)| old == new).count();
        if self.filtered.len() < shared.len() {
            self.filtered.resize_with(shared.len(), List::default);
        }
        for (level, &queen) in shared.iter().enumerate().skip(valid) {
            let (above, below) = self.filtered.split_at_mut(level);
            let last = level + 1 == shared.len();
            let filter = if last { List::filter::<V, true> } else { List::filter::<V, false> };
            filter(&mut below[0], v, above.last().unwrap_or(list), labels, queen);
        }
        shared.clone_into(&mut self.filtered_by);
    }
}

/// Fills the lookups for every two queens that avoid each other and `taken`.
#[inline(never)]
fn tabulate<V: Vectors>(
    v: V,
    class: &Class,
    rows: &[Row],
    taken: Diagonals,
    strip: &Strip,
    lookups: &mut Lookups,
) {
    v.enable(
        #[inline(always)]
        || {
            lookups[0][0] = *strip.present;
            let mut seconds = [Plane::EMPTY; 16];
            for (rows, lookup) in rows.chunks(2).zip(lookups) {
                let (first, second) = (rows[0], rows.get(1));
                if let Some(&second) = second {
                    for column in bits(class.safe(second, taken)) {
                        seconds[column as usize] = at_peace(v, strip, second, column);
                    }
                }
                for column in bits(class.safe(first, taken)) {
                    let alone = at_peace(v, strip, first, column);
                    let Some(&second) = second else {
                        lookup[column as usize] = alone;
                        continue;
                    };
                    let others = class.safe(second, taken | first.queen(column)) & !(1 << column);
                    for other in bits(others) {
                        let both = &mut lookup[(column + other * class.width) as usize];
                        for at in (0..LANES).step_by(V::BYTES) {
                            let other = v.load(&seconds[other as usize].0[at..]);
                            v.store(&mut both.0[at..], v.and(v.load(&alone.0[at..]), other));
                        }
                    }
                }
            }
        },
    );
}

/// The placements of the strip that a queen on this square does not attack.
#[inline(always)]
fn at_peace<V: Vectors>(v: V, strip: &Strip, row: Row, column: u32) -> Plane {
    let [one, other] = row.diagonals.map(|first| &strip.diagonals[(first + column) as usize].0);
    let mut plane = Plane::EMPTY;
    for at in (0..LANES).step_by(V::BYTES) {
        let attacked = v.or(v.load(&one[at..]), v.load(&other[at..]));
        v.store(&mut plane.0[at..], v.and_not(v.load(&strip.present.0[at..]), attacked));
    }
    plane
}

type Counter<V> = fn(V, &Lookups, &List, &[Range<usize>; TILE], &mut [Plane; TILE]) -> bool;

/// The inner loop, unrolled for this many queens.
fn counter<V: Vectors>(queens: usize) -> Counter<V> {
    match queens.div_ceil(2) {
        0 | 1 => count_tile::<V, 1>,
        2 => count_tile::<V, 2>,
        3 => count_tile::<V, 3>,
        4 => count_tile::<V, 4>,
        5 => count_tile::<V, 5>,
        6 => count_tile::<V, 6>,
        7 => count_tile::<V, 7>,
        _ => count_tile::<V, 8>,
    }
}

/// Counts each run's peaceful pairs by lane. Returns false if a lane may have overflowed.
#[inline(never)]
fn count_tile<V: Vectors, const PAIRS: usize>(
    v: V,
    lookups: &Lookups,
    list: &List,
    runs: &[Range<usize>; TILE],
    counts: &mut [Plane; TILE],
) -> bool {
    v.enable(
        #[inline(always)]
        || {
            let mut highest = v.splat(0);
            for (run, counts) in runs.iter().zip(&mut *counts) {
                let mut sums = [v.splat(0); LANES / 16];
                let sums = &mut sums[..LANES / V::BYTES];
                let low = &list.pairs[0][run.clone()];
                let high = if PAIRS > 4 { &list.pairs[1][run.clone()] } else { low };
                for entry in 0..low.len() {
                    let pairs = u64::from(low[entry]) | u64::from(high[entry]) << 32;
                    for (part, sum) in sums.iter_mut().enumerate() {
                        let mut peaceful = v.splat(u32::MAX);
                        for pair in 0..PAIRS {
                            let plane = &lookups[pair][usize::from((pairs >> (8 * pair)) as u8)].0;
                            peaceful = v.and(peaceful, v.load(&plane[part * V::BYTES..]));
                        }
                        *sum = v.add_ones(*sum, peaceful);
                    }
                }
                for (part, &sum) in sums.iter().enumerate() {
                    v.store(&mut counts.0[part * V::BYTES..], sum);
                    highest = v.or(highest, sum);
                }
            }
            // Mostly no count has reached 128, which saves the search for a 255.
            v.nonzero(v.and(highest, v.splat(0x8080_8080))) == 0
                || counts.iter().all(|counts| !counts.0.contains(&u8::MAX))
        },
    )
}

/// Adds the counts to the table, turned so that each lane is one addition to one row.
#[inline(never)]
fn add_tile<V: Vectors, C: Cell>(
    v: V,
    counts: &[Plane; TILE],
    table_rows: &[u32],
    tile: &mut [Cells<C>],
) {
    v.enable(
        #[inline(always)]
        || {
            let mut turned = [[0; 64]; TILE];
            for (part, table_rows) in table_rows.chunks(V::BYTES).enumerate() {
                let mut vectors = [v.splat(0); TILE];
                for (vector, counts) in vectors.iter_mut().zip(counts) {
                    *vector = v.load(&counts.0[part * V::BYTES..]);
                }
                for (turned, vector) in turned.iter_mut().zip(v.transpose(vectors)) {
                    v.store(turned, vector);
                }
                for (segment, table_rows) in table_rows.chunks(TILE).enumerate() {
                    for (turned, &row) in turned.iter().zip(table_rows) {
                        let counts = turned.as_chunks::<TILE>().0[segment % 4];
                        let cells = &mut tile[row as usize].0;
                        let mut sums = *cells;
                        for i in 0..TILE {
                            sums[i] = sums[i].add(counts[i]);
                        }
                        *cells = sums;
                    }
                }
            }
        },
    );
}
