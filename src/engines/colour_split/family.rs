//! Cuts the placements of a family into blocks, by the queens that they share.
//!
//! ```text
//!     rows of B      5 7 3 9       5 7 3 1       5 7 9 1       5 3 9 1
//!     siblings       5 7 | 3 9     5 7 | 3 1     5 7 | 9 1     5 3 | 9 1
//!                    └──────────── a block for each ─────┘     and one for each two
//!                            two queens in rows 5 and 7        queens in rows 5 and 3
//! ```

use super::board::{LineSet, bits};
use super::class::{Class, ClassPlacement, ClassRow, Diagonals};
use super::table::family_rows;
use crate::base::Stopped;

/// A row set of the family.
#[derive(Clone)]
pub struct Sibling {
    /// Its place in the family.
    pub place: usize,
    /// The sibling's rows, without the shared ones.
    pub rows: Vec<ClassRow>,
}

/// The start of a block: all its placements have these queens.
pub struct Stem<'a> {
    pub class: &'a Class,
    pub shared: ClassPlacement,
    pub siblings: &'a [Sibling],
    family_size: usize,
}

impl Stem<'_> {
    /// The row of the table in which a placement of this sibling is counted.
    pub fn table_row(&self, sibling: &Sibling, placement: ClassPlacement) -> usize {
        self.class.label(placement) * self.family_size + sibling.place
    }

    pub fn table_rows(&self) -> usize {
        self.class.column_sets.len() * self.family_size
    }
}

/// Siblings whose blocks have their shared queens in the same rows.
#[derive(Clone)]
pub struct Kin {
    pub shared_rows: Vec<ClassRow>,
    siblings: Vec<Sibling>,
    family_size: usize,
}

impl Kin {
    /// Divides a family, so that each block can share `depth` queens.
    pub fn of(class: &Class, family: &[LineSet], depth: usize) -> Vec<Self> {
        debug_assert!(depth <= class.queens);
        let mut left: Vec<(usize, LineSet)> = family.iter().copied().enumerate().collect();
        let mut kins = Vec::new();
        while !left.is_empty() {
            let shared = most_common_rows(class, &left, depth);
            let sibling = |(place, lines)| Sibling { place, rows: class.rows(lines & !shared) };
            let taken = left.extract_if(.., |&mut (_, lines)| lines & shared == shared);
            let siblings = taken.map(sibling).collect();
            kins.push(Self {
                shared_rows: class.rows(shared),
                siblings,
                family_size: family_rows(family.len()),
            });
        }
        kins
    }

    /// Visits the stems, each with the diagonals of its queens. They come in the order of a
    /// search, so neighbours have most of their queens in common.
    pub fn for_each_stem(
        &self,
        class: &Class,
        visit: &mut impl FnMut(&Stem, &[Diagonals]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let Self { shared_rows, siblings, family_size } = self;
        let start =
            Stem { class, shared: ClassPlacement::default(), siblings, family_size: *family_size };
        descend(&start, shared_rows, &mut Vec::new(), visit)
    }
}

/// Picks `depth` rows that many of the `sets` have in common, and central ones if it can.
fn most_common_rows(class: &Class, sets: &[(usize, LineSet)], depth: usize) -> LineSet {
    let having = |rows: LineSet| sets.iter().filter(|&&(_, lines)| lines & rows == rows).count();
    (0..depth).fold(0, |chosen, _| {
        // Of equals, `max_by_key` takes the last.
        let with_one_more = class.rows(!chosen).into_iter().rev().map(|row| chosen | 1 << row.line);
        with_one_more.max_by_key(|&rows| having(rows)).unwrap_or(chosen)
    })
}

fn descend(
    stem: &Stem,
    rows: &[ClassRow],
    queens: &mut Vec<Diagonals>,
    visit: &mut impl FnMut(&Stem, &[Diagonals]) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let Some((&row, rest)) = rows.split_first() else { return visit(stem, queens) };
    for column in bits(stem.class.promising(stem.shared, row)) {
        queens.push(row.queen(column));
        descend(&Stem { shared: stem.shared.with(row, column), ..*stem }, rest, queens, visit)?;
        queens.pop();
    }
    Ok(())
}
