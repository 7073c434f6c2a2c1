//! What shows at a glance that a marked board has no solution.

use std::ops::Range;

use super::shares;
use crate::base::Bits;
use crate::regions::marked::{Band, MarkedBoard};
use crate::regions::words::Words;

pub struct Trouble<const W: usize> {
    /// One group, or a band.
    groups: Range<usize>,
    is_excess: bool,
    pub squares: Bits<W>,
}

/// The bands that a person would watch: each two lines, and those with at most one star to spare.
pub fn tight_bands<const W: usize>(at: &MarkedBoard<W>) -> Vec<Range<usize>> {
    let is_tight = |band: &Band<W>| {
        let [least, most] = shares::totals(at, band);
        band.lines.len() == 2 || most <= band.need + 1 || (least > 0 && least + 1 >= band.need)
    };
    at.bands(1..at.board.size).filter(is_tight).map(|band| band.lines).collect()
}

impl<const W: usize> Trouble<W> {
    /// A group has too many stars, or no room for its own.
    pub fn in_a_group(at: &MarkedBoard<W>) -> Option<Self> {
        let of = |group: usize, is_excess| Self {
            groups: group..group + 1,
            is_excess,
            squares: at.board.members[group],
        };
        let overfull = (0..at.board.groups.len()).find(|&group| at.is_overfull(group));
        let is_short = |&group: &usize| at.packing(at.free_in(group), at.need(group)).is_none();
        overfull
            .map(|group| of(group, true))
            .or_else(|| Some(of(at.needy(1).find(is_short)?, false)))
    }

    /// Two lines fit in too few blocks, or the regions cannot give a band its number of stars.
    pub fn in_a_band(at: &MarkedBoard<W>, lines: Range<usize>) -> Option<Self> {
        let band = at.band(lines);
        let is_squeezed = |fewer| at.find_in_covers(band.free, fewer, &mut |_| Some(())).is_some();
        let [least, most] = shares::totals(at, &band);
        let is_short = most < band.need
            || (band.lines.len() == 2 && band.need.checked_sub(1).is_some_and(is_squeezed));
        (is_short || least > band.need).then(|| {
            let squares = band.lines.clone().map(|line| at.board.members[line]).collect();
            Self { groups: band.lines, is_excess: !is_short, squares }
        })
    }

    /// The trouble in words, such as "leave row 3 too little room for its stars".
    pub fn harm(self, w: &Words<W>) -> String {
        let (their, star) = (if self.groups.len() == 1 { "its" } else { "their" }, w.star());
        let plural = if self.groups.len() * w.problem.stars() > 1 { "s" } else { "" };
        match self.is_excess {
            true => format!("force too many {star}s into {}", w.groups(self.groups)),
            false => format!(
                "leave {} too little room for {their} {star}{plural}",
                w.groups(self.groups)
            ),
        }
    }
}
