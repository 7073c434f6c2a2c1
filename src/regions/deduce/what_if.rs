//! A star, with only the squares that it rules out at once, would spoil the count of a band.
//!
//! ```text
//!     . . x . . . . .      two rows need four stars. A star on the x
//!     [o o o o][o o][o o]  would leave them room for three
//!     [o . . .][o o][o o]
//! ```

use super::chain::Chain;
use super::trouble::{Trouble, tight_bands};
use crate::base::{Bits, Control, Stopped};
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;
use crate::regions::rule::Grade;

pub fn find<const W: usize>(
    at: &MarkedBoard<W>,
    control: &Control,
) -> Result<Option<Finding<W>>, Stopped> {
    let supposed = |decision| {
        let mut after = at.clone();
        match decision {
            Decision::Remove(star) => after.mark(star, star.iter().map(|s| at.rivals(s)).collect()),
            Decision::Place(cross) => after.mark(Bits::EMPTY, cross),
        }
        (decision, after)
    };
    let squares = || at.free.iter().map(Bits::only);
    let decisions = squares().map(Decision::Remove).chain(squares().map(Decision::Place));
    let cases = Vec::from_iter(decisions.map(supposed));
    // Single groups come first, and then bands from the narrowest.
    for band in [None].into_iter().chain(tight_bands(at).into_iter().map(Some)) {
        for &(decision, ref after) in &cases {
            control.check()?;
            let in_band = |lines| Trouble::in_a_band(after, lines);
            if let Some(trouble) = band.clone().map_or_else(|| Trouble::in_a_group(after), in_band)
            {
                let chain = Chain { start: after.marks(), steps: 0, hardest: Grade::Easy, trouble };
                return Ok(Some(chain.finding(decision, "Suppose")));
            }
        }
    }
    Ok(None)
}
