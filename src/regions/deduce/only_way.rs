//! The stars of a small group would touch, unless certain squares have one.
//!
//! ```text
//!     A A A      two stars: one at each end
//! ```

use super::shortage;
use crate::base::Bits;
use crate::regions::board::Groups;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.needy(2).find_map(|group| {
        let (free, need) = (at.free_in(group), at.need(group));
        // Small means one square for the star that has no choice, and a block for each other.
        if free.len() > 4 * (need - 1) + 1 {
            return None;
        }
        let one = at.packing(free, need)?;
        // Most stars can simply move to another square, which is quicker to see.
        let is_needed = |&star: &usize| {
            let (others, rest) = (one - Bits::only(star), free - Bits::only(star));
            rest.is_within(others.map(|other| at.board.near(other)).collect())
                && at.knowing(Groups::EMPTY).packing(rest, need).is_none()
        };
        let decision = Decision::place(one.iter().filter(is_needed).collect())?;
        if decision.squares() != one {
            return Some(shortage::in_a_group(at, group, decision));
        }
        Some(Finding::new(decision, free, move |w| {
            let needs = w.need([group], need);
            format!("{needs}, and only one way to fit them keeps them from touching, {}.", w.so())
        }))
    })
}
