//! A group has just as many free squares as it needs stars.
//!
//! ```text
//!     . . . o . .      the rest of the row is crossed out, so the star goes here
//! ```

use crate::base::words::counted;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let group = at.needy(1).find(|&group| at.free_in(group).len() == at.need(group))?;
    let (free, need) = (at.free_in(group), at.need(group));
    Some(Finding::new(Decision::Place(free), free, move |w| {
        let left = if need == 1 { "one free square".into() } else { counted(need, "free square") };
        // A guess tells only the stars that its contradiction rests on.
        let each = if w.decision.squares() == free { "" } else { ". Each takes one" };
        format!("{} and has only {left}{each}, {}.", w.need([group], need), w.so())
    }))
}
