//! What the two joins have in common.
//!
//! A join counts the pairs of a listed and a sliced placement that share no diagonal:
//!
//! ```text
//! for p in placements of the listed class on the rows A:
//!     for B in family, for q in placements of the sliced class on the rows B:
//!         if p.diagonals & q.diagonals == 0:
//!             table[label of p][label of q][B] += 1
//! ```
//!
//! Both joins reorder those loops in the same way. A queen attacks about two placements in three,
//! so testing a block's shared queens once saves most of the pairs:
//!
//! ```text
//! for block in blocks of the family:
//!     survivors = entries of the list that no shared queen of the block attacks
//!     join.add(survivors, block, table)
//! ```
//!
//! They differ in the last line. `dense` counts the peaceful pairs in bulk, and `sparse` picks
//! them out one by one, which wins when they are rare.

use std::ops::Range;

use super::board::LineSet;
use super::class::{Class, ClassPlacement, ClassRow};
use super::family::Stem;
use super::list::List;
use super::table::{Cell, Table};
use crate::base::simd::Vectors;

/// Roughly the share of a list that one queen leaves in peace.
pub const SURVIVAL: f64 = 0.32;

pub trait Join {
    type Block;
    /// Whether [`add`](Self::add) reads the diagonals of the list.
    const READS_DIAGONALS: bool;
    /// How many entries a part should have left after filtering, to repay what each block costs.
    /// Longer parts only lose, by spreading over more of the table than the caches hold.
    const SURVIVORS_WANTED: f64;

    /// What a shared queen at the edge adds to the join's time, since she attacks fewer entries
    /// than a central one. At 0, a family always shares its most common rows.
    const EDGE_COST: f64;

    /// The number of queens that a block shares.
    fn depth(&self) -> usize;

    /// The rows `lines` of the listed class, with the place values that the list's keys need.
    fn rows(&self, listed: &Class, lines: LineSet) -> Vec<ClassRow>;

    fn list(listed: &Class, labels: Range<usize>, placements: &[ClassPlacement]) -> List;

    /// The block of this stem and its size in bytes, unless it has no placement.
    fn block(&mut self, stem: &Stem) -> Option<(Self::Block, usize)>;

    /// Adds the peaceful pairs to `table`. `list` holds placements in `rows`, and no shared queen
    /// of the block attacks any of them.
    fn add<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        rows: &[ClassRow],
        list: &List,
        block: &Self::Block,
        table: &mut Table<C>,
    );
}
