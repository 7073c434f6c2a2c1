//! What shows at a glance that a marked board has no solution.

use std::ops::Range;

use super::shares::{self, Bound};
use super::shortage::Room;
use crate::base::Bits;
use crate::base::words::capitalised;
use crate::regions::marked::{Band, MarkedBoard};
use crate::regions::words::Words;

pub struct Trouble<const W: usize> {
    /// One group, or a band.
    groups: Range<usize>,
    cause: Cause,
    pub squares: Bits<W>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    TooManyStars,
    TooLittleRoom,
    /// The regions can give too few stars, or must give too many.
    Shares(Bound, usize),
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
        let of = |group: usize, cause| Self {
            groups: group..group + 1,
            cause,
            squares: at.board.members[group],
        };
        let overfull = (0..at.board.groups.len()).find(|&group| at.is_overfull(group));
        let is_short = |&group: &usize| at.packing(at.free_in(group), at.need(group)).is_none();
        overfull
            .map(|group| of(group, Cause::TooManyStars))
            .or_else(|| Some(of(at.needy(1).find(is_short)?, Cause::TooLittleRoom)))
    }

    /// Two lines fit in too few blocks, or the regions cannot give a band its number of stars.
    pub fn in_a_band(at: &MarkedBoard<W>, lines: Range<usize>) -> Option<Self> {
        let band = at.band(lines);
        let is_squeezed = |fewer| at.find_in_covers(band.free, fewer, &mut |_| Some(())).is_some();
        let [least, most] = shares::totals(at, &band);
        let cause = if band.lines.len() == 2 && band.need.checked_sub(1).is_some_and(is_squeezed) {
            Cause::TooLittleRoom
        } else if most < band.need {
            Cause::Shares(Bound::Most, most)
        } else {
            (least > band.need).then_some(Cause::Shares(Bound::Least, least))?
        };
        Some(Self { squares: at.board.squares_of(band.lines.clone()), groups: band.lines, cause })
    }

    /// The trouble in words, and the squares in which it rests on the crosses.
    pub fn tell(self, w: &Words<W>) -> (String, Bits<W>) {
        let (band, is_one) = (w.at.band(self.groups.clone()), self.groups.len() == 1);
        let needs = w.need(self.groups.clone(), band.need);
        match self.cause {
            Cause::TooManyStars => {
                let name = capitalised(&w.groups(self.groups));
                (format!("{name} then has too many {}s.", w.star()), Bits::EMPTY)
            }
            Cause::TooLittleRoom => {
                let room = Room::of(w.at, band.free, band.need - 1).tell(w);
                let has = if is_one { "has" } else { "have" };
                (format!("{needs}, but then {has} {room}."), self.squares)
            }
            Cause::Shares(bound, total) => {
                let put = if bound == Bound::Most { "can put only" } else { "must put" };
                let mut sentences =
                    vec![format!("{needs}, but the regions then {put} {total} there.")];
                sentences.extend(shares::tally(w, &band, bound, None));
                let all = w.at.board.squares_of(w.named.get());
                (sentences.join(" "), if bound == Bound::Most { self.squares } else { all })
            }
        }
    }
}
