//! Cuts the placements of a family into blocks, by the queens that they share.
//!
//! ```text
//!     rows of B      5 7 3 9       5 7 3 1       5 7 9 1       5 3 9 1
//!     siblings       5 7 | 3 9     5 7 | 3 1     5 7 | 9 1     5 3 | 9 1
//!                    └──────────── a block for each ─────┘     and one for each two
//!                            two queens in rows 5 and 7        queens in rows 5 and 3
//! ```

use super::board::LineSet;
use super::class::{Class, ClassPlacement, ClassRow, Diagonals, columns_in};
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
    /// Divides a family, so that each block can share `depth` queens. A shared row at the edge
    /// costs `edge_cost` more than a central one, as a share of the join's time.
    pub fn of(class: &Class, family: &[LineSet], depth: usize, edge_cost: f64) -> Vec<Self> {
        debug_assert!(depth <= class.queens);
        let mut left: Vec<(usize, LineSet)> = family.iter().copied().enumerate().collect();
        let mut kins = Vec::new();
        while !left.is_empty() {
            let shared = best_shared_rows(class, &left, depth, edge_cost);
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

/// What a kin costs beside its siblings, in siblings: it filters the list for blocks of its own.
const KIN_COST: f64 = 2.0;

/// Picks `depth` rows that many of the `sets` have in common, and that are near the centre.
fn best_shared_rows(
    class: &Class,
    sets: &[(usize, LineSet)],
    depth: usize,
    edge_cost: f64,
) -> LineSet {
    let having = |rows: LineSet| sets.iter().filter(|&&(_, lines)| lines & rows == rows).count();
    (0..depth).fold(0, |chosen, _| {
        let with_one_more = class.rows(!chosen).into_iter().map(|row| {
            let rows = chosen | 1 << row.line;
            (
                rows,
                (1.0 + edge_cost * class.off_centre(row).powi(2))
                    * (1.0 + KIN_COST / having(rows) as f64),
            )
        });
        with_one_more.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(chosen, |best| best.0)
    })
}

fn descend(
    stem: &Stem,
    rows: &[ClassRow],
    queens: &mut Vec<Diagonals>,
    visit: &mut impl FnMut(&Stem, &[Diagonals]) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let Some((&row, rest)) = rows.split_first() else { return visit(stem, queens) };
    for column in columns_in(stem.class.promising(stem.shared, row)) {
        queens.push(row.queen(column));
        descend(&Stem { shared: stem.shared.with(row, column), ..*stem }, rest, queens, visit)?;
        queens.pop();
    }
    Ok(())
}
