//! The free squares of a few groups lie in others that have room for just their stars. Neither
//! need be neighbours.
//!
//! ```text
//!     . o . o .      two rows have only these squares,
//!     . x . x .      so they fill the two columns
//!     . o . o .
//! ```

use crate::base::Bits;
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;

/// People seldom see more groups at once.
const MOST_GROUPS: usize = 4;

pub fn find<const W: usize>(at: &MarkedBoard<W>) -> Option<Finding<W>> {
    let families = || at.board.families.iter().map(|(_, groups)| groups.clone());
    let pairs = families().flat_map(|inner| families().map(move |outer| (inner.clone(), outer)));
    let pairs = pairs.filter(|(inner, outer)| inner != outer && at.board.is_exact(inner.start));
    let searches = Vec::from_iter(pairs.map(|(inner, outer)| {
        let reach = |group| {
            let met =
                outer.clone().filter(|&other| at.board.members[other].meets(at.free_in(group)));
            met.fold(0, |reach, other| reach | 1 << (other - outer.start))
        };
        let reaches = inner.filter(|&group| at.need(group) > 0).map(|group| (group, reach(group)));
        Subsets { at, reaches: reaches.collect(), first_outer: outer.start }
    }));
    (2..=MOST_GROUPS).find_map(|count| {
        searches.iter().find_map(|subsets| subsets.extend(&mut Vec::new(), 0, count, 0))
    })
}

/// The groups of one family, each with a bit for each group of another that it reaches.
struct Subsets<'a, const W: usize> {
    at: &'a MarkedBoard<'a, W>,
    reaches: Vec<(usize, u64)>,
    first_outer: usize,
}

impl<const W: usize> Subsets<'_, W> {
    /// Adds `more` groups from `next` on to the `chosen`, which have this `reach`.
    fn extend(
        &self,
        chosen: &mut Vec<usize>,
        next: usize,
        more: usize,
        reach: u64,
    ) -> Option<Finding<W>> {
        if reach.count_ones() as usize > MOST_GROUPS {
            return None;
        } else if more == 0 {
            return self.judge(chosen, reach);
        }
        (next..self.reaches.len()).find_map(|index| {
            let (group, own) = self.reaches[index];
            chosen.push(group);
            let found = self.extend(chosen, index + 1, more - 1, reach | own);
            chosen.pop();
            found
        })
    }

    fn judge(&self, inner: &[usize], reach: u64) -> Option<Finding<W>> {
        let at = self.at;
        let outer = (0..64).filter(|bit| reach >> bit & 1 != 0).map(|bit| self.first_outer + bit);
        let need: usize = inner.iter().map(|&group| at.need(group)).sum();
        if need != outer.clone().map(|group| at.need(group)).sum::<usize>() {
            return None;
        }
        let own: Bits<W> = inner.iter().map(|&group| at.free_in(group)).collect();
        let decision =
            Decision::remove(outer.clone().map(|g| at.free_in(g)).collect::<Bits<W>>() - own)?;
        let (inner, outer) = (inner.to_vec(), Vec::from_iter(outer));
        Some(Finding::new(decision, own, move |w| w.filling(inner, outer, need)))
    }
}
