//! The other regions can give a band only so many stars, so one region must give the rest. Or they
//! must give so many that it has to put some of its own elsewhere.
//!
//! ```text
//!     A A B B C C C      two rows need four stars. A and B have room
//!     A A B B C C C      for one each there, so C puts both of its own there
//!     . . . . x x .
//! ```

use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::{Band, MarkedBoard};
use crate::regions::room::Decision;

/// How many stars a region can put in a band.
struct RegionShare {
    region: usize,
    least: usize,
    most: usize,
}

/// The fewest and the most stars that all regions together can put in a band.
pub fn totals<const W: usize>(at: &MarkedBoard<W>, band: &Band<W>) -> [usize; 2] {
    if at.regions().next().is_none() {
        return [0, usize::MAX];
    }
    of(at, band).fold([0, 0], |[least, most], share| [least + share.least, most + share.most])
}

fn of<const W: usize>(at: &MarkedBoard<W>, band: &Band<W>) -> impl Iterator<Item = RegionShare> {
    at.regions().filter(|&region| at.free_in(region).meets(band.free)).map(|region| {
        let (free, need) = (at.free_in(region), at.need(region));
        let least = need - at.room(free - band.free, need);
        RegionShare {
            region,
            least,
            most: if least == need { need } else { at.room(free & band.free, need) },
        }
    })
}

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let mut shares = Vec::new();
    at.bands(1..at.board.size).find_map(|band| {
        shares.clear();
        shares.extend(of(at, &band));
        let least: usize = shares.iter().map(|share| share.least).sum();
        let most: usize = shares.iter().map(|share| share.most).sum();
        shares.iter().find_map(|share| {
            let (region, need) = (share.region, at.need(share.region));
            let (inside, outside) =
                (at.free_in(region) & band.free, at.free_in(region) - band.free);
            let (others_least, others_most) = (least - share.least, most - share.most);
            let gives = band.need.saturating_sub(others_most);
            let keeps = (need + others_least).saturating_sub(band.need);
            let force = |part: Bits<W>, rest: Bits<W>, stars| {
                let is_all = Decision::remove(rest).filter(|_| stars == need);
                Some((part, is_all.or_else(|| at.forced_by(part, stars))?))
            };
            let within = (gives > share.least).then(|| force(inside, outside, gives)).flatten();
            let beyond = || (keeps > need - share.most).then(|| force(outside, inside, keeps))?;
            let ((part, decision), band) = (within.or_else(beyond)?, band.clone());
            let finding = Finding::new(decision, band.free | part, move |w| {
                let (needs, name) = (w.need(band.lines, band.need), w.group(region));
                let (others, stars, place) = match within {
                    Some(_) => (format!("have room there for only {others_most}"), gives, "there"),
                    None => (format!("must put {others_least} there"), keeps, "elsewhere"),
                };
                if within.is_none() && matches!(decision, Decision::Remove(rest) if rest == inside)
                {
                    return format!(
                        "{needs}. The regions other than {} {others}, {}.",
                        name.trim_start_matches("region "),
                        w.so()
                    );
                }
                let duty = format!("{name} must put {} {place}", w.stars(stars));
                format!(
                    "{needs}. The other regions {others}, so {duty}. {}",
                    w.lest("prevent that")
                )
            });
            Some(finding.with_blocks(&[part]))
        })
    })
}
