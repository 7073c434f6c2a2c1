//! One colour's counts, for each pair of column sets.

use std::ops::AddAssign;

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
    sliced: usize,
    family: usize,
    /// A tile's rows lie together, since the join visits them together.
    cells: Vec<Cells<C>>,
}

impl<C: Cell> Table<C> {
    pub fn reset(&mut self, listed: usize, sliced: usize, family: usize) {
        (self.listed, self.sliced, self.family) = (listed, sliced, family);
        self.cells.clear();
        self.cells.resize(listed.div_ceil(TILE) * self.rows(), Cells::default());
    }

    pub fn rows(&self) -> usize {
        self.sliced * self.family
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

    #[inline(always)]
    pub fn overflowed(&self) -> bool {
        let mut highest = [C::default(); TILE];
        for cells in &self.cells {
            for (highest, &cell) in highest.iter_mut().zip(&cells.0) {
                *highest = cell.max(*highest);
            }
        }
        highest.contains(&C::MAX)
    }

    /// For each listed label, the sum over the sliced labels of this table times `other`, in
    /// which the two sides have changed roles.
    #[inline(always)]
    pub fn products(&self, other: &Self, place: usize) -> Vec<C::Products> {
        let mut sums = vec![[C::Products::default(); TILE]; self.listed.div_ceil(TILE)];
        for (own_tile, sums) in sums.iter_mut().enumerate() {
            for other_tile in 0..other.listed.div_ceil(TILE) {
                let ours = self.square(own_tile, other_tile, place);
                let theirs = other.square(other_tile, own_tile, place);
                for i in 0..TILE {
                    let mut sum = sums[i];
                    for j in 0..TILE {
                        sum += ours[j][i].times(theirs[i][j]);
                    }
                    sums[i] = sum;
                }
            }
        }
        sums.into_flattened()
    }

    /// A tile of listed labels by a tile of sliced labels, with zeros past the last.
    #[inline(always)]
    fn square(&self, listed_tile: usize, sliced_tile: usize, place: usize) -> [[C; TILE]; TILE] {
        let tile = &self.cells[listed_tile * self.rows()..][..self.rows()];
        let rows = tile[sliced_tile * TILE * self.family + place..].iter().step_by(self.family);
        let mut square = [[C::default(); TILE]; TILE];
        square.iter_mut().zip(rows).for_each(|(to, from)| *to = from.0);
        square
    }
}
