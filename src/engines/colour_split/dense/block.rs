//! A block of the dense join: its placements as bit planes, in lanes.
//!
//! ```text
//!                  lane 0   lane 1   lane 2
//!     table row       5        5        9       a lane holds up to 4 or 8 placements
//!     present       1111     0011     0111      with one label and one B
//!     diagonal 0    0100     0010     0000
//!     diagonal 1    1000     0001     0101      1: that placement has a queen here
//! ```
//!
//! Lanes come in *banks* of 64, a lane to a byte. Lanes of four bits put two banks in the same 64
//! bytes, the first in the low halves.

use crate::base::ones;
use crate::engines::colour_split::class::Diagonals;
use crate::engines::colour_split::family::Stem;

/// The lanes in a bank, and the bytes that it spans.
pub const BANK: usize = 64;
/// The bytes of a strip. Wider strips would push the lookups out of the first-level cache.
pub const STRIP_BYTES: usize = 2 * BANK;

/// One bit for each placement of a strip.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane(pub [u8; STRIP_BYTES]);

impl Plane {
    pub const EMPTY: Self = Self([0; STRIP_BYTES]);
}

pub struct DenseBlock {
    /// The diagonals of the shared queens, which the planes leave out.
    pub shared: Diagonals,
    half_lanes: bool,
    /// Each lane's row in the table, in rising order.
    table_rows: Vec<u32>,
    /// For each strip: a plane for each diagonal, then the plane of present placements.
    planes: Vec<Plane>,
    planes_per_strip: usize,
}

pub struct Strip<'a> {
    pub half_lanes: bool,
    pub table_rows: &'a [u32],
    pub diagonals: &'a [Plane],
    pub present: &'a Plane,
}

impl Strip<'_> {
    /// Whether its lanes all lie in the first half of each plane.
    pub fn is_narrow(&self) -> bool {
        self.table_rows.len() <= lanes_per_strip(self.half_lanes) / 2
    }
}

pub fn lanes_per_strip(half_lanes: bool) -> usize {
    STRIP_BYTES << u32::from(half_lanes)
}

impl DenseBlock {
    /// The lanes whose table row is below `rows`.
    pub fn strips(&self, rows: usize) -> impl Iterator<Item = Strip<'_>> {
        let half_lanes = self.half_lanes;
        let lanes = self.table_rows.partition_point(|&row| (row as usize) < rows);
        let table_rows = self.table_rows[..lanes].chunks(lanes_per_strip(half_lanes));
        table_rows.zip(self.planes.chunks(self.planes_per_strip)).map(
            move |(table_rows, planes)| {
                let (diagonals, present) = planes.split_at(planes.len() - 1);
                Strip { half_lanes, table_rows, diagonals, present: &present[0] }
            },
        )
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.planes[..]) + size_of_val(&self.table_rows[..])
    }
}

/// Scratch space for making blocks.
#[derive(Default)]
pub struct Packer {
    /// Each placement's table row, and the diagonals of its own queens.
    placements: Vec<(usize, Diagonals)>,
    /// For each table row: first its number of placements, then the next free bit of its lanes.
    next_bit: Vec<u32>,
}

impl Packer {
    /// The block of this stem, unless it has no placement.
    pub fn pack(&mut self, stem: &Stem, half_lanes: bool) -> Option<DenseBlock> {
        let Self { placements, next_bit } = self;
        let shared = stem.shared.diagonals;
        placements.clear();
        for sibling in stem.siblings {
            stem.class.extend(stem.shared, &sibling.rows, &mut |placement| {
                placements.push((stem.table_row(sibling, placement), placement.diagonals ^ shared));
            });
        }
        if placements.is_empty() {
            return None;
        }
        next_bit.clear();
        next_bit.resize(stem.table_rows(), 0);
        placements.iter().for_each(|&(row, _)| next_bit[row] += 1);

        let lane_bits = if half_lanes { 4 } else { 8 };
        let mut table_rows = Vec::new();
        for (row, bit) in (0..).zip(next_bit.iter_mut()).filter(|(_, count)| **count > 0) {
            let lanes = bit.div_ceil(lane_bits) as usize;
            *bit = lane_bits * table_rows.len() as u32;
            table_rows.extend(std::iter::repeat_n(row, lanes));
        }

        let planes_per_strip = stem.class.diagonals + 1;
        let strips = table_rows.len().div_ceil(lanes_per_strip(half_lanes));
        let mut planes = vec![Plane::EMPTY; strips * planes_per_strip];
        for &(row, diagonals) in &*placements {
            let (byte, bit) = address(next_bit[row] as usize, half_lanes);
            next_bit[row] += 1;
            let strip = &mut planes[byte / STRIP_BYTES * planes_per_strip..][..planes_per_strip];
            strip[planes_per_strip - 1].0[byte % STRIP_BYTES] |= bit;
            for diagonal in ones(diagonals) {
                strip[diagonal].0[byte % STRIP_BYTES] |= bit;
            }
        }
        Some(DenseBlock { shared, half_lanes, table_rows, planes, planes_per_strip })
    }
}

/// The byte and the mask of a bit, where bits are numbered lane by lane.
fn address(bit: usize, half_lanes: bool) -> (usize, u8) {
    if half_lanes {
        let (bank, lane) = (bit / 4 / BANK, bit / 4 % BANK);
        (bank / 2 * BANK + lane, 1 << (bank % 2 * 4 + bit % 4))
    } else {
        (bit / 8, 1 << (bit % 8))
    }
}
