//! A 2 × 2 block holds at most one star. If a group fits in as many blocks as it needs stars, each
//! of them has one.
//!
//! ```text
//!     [A A][A]      two stars: one in each block,
//!     [A A]         so the lone square has one
//! ```

use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let found = at.needy(2).filter_map(|group| in_lines(at, group..group + 1));
    found.min_by_key(|finding| finding.because.len())
}

/// Applies the rule of blocks to the squares and the needs of `groups` taken together.
pub fn in_lines<const W: usize>(
    at: &MarkedBoard<W>,
    groups: std::ops::Range<usize>,
) -> Option<Finding<W>> {
    let free = groups.clone().map(|group| at.free_in(group)).collect();
    let need = groups.clone().map(|group| at.need(group)).sum();
    at.find_in_covers(free, need, &mut |blocks| {
        let alone = blocks.iter().find(|block| block.len() == 1).map(|&star| Decision::Place(star));
        let emptiers = |block: &Bits<W>| {
            block.iter().fold(at.free - *block, |all, square| all & at.rivals(square))
        };
        let decision = alone.or_else(|| Decision::remove(blocks.iter().map(emptiers).collect()))?;
        let groups = groups.clone();
        let finding = Finding::new(decision, free, move |w| {
            let reason = w.blocks(groups, need);
            match decision {
                Decision::Place(_) => {
                    format!("{reason} One block has one free square, {}.", w.so())
                }
                Decision::Remove(_) => format!("{reason} {}", w.lest("empty a block")),
            }
        });
        Some(finding.with_blocks(blocks))
    })
}
