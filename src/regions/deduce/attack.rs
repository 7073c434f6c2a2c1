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
            let place = w.squares(Bits::only(star), "and");
            let reason = match (w.problem.has_regions(), w.problem.stars()) {
                (false, _) => format!("The queen on {place} attacks its row, column and diagonals"),
                (true, 1) => format!(
                    "The queen on {place} fills its row, column and region, and none may touch it"
                ),
                (true, _) => format!("No star may touch the one on {place}"),
            };
            format!("{reason}, {}.", w.so())
        }))
    })
}
