//! Blocks that hold a star each count towards any other group that they lie in.
//!
//! ```text
//!     [A A][A A][B B][B B]      two rows, four stars, one in each block.
//!     [A A][A A][B B][B B]      Two blocks are in region A, which fills it
//!      x x  x .  . .  . .
//! ```

use super::shortage::Demand;
use crate::base::Bits;
use crate::base::words::listed;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let single = at.needy(2).map(|group| (group..group + 1, at.free_in(group), at.need(group)));
    let double = at.bands(2..3).map(|band| (band.lines, band.free, band.need));
    single.chain(double).find_map(|(source, free, need)| {
        at.find_in_covers(free, need, &mut |blocks| {
            at.needy(1).filter(|group| source != (*group..group + 1)).find_map(|group| {
                let inside = blocks.iter().filter(|block| block.is_within(at.free_in(group)));
                let count = Some(inside.clone().count()).filter(|&count| count > 0)?;
                let rest = at.free_in(group) - inside.copied().collect::<Bits<W>>();
                let (stars, source) = (at.need(group).checked_sub(count)?, source.clone());
                let decision =
                    if stars == 0 { Decision::remove(rest) } else { at.forced_by(rest, stars) }?;
                let cover = blocks.to_vec();
                let finding = Finding::new(decision, free | rest, move |w| {
                    let (reason, name) = (w.blocks(source, &cover), w.group(group));
                    let is_inside = |n: &usize| cover[n - 1].is_within(w.at.free_in(group));
                    let numbers = listed(&Vec::from_iter((1..=need).filter(is_inside)));
                    let some = match count {
                        1 => format!("Block {numbers} is in {name}"),
                        _ => format!("Blocks {numbers} are in {name}"),
                    };
                    match stars {
                        0 => format!("{reason} {some}. That fills it, {}.", w.so()),
                        _ => format!(
                            "{reason} {some}. That leaves {} for the rest of it.",
                            w.stars(stars)
                        ),
                    }
                });
                let demand = (stars > 0).then_some(Demand::new("the rest", rest, stars));
                Some(finding.with_blocks(blocks).demanding(demand))
            })
        })
    })
}
