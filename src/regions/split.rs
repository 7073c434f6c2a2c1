//! Which regions are not connected.

use std::collections::BTreeSet;

use super::generate::beside;
use crate::model::{Problem, Square};

/// The regions of `problem` whose squares cannot all be reached from each other across edges.
pub(crate) fn split_regions(problem: &Problem) -> Vec<usize> {
    split_among(Square::all(problem.size()).map(|square| problem.region(square)).collect())
}

/// The regions in pieces, given the region of each square of a square board in reading order.
pub(crate) fn split_among(mut unseen: Vec<Option<usize>>) -> Vec<usize> {
    let (size, mut met, mut split) = (unseen.len().isqrt(), BTreeSet::new(), BTreeSet::new());
    for first in 0..unseen.len() {
        let Some(region) = unseen[first] else { continue };
        if !met.insert(region) {
            split.insert(region);
        }
        let mut waiting = vec![first];
        while let Some(square) = waiting.pop() {
            unseen[square] = None;
            waiting.extend(beside(square, size).filter(|&next| unseen[next] == Some(region)));
        }
    }
    split.into_iter().collect()
}
