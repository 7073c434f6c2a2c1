//! A block of the sparse join: what its placements have beside the shared queens.

use crate::engines::colour_split::class::{ClassPlacement, ClassRow, MAX_WIDTH, columns_in};
use crate::engines::colour_split::family::Stem;
use crate::engines::colour_split::table::TILE;

/// The most queens in a tail.
pub const MAX_TAIL: usize = 4;

/// A square of the sliced class.
pub struct SlicedSquare {
    pub number: u8,
    pub diagonals: [u8; 2],
}

#[derive(Clone, Copy)]
pub struct SlicedTail {
    /// The numbers of its queens' squares.
    pub squares: [u8; MAX_TAIL],
    /// Where its row starts in a tile of the table: a multiple of [`TILE`].
    pub offset: u32,
}

pub struct SparseBlock {
    /// The number of queens in each tail.
    pub tail_len: usize,
    pub tails: Vec<SlicedTail>,
    /// Every square that a tail can use.
    pub squares: Vec<SlicedSquare>,
}

impl SparseBlock {
    /// The block of this stem, unless it has no placement. `tails` is scratch space.
    pub fn new(stem: &Stem, tails: &mut Vec<SlicedTail>) -> Option<Self> {
        let (mut lines, mut tail_len) = (0, 0);
        tails.clear();
        for sibling in stem.siblings {
            tail_len = sibling.rows.len();
            // With a byte of the key for each row, the key is the tail's squares.
            let (mut rows, mut key) = ([ClassRow::default(); MAX_TAIL], 0);
            for (byte, &row) in sibling.rows.iter().enumerate() {
                rows[byte] = row.worth(1 << (8 * byte));
                key += first_square(row) << (8 * byte);
                lines |= 1 << row.line;
            }
            let start = ClassPlacement { key, ..stem.shared };
            stem.class.extend(start, &rows[..tail_len], &mut |placement| {
                let offset = (stem.table_row(sibling, placement) * TILE) as u32;
                tails.push(SlicedTail { squares: placement.key.to_le_bytes(), offset });
            });
        }
        let squares_of = |row: ClassRow| {
            columns_in(stem.shared.free(row)).map(move |column| SlicedSquare {
                number: (first_square(row) + column) as u8,
                diagonals: row.diagonals.map(|first| (first + column) as u8),
            })
        };
        (!tails.is_empty()).then(|| Self {
            tail_len,
            tails: tails.clone(),
            squares: stem.class.rows(lines).into_iter().flat_map(squares_of).collect(),
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.tails[..]) + size_of_val(&self.squares[..])
    }
}

/// Squares are numbered row by row.
fn first_square(row: ClassRow) -> u32 {
    (row.line / 2 * MAX_WIDTH) as u32
}
