//! The choices of an even board whose terms share reflected patterns.
//!
//! Join the lines of one parity into a ring. A set's *bracelet* is every set that turning and
//! reflecting that ring makes of it. Sharing moves a set only within its bracelet, so all sets of a
//! bracelet get one rank.
//!
//! All of this is part of journal format 2, so **it may not change**.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::board::{LineSet, PARITIES, SplitBoard, first_lines};
use super::chain::seen_through;
use super::sets::{Chain, LayerSets, Set, subsets};

/// The most windows in a chain. Longer chains share more tables, but need more blocks, and leave a
/// family fewer central rows in common. At n = 32 a third window's diagonals would not fit a word.
pub fn longest_chain(size: usize) -> usize {
    if (22..=30).contains(&size) { 4 } else { 2 }
}

/// Layer `k` of a plain board of even size, with chains of up to `longest` windows.
pub fn layer(board: &SplitBoard, k: usize, longest: usize) -> LayerSets {
    let size = board.size;
    let ring = Ring { size, with_complements: 4 * k == size };
    let even = subsets(&Vec::from_iter((0..size).step_by(2).rev()), k);
    let bracelets = ring.bracelets(even.iter().map(|set| set.lines));

    let with_rank = |(members, rank): (&Vec<LineSet>, u32)| {
        Vec::from_iter(members.iter().map(|&lines| Set { lines, rank, images: 1 }))
    };
    let x = Vec::from_iter(bracelets.iter().zip(0..).flat_map(with_rank));
    let y = Vec::from_iter(x.iter().map(|&set| Set { lines: set.lines << 1, ..set }));
    let a = x.chunk_by(|one, next| one.rank == next.rank).flat_map(|own| ring.chains(own, longest));

    // A table is kept only if no sibling has the row that moves. So the rows that move come first,
    // and neighbours among the B's agree in them. The other rows stay in order of centrality.
    let mut rows = board.with_more_rows(longest - 1).central_first(board.rows, 1);
    rows.sort_by_key(|&row| row.min(longest - 1));
    let ranks: HashMap<_, _> = y.iter().map(|set| (set.lines, set.rank)).collect();
    let b = subsets(&rows, k).into_iter().map(|set| Set { rank: ranks[&set.lines], ..set });
    LayerSets { a: a.collect(), b: b.collect(), x, y }
}

/// The even lines of a board.
struct Ring {
    size: usize,
    /// Whether a mirror makes each set stand for its complement too.
    with_complements: bool,
}

impl Ring {
    /// The bracelets of these rising `sets`, each with its members in order. A term is computed
    /// twice if two of its sets tie for the highest rank, so the small bracelets come last.
    fn bracelets(&self, sets: impl Iterator<Item = LineSet>) -> Vec<Vec<LineSet>> {
        let mut by_least: HashMap<_, Vec<_>> = HashMap::new();
        for set in sets {
            let least = (0..self.size).map(|window| self.shown(set, window)).min();
            by_least.entry(least).or_default().push(set);
        }
        let mut bracelets = Vec::from_iter(by_least.into_values());
        bracelets.sort_by_key(|members| (Reverse(members.len()), members[0]));
        bracelets
    }

    /// Chains that show each member of a bracelet once, or else its complement.
    fn chains(&self, members: &[Set], longest: usize) -> Vec<Chain> {
        let count = members.len() >> u32::from(self.with_complements);
        // A symmetric set comes back after a few windows, unless they start at its axis.
        let shows_all = |&(first, start): &(usize, Set)| {
            let mut shown =
                Vec::from_iter((first..first + count).map(|w| self.shown(start.lines, w)));
            shown.sort_unstable();
            shown.is_sorted_by(|one, next| one < next)
        };
        let mut starts = (0..2).flat_map(|first| members.iter().map(move |&start| (first, start)));
        let (first, start) =
            starts.find(shows_all).expect("the windows from an axis show every member");
        let chain = |top: usize| Chain {
            a: Set { lines: seen_through(start.lines, top, self.size), ..start },
            windows: first.saturating_sub(top)..longest.min(first + count - top),
        };
        (0..first + count).step_by(longest).map(chain).collect()
    }

    /// The set that a window shows, or its complement if that counts as the same and is smaller.
    fn shown(&self, set: LineSet, window: usize) -> LineSet {
        let shown = seen_through(set, window, self.size);
        let complement = shown ^ (PARITIES[0] & first_lines(self.size));
        if self.with_complements { shown.min(complement) } else { shown }
    }
}
