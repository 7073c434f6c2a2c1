//! A 2 × 2 block holds at most one star. If a group fits in as many blocks as it needs stars, each
//! of them has one.
//!
//! ```text
//!     [A A][A A]      two stars: one in each block,
//!     [A A] x x       and a star on an x would empty the second
//! ```

use super::shortage::Demand;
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
        let alone = blocks.iter().copied().filter(|block| block.len() == 1).collect();
        let emptiers = |block: &Bits<W>| {
            block.iter().fold(at.free - *block, |all, square| all & at.rivals(square))
        };
        let decision = Decision::place(alone)
            .or_else(|| Decision::remove(blocks.iter().map(emptiers).collect()))?;
        let (groups, cover) = (groups.clone(), blocks.to_vec());
        let finding = Finding::new(decision, free, move |w| {
            let reason = w.blocks(groups, &cover);
            match w.decision {
                Decision::Remove(_) => reason,
                Decision::Place(stars) if stars.len() == 1 => {
                    format!("{reason} One block is a single square, {}.", w.so())
                }
                Decision::Place(stars) => {
                    format!("{reason} Of those, {} are single squares, {}.", stars.len(), w.so())
                }
            }
        });
        let demands = blocks.iter().map(|&block| Demand::new("a block", block, 1));
        Some(finding.with_blocks(blocks).demanding(demands.filter(|_| alone.is_empty())))
    })
}
