//! The inner loops of the dense join: count a tile of runs against a strip, and add that up.
//!
//! ```text
//!     lookup of field 0    1101 0111 1011 …
//!     lookup of field 1    0111 0110 1001 …
//!     peaceful             0101 0110 1001 …      one entry against 1,024 placements
//!     counts                 +2   +2   +2 …      a byte for each lane
//! ```

use std::ops::Range;

use super::block::{BANK, STRIP_BYTES, Strip};
use super::lookups::{Lookups, PAIR_BITS, TRIPLE_BITS, with_ninth_digit};
use crate::base::simd::Vectors;
use crate::engines::colour_split::table::{Cell, Cells, TILE};

/// A lane gains at most 8 from an entry, so this many entries cannot fill its count.
pub const SAFE_RUN: usize = 31;

/// A tile with at most this many rows stays in the cache, and needs no prefetching.
const NEAR_ROWS: usize = 2048;

/// The most banks in a strip.
const BANKS: usize = 2 * STRIP_BYTES / BANK;
/// The most vectors in a plane.
const PARTS: usize = STRIP_BYTES / 16;

/// The peaceful pairs of a tile: by bank, by run, and by lane.
#[repr(align(64))]
pub struct Counts([[[u8; BANK]; TILE]; BANKS]);

impl Counts {
    pub const EMPTY: Self = Self([[[0; BANK]; TILE]; BANKS]);
}

/// The entries that have one label.
pub struct Run {
    pub entries: Range<usize>,
    /// The XOR of their columns.
    pub all_columns: u32,
}

type TileRuns = [Run; TILE];
type TileCounter<V, C> =
    fn(V, &Lookups, &[u32], &TileRuns, &Strip, &[Cells<C>], &mut Counts) -> bool;

/// [`count_tile`], unrolled for these lookups and this strip.
pub fn tile_counter<V: Vectors, C: Cell>(lookups: &Lookups, strip: &Strip) -> TileCounter<V, C> {
    fn for_strip<V: Vectors, C: Cell, const FIELDS: usize, const BITS: usize, const NINE: bool>(
        strip: &Strip,
    ) -> TileCounter<V, C> {
        match (strip.half_lanes, strip.is_narrow()) {
            (false, true) => count_tile::<V, C, FIELDS, BITS, NINE, 1, BANK>,
            (false, false) => count_tile::<V, C, FIELDS, BITS, NINE, 1, STRIP_BYTES>,
            (true, true) => count_tile::<V, C, FIELDS, BITS, NINE, 2, BANK>,
            (true, false) => count_tile::<V, C, FIELDS, BITS, NINE, 2, STRIP_BYTES>,
        }
    }
    match (lookups.groups.len(), lookups.field_bits) {
        (2, PAIR_BITS) => for_strip::<V, C, 2, PAIR_BITS, false>(strip),
        (_, PAIR_BITS) => for_strip::<V, C, 3, PAIR_BITS, false>(strip),
        (2, _) => for_strip::<V, C, 2, TRIPLE_BITS, false>(strip),
        _ if lookups.has_ninth_row() => for_strip::<V, C, 3, TRIPLE_BITS, true>(strip),
        _ => for_strip::<V, C, 3, TRIPLE_BITS, false>(strip),
    }
}

/// Counts each run's peaceful pairs by lane, and returns false if a count may have overflowed.
/// Keys have `FIELDS` fields of `BITS`, and lack a digit if there are `NINE`. The strip fills `BYTES`
/// of a plane, with `LANES` in each.
#[inline(never)]
fn count_tile<
    V: Vectors,
    C: Cell,
    const FIELDS: usize,
    const BITS: usize,
    const NINE: bool,
    const LANES: usize,
    const BYTES: usize,
>(
    v: V,
    lookups: &Lookups,
    keys: &[u32],
    runs: &TileRuns,
    strip: &Strip,
    tile: &[Cells<C>],
    counts: &mut Counts,
) -> bool {
    debug_assert!(lookups.groups.len() == FIELDS && lookups.field_bits == BITS);
    debug_assert!(strip.table_rows.len() <= LANES * BYTES);
    v.enable(
        #[inline(always)]
        || {
            let planes = &lookups.planes[..FIELDS << BITS];
            let far_rows = if tile.len() > NEAR_ROWS { strip.table_rows } else { &[] };
            let mut far_rows = far_rows.as_chunks::<4>().0.chunks(LANES * BYTES / TILE / 4);
            let mut highest = v.splat(0);
            for (index, run) in runs.iter().enumerate() {
                // Each run prefetches a few of the cells that `add_tile` will want.
                for four in far_rows.next().unwrap_or_default() {
                    four.iter().for_each(|&row| v.prefetch(tile, row as usize));
                }
                let mut sums = [[v.splat(0); 2]; PARTS];
                let sums = &mut sums[..BYTES / V::BYTES];
                for &key in &keys[run.entries.clone()] {
                    let key =
                        if NINE { with_ninth_digit(key, run.all_columns) } else { key.into() };
                    for (part, sums) in sums.iter_mut().enumerate() {
                        let mut peaceful = v.splat(u32::MAX);
                        for field in 0..FIELDS {
                            let value = (key >> (field * BITS)) as usize % (1 << BITS);
                            let plane = &planes[(field << BITS) + value].0;
                            peaceful = v.and(peaceful, v.load(&plane[part * V::BYTES..]));
                        }
                        match LANES {
                            1 => sums[0] = v.add_ones(sums[0], peaceful),
                            _ => *sums = v.add_ones_by_half(*sums, peaceful),
                        }
                    }
                }
                for (&sums, byte) in sums.iter().zip((0..).step_by(V::BYTES)) {
                    let sums = if LANES == 1 { sums } else { v.ones_by_half(sums) };
                    for (half, &sum) in sums[..LANES].iter().enumerate() {
                        v.store(
                            &mut counts.0[byte / BANK * LANES + half][index][byte % BANK..],
                            sum,
                        );
                        highest = v.or(highest, sum);
                    }
                }
            }
            // Mostly no count has reached 128, which saves the search for a 255.
            let used = counts.0[..LANES * BYTES / BANK].as_flattened().as_flattened();
            v.nonzero(v.and(highest, v.splat(0x8080_8080))) == 0 || !used.contains(&u8::MAX)
        },
    )
}

/// Adds the counts to the table, turned so that each lane is one addition to one row.
#[inline(never)]
pub fn add_tile<V: Vectors, C: Cell>(
    v: V,
    counts: &Counts,
    table_rows: &[u32],
    tile: &mut [Cells<C>],
) {
    v.enable(
        #[inline(always)]
        || {
            let mut turned = [[0; BANK]; TILE];
            for (table_rows, lane) in table_rows.chunks(V::BYTES).zip((0..).step_by(V::BYTES)) {
                let mut vectors = [v.splat(0); TILE];
                for (vector, counts) in vectors.iter_mut().zip(&counts.0[lane / BANK]) {
                    *vector = v.load(&counts[lane % BANK..]);
                }
                for (turned, vector) in turned.iter_mut().zip(v.transpose(vectors)) {
                    v.store(turned, vector);
                }
                let (whole, rest) = table_rows.as_chunks::<TILE>();
                // Whole segments have a loop of their own, so that the compiler unrolls it.
                for (segment, table_rows) in whole.iter().enumerate() {
                    add_segment(&turned, segment, table_rows, tile);
                }
                add_segment(&turned, whole.len(), rest, tile);
            }
        },
    );
}

/// Adds the counts of up to 16 lanes: one segment of each of the turned vectors.
#[inline(always)]
fn add_segment<C: Cell>(
    turned: &[[u8; BANK]; TILE],
    segment: usize,
    table_rows: &[u32],
    tile: &mut [Cells<C>],
) {
    for (turned, &row) in turned.iter().zip(table_rows) {
        let counts = turned.as_chunks::<TILE>().0[segment % (BANK / TILE)];
        let cells = &mut tile[row as usize].0;
        let mut sums = *cells;
        for i in 0..TILE {
            sums[i] = sums[i].add(counts[i]);
        }
        *cells = sums;
    }
}
