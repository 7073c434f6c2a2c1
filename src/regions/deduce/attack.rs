//! A star rules out the squares that it attacks.
//!
//! ```text
//!     . x x x .
//!     . x * x .
//!     . x x x .
//! ```

use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.stars.iter().find_map(|star| {
        let decision = Decision::remove(at.free & at.board.attacked(star))?;
        Some(Finding::new(decision, Bits::only(star), move |w| {
            let place = &w.names(Bits::only(star))[0];
            let is_used = |&group: &usize| !w.at.free_in(group).is_empty();
            let groups = || w.groups(w.at.board.homes(star).filter(is_used));
            let is_near = decision.squares().is_within(w.at.board.near(star));
            let reason = match w.problem.has_regions() {
                false => format!("The queen on {place} attacks along {}", groups()),
                true if is_near => format!("No {} may touch the one on {place}", w.star()),
                true => format!("The queen on {place} fills {}, and none may touch it", groups()),
            };
            format!("{reason}, {}.", w.so())
        }))
    })
}
