//! The other regions can give a band only so many stars, so one region must give the rest. Or they
//! must give so many that it has to put some of its own elsewhere.
//!
//! ```text
//!     A A B B C C C      two rows need four stars. A and B have room
//!     A A B B C C C      for one each there, so C puts both of its own there
//!     . . . . x x .
//! ```

use super::shortage::{Demand, Room};
use crate::base::Bits;
use crate::base::words::capitalised;
use crate::regions::finding::Finding;
use crate::regions::marked::{Band, MarkedBoard};
use crate::regions::room::Decision;
use crate::regions::words::Words;
use crate::rules::Family;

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

/// Which end of the regions' shares a reasoning adds up.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Least,
    Most,
}

/// Says what each region but `except` must or can put in a band, and why.
pub fn tally<const W: usize>(
    w: &Words<W>,
    band: &Band<W>,
    bound: Bound,
    except: Option<usize>,
) -> Vec<String> {
    let at = w.at;
    let (mut whole, mut sentences) = (Vec::new(), Vec::new());
    let reaches = |&region: &usize| Some(region) != except && at.free_in(region).meets(band.free);
    for region in at.board.family(Family::Regions).filter(reaches) {
        let (free, need) = (at.free_in(region), at.need(region));
        let part = if bound == Bound::Most { free & band.free } else { free - band.free };
        let most = at.room(part, need);
        let room = || Room::of(at, part, most).tell(w);
        match bound {
            Bound::Most if most == need => whole.push(region),
            Bound::Most => sentences.push(format!(
                "{} can put at most {most} there, where it has {}.",
                capitalised(&w.group(region)),
                room()
            )),
            Bound::Least if most == need => {}
            Bound::Least if most == 0 => whole.push(region),
            Bound::Least => sentences.push(format!(
                "{} and must put {} there, since elsewhere it has {}.",
                w.need([region], need),
                need - most,
                room()
            )),
        }
    }
    if !whole.is_empty() {
        let need = whole.iter().map(|&region| at.need(region)).sum();
        let limit = match (bound, whole.len()) {
            (Bound::Most, _) => "so can put at most that many there",
            (Bound::Least, 1) => "has no free square elsewhere",
            (Bound::Least, _) => "have no free square elsewhere",
        };
        sentences.insert(0, format!("{} and {limit}.", w.need(whole, need)));
    }
    sentences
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
                let all = Decision::remove(rest).filter(|_| stars == need);
                let decision = all.or_else(|| at.forced_by(part, stars))?;
                Some((decision, part, stars, all.is_some()))
            };
            let within = (gives > share.least).then(|| force(inside, outside, gives)).flatten();
            let beyond = || (keeps > need - share.most).then(|| force(outside, inside, keeps))?;
            let ((decision, part, stars, is_all), band) = (within.or_else(beyond)?, band.clone());
            let finding = Finding::new(decision, band.free | part, move |w| {
                let bound = if within.is_some() { Bound::Most } else { Bound::Least };
                let mut sentences = vec![format!("{}.", w.need(band.lines.clone(), band.need))];
                sentences.extend(tally(w, &band, bound, Some(region)));
                let (name, so, stars) = (w.group(region), w.so(), w.stars(stars));
                let part = "in the part numbered 1";
                sentences.push(match (bound, is_all) {
                    (Bound::Most, true) => {
                        format!("That leaves {stars} for {name}, which needs no more, {so}.")
                    }
                    (Bound::Most, false) => format!("That leaves {stars} for {name}, {part}."),
                    (Bound::Least, true) => format!("That leaves none for {name}, {so}."),
                    (Bound::Least, false) => {
                        let most = need - keeps;
                        format!("So {name} can put only {most} there, and needs {stars} {part}.")
                    }
                });
                sentences.join(" ")
            });
            let demand = Demand::new("that part", part, stars);
            Some(if is_all { finding } else { finding.with_blocks(&[part]).demanding([demand]) })
        })
    })
}
