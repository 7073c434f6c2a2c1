//! Every way to fit the stars of a group has a certain square, or is spoilt by a star on one.
//!
//! ```text
//!     A A . .      two stars: every pair that does not touch
//!     . A A .      has a square beside the x
//!     . x A A
//! ```

use super::shortage;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let forced = |group| Some((group, at.forced_by(at.free_in(group), at.need(group))?));
    let (group, decision) = at.needy(2).filter_map(forced).min_by_key(|f| at.free_in(f.0).len())?;
    Some(shortage::in_a_group(at, group, decision))
}
