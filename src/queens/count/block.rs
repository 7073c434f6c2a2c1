//! The sliced side of a join: placements that share their central queens, stored as bit planes.
//!
//! ```text
//!                  lane 0     lane 1     lane 2
//!     table row       5          5          9        a lane holds up to 8 placements
//!     present      11111111   00000111   00011111    with one row set and one column set
//!     diagonal 0   00100100   00000010   00000000
//!     diagonal 1   10001000   00000100   00010001    1: that placement has a queen here
//! ```

use super::class::{Class, Diagonals, Partial, Row, bits};
use super::pieces::Lines;
use crate::Stopped;

/// The lanes that the join handles at once. Wider strips would push its lookups out of L1.
pub const LANES: usize = 128;

/// One byte for each lane of a strip.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane(pub [u8; LANES]);

impl Plane {
    pub const EMPTY: Self = Self([0; LANES]);
}

#[derive(Clone, Default)]
pub struct Block {
    /// The diagonals of each shared queen.
    pub shared: Vec<Diagonals>,
    /// Each lane's row in the table, in rising order.
    pub table_rows: Vec<u32>,
    /// For each strip: a plane for each diagonal, then the plane of present placements.
    planes: Vec<Plane>,
    planes_per_strip: usize,
}

pub struct Strip<'a> {
    pub table_rows: &'a [u32],
    pub diagonals: &'a [Plane],
    pub present: &'a Plane,
}

impl Block {
    /// The lanes whose table row is below `rows`.
    pub fn strips(&self, rows: usize) -> impl Iterator<Item = Strip<'_>> {
        let lanes = self.table_rows.partition_point(|&row| (row as usize) < rows);
        let planes = self.planes.chunks(self.planes_per_strip);
        self.table_rows[..lanes].chunks(LANES).zip(planes).map(|(table_rows, planes)| {
            let (diagonals, present) = planes.split_at(planes.len() - 1);
            Strip { table_rows, diagonals, present: &present[0] }
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.planes[..]) + size_of_val(&self.table_rows[..]) + 256
    }

    /// Packs `(table row, diagonals)` pairs. `next_bit` is scratch space, one for each table row.
    fn pack(&mut self, placements: &[(u32, Diagonals)], next_bit: &mut [usize]) {
        next_bit.fill(0);
        for &(row, _) in placements {
            next_bit[row as usize] += 1;
        }
        self.table_rows.clear();
        for (row, bit) in (0..).zip(next_bit.iter_mut()) {
            let lanes = bit.div_ceil(8);
            *bit = 8 * self.table_rows.len();
            self.table_rows.extend(std::iter::repeat_n(row, lanes));
        }

        let height = self.planes_per_strip;
        self.planes.clear();
        self.planes.resize(self.table_rows.len().div_ceil(LANES) * height, Plane::EMPTY);
        for &(row, diagonals) in placements {
            let position = next_bit[row as usize];
            next_bit[row as usize] += 1;
            let (lane, bit) = (position / 8, 1 << (position % 8));
            let strip = &mut self.planes[lane / LANES * height..][..height];
            strip[height - 1].0[lane % LANES] |= bit;
            for diagonal in bits(diagonals) {
                strip[diagonal as usize].0[lane % LANES] |= bit;
            }
        }
    }
}

/// Makes the blocks for a family of row sets. A placement's table row is its label times the
/// family's size, plus its row set's place in the family.
pub struct Slicer<'a> {
    class: &'a Class,
    /// Each row set's rows and its place, sorted so that equal central rows are neighbours.
    family: Vec<(Vec<Row>, u32)>,
    depth: usize,
}

impl<'a> Slicer<'a> {
    pub fn new(class: &'a Class, family: impl Iterator<Item = Lines>) -> Self {
        let mut family: Vec<_> = family.map(|lines| class.rows(lines)).zip(0..).collect();
        family.sort();
        let depth = shared_queens(class, family[0].0.len());
        Self { class, family, depth }
    }

    /// Visits the blocks of the placements that avoid `taken`, in the order of a search, so
    /// that neighbours have most shared queens in common.
    pub fn for_each(
        &self,
        taken: Diagonals,
        mut visit: impl FnMut(&Block) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (class, depth) = (self.class, self.depth);
        let stride = self.family.len() as u32;
        let mut block = Block { planes_per_strip: class.diagonal_count() + 1, ..Block::default() };
        let mut next_bit = vec![0; class.label_count * self.family.len()];
        let mut placements = Vec::new();

        for siblings in self.family.chunk_by(|a, b| a.0[..depth] == b.0[..depth]) {
            let central = &siblings[0].0[..depth];
            let start = Partial { diagonals: taken, ..Partial::default() };
            class.try_extend(start, central, &mut |top| {
                placements.clear();
                for (rows, place) in siblings {
                    class.extend(top, &rows[depth..], &mut |placement| {
                        let row = class.label(placement.columns) as u32 * stride + place;
                        placements.push((row, placement.diagonals ^ top.diagonals));
                    });
                }
                block.shared.clear();
                block.shared.extend(central.iter().enumerate().map(|(i, row)| {
                    let pair = u32::from(top.pairs.to_le_bytes()[i / 2]);
                    row.queen(if i % 2 == 0 { pair % class.width } else { pair / class.width })
                }));
                block.pack(&placements, &mut next_bit);
                visit(&block)
            })?;
        }
        Ok(())
    }
}

/// How many queens a block shares. Each one cuts the other side's list to about a third, but
/// divides the placements of a column set among more blocks, until lanes run half empty.
fn shared_queens(class: &Class, queens: usize) -> usize {
    let fewest = 4.5;
    let mut per_label = class.placements_per_label(queens);
    let worth_sharing = |&remaining: &usize| {
        per_label /= remaining as f64;
        per_label >= fewest
    };
    (1..=queens).rev().take_while(worth_sharing).count()
}
