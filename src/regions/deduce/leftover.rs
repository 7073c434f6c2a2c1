//! The squares by which a band and its regions differ hold a known number of stars.
//!
//! ```text
//!     A A A B B B      three rows need three stars, and A and B give two,
//!     A A A B B B      so the squares left over have one
//!     A A A B o o
//!     . . . . x x
//! ```

use super::shortage::Demand;
use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;

/// More stars than this seldom force anything, and are too many to picture.
const MOST_STARS: usize = 4;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.bands(1..at.board.size).find_map(|band| {
        [true, false].into_iter().find_map(|are_inside| {
            let regions = at.regions().filter(|&region| match are_inside {
                true => at.free_in(region).is_within(band.free),
                false => at.free_in(region).meets(band.free),
            });
            let own: Bits<W> = regions.clone().map(|region| at.free_in(region)).collect();
            let given: usize = regions.clone().map(|region| at.need(region)).sum();
            let (rest, stars) = match are_inside {
                true => (band.free - own, band.need.checked_sub(given)?),
                false => (own - band.free, given.checked_sub(band.need)?),
            };
            if given == 0 || stars > MOST_STARS {
                return None;
            }
            let decision = at.forced_by(rest, stars)?;
            let (regions, lines, need) = (Vec::from_iter(regions), band.lines.clone(), band.need);
            let finding = Finding::new(decision, own | band.free, move |w| {
                let (whole, takes, part) = match are_inside {
                    true => (w.need(lines, need), given, w.groups(regions)),
                    false => (w.need(regions, given), need, w.groups(lines)),
                };
                format!(
                    "{whole}. All free squares of {part} lie there, and take {takes}. \
                     That leaves {} for the rest, the part numbered 1.",
                    w.stars(stars)
                )
            });
            Some(finding.with_blocks(&[rest]).demanding([Demand::new("the rest", rest, stars)]))
        })
    })
}
