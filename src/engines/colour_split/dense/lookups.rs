//! For each few queens of the listed class, the placements of a strip that they leave in peace.
//!
//! A key has a field for each group of rows. The group's columns are its digits:
//!
//! ```text
//!     seven rows, with triples       field 2       field 1          field 0
//!                                  c6 × w + c5   c4 × w + c3   (c2 × w + c1) × w + c0
//! ```
//!
//! With nine rows, w is 16 and the ninth digit falls off the end of the key. It is the one column of
//! the entry's run that the other digits lack.

use super::block::{Plane, STRIP_BYTES, Strip};
use crate::base::simd::Vectors;
use crate::engines::colour_split::class::{
    Class, ClassPlacement, ClassRow, Diagonals, MAX_WIDTH, columns_in,
};

/// The bits of a field that holds two columns.
pub const PAIR_BITS: usize = 2 * MAX_WIDTH.ilog2() as usize;
/// The bits of a field that holds three columns.
pub const TRIPLE_BITS: usize = 3 * MAX_WIDTH.ilog2() as usize;

pub struct Lookups {
    /// How many rows each field covers.
    pub groups: &'static [usize],
    pub field_bits: usize,
    width: u32,
    /// A plane for each value of each field.
    pub planes: Vec<Plane>,
    alone: Box<Alone>,
}

/// For each row of a group and each column, the plane of a single queen.
type Alone = [[Plane; MAX_WIDTH]; 3];

impl Lookups {
    pub fn new(listed: &Class, triples: bool) -> Self {
        let groups: &[usize] = match listed.queens {
            0 => &[0, 0],
            1 => &[1, 0],
            2 => &[1, 1],
            3 => &[2, 1],
            4 => &[2, 2],
            5 if triples => &[3, 2],
            5 => &[2, 2, 1],
            6 if triples => &[3, 3],
            6 => &[2, 2, 2],
            7 => &[3, 2, 2],
            8 => &[3, 3, 2],
            9 => &[3, 3, 3],
            _ => unreachable!("more queens go to the sparse join"),
        };
        let field_bits = if groups[0] == 3 { TRIPLE_BITS } else { PAIR_BITS };
        let planes = vec![Plane::EMPTY; groups.len() << field_bits];
        Self {
            groups,
            field_bits,
            width: if listed.queens == 9 { MAX_WIDTH as u32 } else { listed.width },
            planes,
            alone: Box::new([[Plane::EMPTY; _]; _]),
        }
    }

    /// What a step to the right adds to a key, for each listed row in turn.
    pub fn place_values(&self) -> impl Iterator<Item = u32> {
        self.groups.iter().enumerate().flat_map(move |(field, &rows)| {
            (0..rows as u32).map(move |digit| {
                self.width.pow(digit).unbounded_shl((field * self.field_bits) as u32)
            })
        })
    }

    pub fn has_ninth_row(&self) -> bool {
        self.groups == [3, 3, 3]
    }

    /// Fills in the lookups of all queens in `rows` that avoid each other and `taken`. No entry
    /// of a filtered list has any others.
    #[inline(never)]
    pub fn fill<V: Vectors>(
        &mut self,
        v: V,
        mut rows: &[ClassRow],
        taken: Diagonals,
        strip: &Strip,
    ) {
        let start = ClassPlacement { diagonals: taken, ..ClassPlacement::default() };
        let fields = self.planes.chunks_mut(1 << self.field_bits).zip(self.groups);
        let (width, alone) = (self.width, &mut *self.alone);
        v.enable(
            #[inline(always)]
            move || {
                for (lookup, &len) in fields {
                    let group = rows.split_off(..len).expect("the groups cover the rows");
                    for (&row, alone) in group.iter().zip(&mut *alone) {
                        for column in columns_in(start.free(row)) {
                            alone[column as usize] = at_peace(v, strip, row, column);
                        }
                    }
                    fill_field(v, group, (start, width), (strip.present, alone), lookup);
                }
            },
        );
    }
}

/// A key with its ninth digit restored, given the XOR of all nine columns.
#[inline(always)]
pub fn with_ninth_digit(key: u32, all_columns: u32) -> u64 {
    let eight_columns =
        [16, 8, 4].into_iter().fold(key, |digits, places| digits ^ digits >> places);
    u64::from(key) | u64::from(eight_columns ^ all_columns) << u32::BITS
}

/// Combines the planes of single queens. The loops go from the last row to the first, so that the
/// innermost writes neighbouring planes.
#[inline(always)]
fn fill_field<V: Vectors>(
    v: V,
    group: &[ClassRow],
    (start, width): (ClassPlacement, u32),
    (present, alone): (&Plane, &Alone),
    lookup: &mut [Plane],
) {
    let Some(last) = group.len().checked_sub(1) else { return lookup[0] = *present };
    for a in columns_in(start.free(group[last])) {
        let (one, placed) = (&alone[last][a as usize], start.with(group[last], a));
        if last == 0 {
            lookup[a as usize] = *one;
            continue;
        }
        for b in columns_in(placed.free(group[last - 1])) {
            let two = both(v, one, &alone[last - 1][b as usize]);
            if last == 1 {
                lookup[(a * width + b) as usize] = two;
                continue;
            }
            for c in columns_in(placed.with(group[1], b).free(group[0])) {
                lookup[((a * width + b) * width + c) as usize] =
                    both(v, &two, &alone[0][c as usize]);
            }
        }
    }
}

/// The placements of the strip that a queen on this square does not attack.
#[inline(always)]
fn at_peace<V: Vectors>(v: V, strip: &Strip, row: ClassRow, column: u32) -> Plane {
    let [one, other] = row.diagonals.map(|first| &strip.diagonals[(first + column) as usize].0);
    let mut plane = Plane::EMPTY;
    for at in (0..STRIP_BYTES).step_by(V::BYTES) {
        let attacked = v.or(v.load(&one[at..]), v.load(&other[at..]));
        v.store(&mut plane.0[at..], v.and_not(v.load(&strip.present.0[at..]), attacked));
    }
    plane
}

#[inline(always)]
fn both<V: Vectors>(v: V, one: &Plane, other: &Plane) -> Plane {
    let mut plane = Plane::EMPTY;
    for at in (0..STRIP_BYTES).step_by(V::BYTES) {
        v.store(&mut plane.0[at..], v.and(v.load(&one.0[at..]), v.load(&other.0[at..])));
    }
    plane
}
