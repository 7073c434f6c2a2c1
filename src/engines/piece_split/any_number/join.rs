//! Counts the peaceful pairs of a colour's two classes, by the columns of each.
//!
//! One class is sliced: each of its placements is a bit, and each square of the other class has a
//! plane that tells which placements leave it safe. The other class is walked:
//!
//! ```text
//! walk(rows, safe):
//!     for each free square of the first row:
//!         walk(the other rows, safe & that square's plane), unless no bit is left
//!     with no row left, add the ones in each byte of `safe` to that byte's cell
//! ```
//!
//! A byte holds only placements with the same columns, which are its label.

use bytemuck::{Zeroable, bytes_of, cast_slice, cast_slice_mut};

use crate::base::simd::Vectors;
use crate::base::{Control, Stopped, memory, ones};
use crate::engines::piece_split::board::{Class, Placement};
use crate::engines::piece_split::cells::Cells;
use crate::engines::piece_split::lines::{self, Lines};

/// The sliced labels whose cells lie together. A table is indexed by these groups first.
pub const LANES: usize = 16;

/// A byte can count the ones in this many bytes.
const MOST_STRIPS: usize = 31;

/// Strips, a vector each, whose bytes have the same labels.
struct Bank {
    first_label: usize,
    strips: usize,
}

pub struct Slices<'a, V: Vectors> {
    /// The columns that have any placement, the most populous first, so that a bank wastes little.
    pub labels: Vec<Lines>,
    /// The placements of the first label.
    most: u64,
    banks: Vec<Bank>,
    strips: usize,
    walked: &'a Class,
    /// The bits that stand for a placement, and then the plane of each walked square.
    planes: Vec<V::Vector>,
    /// The squares in a row of the walked class.
    width: usize,
}

/// The placements of `class` on any of these sets of rows, for each of the sets of `columns`.
pub fn placements(
    class: &Class,
    rows: &[Lines],
    columns: &[Lines],
    control: &Control,
) -> Result<Vec<(Lines, Vec<Placement>)>, Stopped> {
    let mut found = Vec::from_iter(columns.iter().map(|&set| (set, Vec::new())));
    let (places, mut seen) = (lines::places(columns), 0_u32);
    let all = columns.iter().fold(0, |all, set| all | set);
    let mut keep = |placement: Placement| {
        seen = seen.wrapping_add(1);
        if seen.is_multiple_of(1 << 20) {
            control.check()?;
        }
        match places.get(placement.columns as usize).map(|&place| &mut found[usize::from(place)]) {
            Some((set, own)) if *set == placement.columns => memory::push(own, placement),
            _ => Ok(()),
        }
    };
    rows.iter().try_for_each(|&rows| class.each_placement(rows, all, &mut keep))?;
    found.retain(|(_, own)| !own.is_empty());
    found.sort_by_key(|(_, own)| std::cmp::Reverse(own.len()));
    Ok(found)
}

impl<'a, V: Vectors> Slices<'a, V> {
    /// Slices some of the [`placements`], to join them with the class `walked`.
    pub fn new(
        v: V,
        found: &[(Lines, Vec<Placement>)],
        walked: &'a Class,
    ) -> Result<Self, Stopped> {
        let depth = |bank: &[(Lines, Vec<Placement>)]| bank[0].1.len().div_ceil(8);
        let strips = found.chunks(V::BYTES).map(depth).sum();
        // For each strip: which bits are placements, and which of them hold each diagonal.
        let (mut holders, mut banks, mut first) = (memory::zeroed(65 * strips)?, Vec::new(), 0);
        let bytes = cast_slice_mut::<V::Vector, u8>(&mut holders);
        for (first_label, bank) in (0..).step_by(V::BYTES).zip(found.chunks(V::BYTES)) {
            for (byte, (_, own)) in bank.iter().enumerate() {
                for (index, placement) in own.iter().enumerate() {
                    for plane in planes_of(*placement).chain([64]) {
                        bytes[(65 * (first + index / 8) + plane) * V::BYTES + byte] |=
                            1 << (index % 8);
                    }
                }
            }
            first += depth(bank);
            let lengths = (1..=depth(bank)).rev().step_by(MOST_STRIPS);
            banks.extend(lengths.map(|left| Bank { first_label, strips: left.min(MOST_STRIPS) }));
        }

        let all_columns = walked.0.iter().fold(0, |all, row| all | row.open);
        let width = (Lines::BITS - all_columns.leading_zeros()) as usize;
        let squares = walked.0.iter().flat_map(|row| (0..width).map(move |column| (row, column)));
        let attacks = squares.map(|(row, column)| row.with(Placement::default(), column));
        let mut planes = memory::zeroed((1 + walked.0.len() * width) * strips)?;
        let pieces = Vec::from_iter([Placement::default()].into_iter().chain(attacks));
        v.enable(
            #[inline(always)]
            || {
                for (strip, holders) in holders.chunks(65).enumerate() {
                    for (plane, &piece) in pieces.iter().enumerate() {
                        let mut safe = holders[64];
                        for diagonal in planes_of(piece) {
                            safe = v.and_not(safe, holders[diagonal]);
                        }
                        planes[plane * strips + strip] = safe;
                    }
                }
            },
        );
        let labels = found.iter().map(|label| label.0).collect();
        let most = found.first().map_or(0, |label| label.1.len() as u64);
        Ok(Self { labels, most, banks, strips, walked, planes, width })
    }

    /// The groups of cells that a table has for each walked label.
    pub fn groups(&self) -> usize {
        self.labels.len().next_multiple_of(V::BYTES) / LANES
    }

    /// Adds the pairs whose walked placement has these `rows` to `table`, in which `places` finds
    /// its columns. Gives a number that no cell has gained more than.
    pub fn join(&self, v: V, rows: Lines, places: &[u16], table: &mut [Cells]) -> u64 {
        if self.strips == 0 {
            return 0;
        }
        let (rows, labels) = (self.walked.rows(rows), table.len() / self.groups());
        let mut walk = Walk { slices: self, places, table, visits: vec![0; labels] };
        let present = &self.planes[..self.strips];
        if rows.is_empty() {
            walk.add(v, Placement::default(), present, present);
        } else {
            let mut stack = vec![V::Vector::zeroed(); rows.len() * self.strips];
            walk.descend(v, &rows, Placement::default(), present, &mut stack);
        }
        walk.visits.into_iter().max().unwrap_or(0).saturating_mul(self.most)
    }
}

/// The diagonals of a placement, as numbers below 64.
#[inline(always)]
fn planes_of(placement: Placement) -> impl Iterator<Item = usize> {
    ones(u64::from(placement.rising) | u64::from(placement.falling) << 32)
}

struct Walk<'a, V: Vectors> {
    slices: &'a Slices<'a, V>,
    places: &'a [u16],
    table: &'a mut [Cells],
    /// For each walked label, the placements that have added to its cells.
    visits: Vec<u64>,
}

impl<V: Vectors> Walk<'_, V> {
    fn descend(
        &mut self,
        v: V,
        rows: &[usize],
        placement: Placement,
        safe: &[V::Vector],
        stack: &mut [V::Vector],
    ) {
        v.enable(
            #[inline(always)]
            || {
                let Slices { walked, planes, width, strips, .. } = self.slices;
                let (row, (still_safe, stack)) = (walked.0[rows[0]], stack.split_at_mut(*strips));
                for column in ones(row.free(placement)) {
                    let plane = &planes[(1 + rows[0] * width + column) * strips..][..*strips];
                    let longer = row.with(placement, column);
                    if rows.len() == 1 {
                        self.add(v, longer, safe, plane);
                        continue;
                    }
                    let mut any = v.splat(0);
                    for ((both, &safe), &plane) in still_safe.iter_mut().zip(safe).zip(plane) {
                        *both = v.and(safe, plane);
                        any = v.or(any, *both);
                    }
                    if v.nonzero(any) != 0 {
                        self.descend(v, &rows[1..], longer, still_safe, stack);
                    }
                }
            },
        );
    }

    /// Counts the bits that both `safe` and `plane` have, as partners of `placement`.
    #[inline(always)]
    fn add(&mut self, v: V, placement: Placement, safe: &[V::Vector], plane: &[V::Vector]) {
        let (place, labels) =
            (usize::from(self.places[placement.columns as usize]), self.visits.len());
        self.visits[place] += 1;
        let mut first = 0;
        for &Bank { first_label, strips } in &self.slices.banks {
            let mut counts = v.splat(0);
            for (&safe, &plane) in safe[first..][..strips].iter().zip(&plane[first..][..strips]) {
                counts = v.add_ones(counts, v.and(safe, plane));
            }
            first += strips;
            for (group, counts) in
                cast_slice::<u8, [u8; LANES]>(bytes_of(&counts)).iter().enumerate()
            {
                let cells = &mut self.table[(first_label / LANES + group) * labels + place];
                cells.0 = std::array::from_fn(|lane| cells[lane].wrapping_add(counts[lane].into()));
            }
        }
    }
}
