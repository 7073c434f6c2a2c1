//! The sparse join, for colours so crowded that few pairs are peaceful.
//!
//! With no lanes to fill, a block can share all but its last three or four queens. What is left of
//! a placement is its *tail*. Here the filtered list becomes the bit planes:
//!
//! ```text
//! for strip in list:                                    32 entries for each word of a vector
//!     for square in the squares of the block's tails:
//!         peace[square] = the entries that a queen there does not attack
//!     for tail in block:
//!         for entry in peace[first square] & peace[second square] & …:
//!             table[label of entry][label and B of tail] += 1
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `block` | Lists a block's tails |
//! | `kernel` | The three steps above, for a strip |

mod block;
mod kernel;

use std::ops::Range;

use self::block::{MAX_TAIL, SlicedTail, SparseBlock};
use self::kernel::{Hits, Peace, Plane, STRIP_WORDS, slice, tail_tester};
use super::board::LineSet;
use super::class::{Class, ClassPlacement, ClassRow};
use super::family::Stem;
use super::join::Join;
use super::list::List;
use super::table::{Cell, Table};
use crate::base::simd::Vectors;

pub struct Sparse {
    depth: usize,
    tails: Vec<SlicedTail>,
    peace: Box<Peace>,
    hits: Hits,
}

impl Sparse {
    /// A join whose tails have `tail` queens, or as many as the `sliced` class has.
    pub fn new(sliced: &Class, tail: usize) -> Self {
        debug_assert!(tail <= MAX_TAIL);
        Self {
            depth: sliced.queens.saturating_sub(tail),
            tails: Vec::new(),
            peace: Box::new([Plane::default(); _]),
            hits: Hits::default(),
        }
    }

    /// Short tails mean short lists, but a block needs enough of them to repay its filtering.
    pub fn best_tail(sliced: &Class) -> usize {
        let last_queens = sliced.queens.saturating_sub(MAX_TAIL - 1)..sliced.queens;
        let short_tails_per_sibling = sliced.odds.ways_to_place(last_queens);
        if short_tails_per_sibling < 100.0 { MAX_TAIL } else { MAX_TAIL - 1 }
    }
}

impl Join for Sparse {
    type Block = SparseBlock;
    const READS_DIAGONALS: bool = true;
    const SURVIVORS_WANTED: f64 = 3000.0;
    // Filtering for one more kin costs this join more than longer lists do.
    const EDGE_COST: f64 = 0.0;

    fn depth(&self) -> usize {
        self.depth
    }

    fn rows(&self, listed: &Class, lines: LineSet) -> Vec<ClassRow> {
        listed.rows(lines)
    }

    fn list(listed: &Class, labels: Range<usize>, placements: &[ClassPlacement]) -> List {
        List::new(listed, labels, placements, |placement| listed.label(placement) as u32)
            .in_one_run()
    }

    fn block(&mut self, stem: &Stem) -> Option<(SparseBlock, usize)> {
        let block = SparseBlock::new(stem, &mut self.tails)?;
        let bytes = block.bytes();
        Some((block, bytes))
    }

    fn add<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        _: &[ClassRow],
        list: &List,
        block: &SparseBlock,
        table: &mut Table<C>,
    ) {
        let test_tails = tail_tester(block.tail_len);
        for start in (0..list.len()).step_by(STRIP_WORDS * V::WORDS) {
            let present = slice(v, list, start, &block.squares, &mut self.peace);
            test_tails(v, present, &self.peace, &block.tails, &mut self.hits);
            self.hits.add(v, &list.tags[start..], table);
        }
    }
}
