//! A star would leave a group fewer free squares than it needs.
//!
//! ```text
//!     . x x .
//!     . A A .      region A has no other square
//!     . x x .
//! ```

use super::shortage;
use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let mut spare = Vec::new();
    let found = at.needy(1).filter_map(|group| Some((group, crowders(at, group, &mut spare)?)));
    let (group, decision) = found.min_by_key(|&(group, _)| at.free_in(group).len())?;
    Some(shortage::in_a_group(at, group, decision))
}

/// `spare[i]` is the squares whose star would spare more than i of the group's.
fn crowders<const W: usize>(
    at: &MarkedBoard<W>,
    group: usize,
    spare: &mut Vec<Bits<W>>,
) -> Option<Decision<W>> {
    let need = at.need(group);
    spare.clear();
    spare.resize(need, Bits::EMPTY);
    for square in at.free_in(group).iter() {
        let sparing = !at.rivals(square) | Bits::only(square);
        for more in (1..need).rev() {
            spare[more] = spare[more] | (spare[more - 1] & sparing);
        }
        spare[0] |= sparing;
        if at.free.is_within(spare[need - 1]) {
            return None;
        }
    }
    Decision::remove(at.free - spare[need - 1])
}
