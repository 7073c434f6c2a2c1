//! Two neighbouring lines fit in as many 2 × 2 blocks as they need stars, so each block has one.
//!
//! ```text
//!     [o o][o .]. [o o][o o]      two rows, four stars
//!     [o o][o .]. [. .][o o]
//! ```

use super::blocks;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.bands(2..3).find_map(|band| blocks::in_lines(at, band.lines))
}
