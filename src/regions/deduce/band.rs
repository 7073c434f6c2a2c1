//! Neighbouring lines need as many stars as the regions that lie inside them, so those fill them.
//! Or they need as many as all regions that reach them, so those have none to spare.
//!
//! ```text
//!     A A B B x x      regions A and B have no other square,
//!     A B B x x x      so they fill the two rows
//! ```

use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    at.regions().next()?;
    let regions = Vec::from_iter(at.regions().map(|r| (r, at.free_in(r), at.need(r))));
    at.bands(1..at.board.size).find_map(|band| {
        let (mut inside, mut reaching) = ((Bits::EMPTY, 0), (Bits::EMPTY, 0));
        for &(_, free, need) in regions.iter().filter(|region| region.1.meets(band.free)) {
            reaching = (reaching.0 | free, reaching.1 + need);
            if free.is_within(band.free) {
                inside = (inside.0 | free, inside.1 + need);
            }
        }
        let (are_inside, squares, decision) = match (inside, reaching) {
            ((own, need), _) if need == band.need => {
                (true, own, Decision::remove(band.free - own)?)
            }
            (_, (all, need)) if need == band.need => {
                (false, band.free, Decision::remove(all - band.free)?)
            }
            _ => return None,
        };
        let named = Vec::from_iter(regions.iter().filter(|r| r.1.meets(squares)).map(|r| r.0));
        Some(Finding::new(decision, squares, move |w| match are_inside {
            true => w.filling(named, band.lines, band.need),
            false => w.filling(band.lines, named, band.need),
        }))
    })
}
