//! All free squares of one group lie in another, which its stars then fill.
//!
//! ```text
//!     x x A A A x      region A has no other square
//! ```

use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.needy(1).find_map(|inner| {
        let (free, need) = (at.free_in(inner), at.need(inner));
        let is_filled =
            |&outer: &usize| at.need(outer) == need && free.is_within(at.free_in(outer));
        at.board.homes(free.first()?).filter(is_filled).find_map(|outer| {
            let decision = Decision::remove(at.free_in(outer) - free)?;
            Some(Finding::new(decision, free, move |w| w.filling([inner], [outer], need)))
        })
    })
}
