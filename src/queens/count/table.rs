//! One colour's counts, for each pair of column sets.

use std::ops::{AddAssign, Range};

use crate::simd::Vectors;

/// The listed side's labels go in tiles of this many, the side of a byte transpose.
pub const TILE: usize = 16;

/// A counter that stops at its maximum, so that an overflow shows.
pub trait Cell: Copy + Default + Ord + Into<u128> {
    const MAX: Self;
    /// Holds a sum of products of cells, one for each column set.
    type Products: Copy + Default + AddAssign + Into<u128>;

    fn add(self, count: u8) -> Self;
    fn times(self, other: Self) -> Self::Products;
}

/// Enough to n = 29, where pnqueens reports cells of up to 30,140.
impl Cell for u16 {
    const MAX: Self = Self::MAX;
    // 2^14 products below 2^32.
    type Products = u64;

    #[inline(always)]
    fn add(self, count: u8) -> Self {
        self.saturating_add(count.into())
    }

    #[inline(always)]
    fn times(self, other: Self) -> u64 {
        u64::from(self) * u64::from(other)
    }
}

/// Cannot fill up: that would take 2^56 additions to one cell, which is years of work.
impl Cell for u64 {
    const MAX: Self = Self::MAX;
    // The products count distinct solutions, and Q(32) < 32! < 2^118.
    type Products = u128;

    #[inline(always)]
    fn add(self, count: u8) -> Self {
        self.saturating_add(count.into())
    }

    #[inline(always)]
    fn times(self, other: Self) -> u128 {
        u128::from(self) * u128::from(other)
    }
}

/// The cells of one row of a tile. Aligned, so that no row of narrow cells spans cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Cells<C>(pub [C; TILE]);

/// Counts by the listed side's label, the sliced side's label, and the place in the family.
#[derive(Default)]
pub struct Table<C> {
    pub listed: usize,
    /// The sliced labels from `start` on have cells, but nobody reads them. Blocks that serve
    /// several A's have labels that only the later ones need.
    spare: Range<usize>,
    family: usize,
    /// A tile's rows lie together, since the join visits them together.
    cells: Vec<Cells<C>>,
}

impl<C: Cell> Table<C> {
    pub fn reset(&mut self, listed: usize, spare: Range<usize>, family: usize) {
        (self.listed, self.spare, self.family) = (listed, spare, family);
        self.cells.clear();
        self.cells.resize(listed.div_ceil(TILE) * self.rows(), Cells::default());
    }

    fn rows(&self) -> usize {
        self.spare.end * self.family
    }

    /// The rows that are not spare. They come first.
    pub fn wanted_rows(&self) -> usize {
        self.spare.start * self.family
    }

    /// Every tile's rows, and how many each has.
    pub fn cells(&mut self) -> (&mut [Cells<C>], usize) {
        let rows = self.rows();
        (&mut self.cells, rows)
    }

    /// The rows for the listed labels from `TILE * tile` on.
    #[inline(always)]
    pub fn tile(&mut self, tile: usize) -> &mut [Cells<C>] {
        let rows = self.rows();
        &mut self.cells[tile * rows..][..rows]
    }

    #[inline(always)]
    pub fn get(&self, listed: usize, sliced: usize, place: usize) -> C {
        self.cells[listed / TILE * self.rows() + sliced * self.family + place].0[listed % TILE]
    }

    /// For each place in the family and each listed label, the sum over the sliced labels of this
    /// table times `other`, in which the two sides have changed roles. `None` if a cell is full.
    #[inline(never)]
    pub fn products<V: Vectors>(&self, v: V, other: &Self) -> Option<Vec<Vec<C::Products>>> {
        debug_assert!(self.listed == other.spare.start && self.spare.start == other.listed);
        let tiles = self.listed.div_ceil(TILE);
        let mut sums = vec![vec![[C::Products::default(); TILE]; tiles]; self.family];
        let highest = v.enable(
            #[inline(always)]
            || {
                let mut highest = [C::default(); TILE];
                for own_tile in 0..tiles {
                    for other_tile in 0..other.listed.div_ceil(TILE) {
                        for (place, sums) in sums.iter_mut().enumerate() {
                            // Each table's next squares lie too far on for the CPU to guess.
                            self.prefetch(v, own_tile, other_tile + 1, place);
                            other.prefetch(v, other_tile + 1, own_tile, place);
                            let ours = self.square(own_tile, other_tile, place);
                            let theirs = other.square(other_tile, own_tile, place);
                            add_products(&ours, &theirs, &mut sums[own_tile], &mut highest);
                        }
                    }
                }
                highest
            },
        );
        (!highest.contains(&C::MAX)).then(|| sums.into_iter().map(Vec::into_flattened).collect())
    }

    /// Over all places of the family, this fetches every square of these tiles.
    #[inline(always)]
    fn prefetch<V: Vectors>(&self, v: V, listed_tile: usize, sliced_tile: usize, place: usize) {
        let start = listed_tile * self.rows() + (sliced_tile * self.family + place) * TILE;
        let rows = self.cells.get(start..start + TILE).unwrap_or_default();
        rows.iter().step_by(2).for_each(|cells| v.prefetch(cells));
    }

    /// A tile of listed labels by a tile of sliced labels, with zeros past the last.
    #[inline(always)]
    fn square(&self, listed_tile: usize, sliced_tile: usize, place: usize) -> Square<C> {
        let tile = &self.cells[listed_tile * self.rows()..][..self.rows()];
        let rows = tile[sliced_tile * TILE * self.family + place..].iter().step_by(self.family);
        let mut square = [[C::default(); TILE]; TILE];
        square.iter_mut().zip(rows).for_each(|(to, from)| *to = from.0);
        square
    }
}

type Square<C> = [[C; TILE]; TILE];

#[inline(always)]
fn add_products<C: Cell>(
    ours: &Square<C>,
    theirs: &Square<C>,
    sums: &mut [C::Products; TILE],
    highest: &mut [C; TILE],
) {
    let theirs = &riffle(&riffle(&riffle(&riffle(theirs))));
    for (ours, theirs) in ours.iter().zip(theirs) {
        for i in 0..TILE {
            sums[i] += ours[i].times(theirs[i]);
            highest[i] = highest[i].max(ours[i]).max(theirs[i]);
        }
    }
}

/// Interleaves each row with the one half a square below. Four rounds transpose the square.
#[inline(always)]
fn riffle<C: Cell>(square: &Square<C>) -> Square<C> {
    let mut riffled = *square;
    for (row, riffled) in riffled.as_flattened_mut().chunks_exact_mut(2 * TILE).enumerate() {
        for i in 0..TILE {
            riffled[2 * i] = square[row][i];
            riffled[2 * i + 1] = square[row + TILE / 2][i];
        }
    }
    riffled
}
