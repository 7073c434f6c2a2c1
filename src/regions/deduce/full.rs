//! A group has all its stars.
//!
//! ```text
//!     x . * . x x . * . x      two stars in each row
//! ```

use crate::base::words::capitalised;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    (0..at.board.groups.len()).filter(|&group| at.need(group) == 0).find_map(|group| {
        let decision = Decision::remove(at.free_in(group))?;
        let stars = at.stars & at.board.members[group];
        Some(Finding::new(decision, stars, move |w| {
            format!(
                "{} has its {}, {}.",
                capitalised(&w.group(group)),
                w.stars(stars.len()),
                w.so()
            )
        }))
    })
}
