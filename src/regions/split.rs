//! Which regions are not connected.

use super::generate::beside;
use crate::model::{HOLE, Problem};

/// The regions of `problem` whose squares cannot all be reached from each other across edges.
pub(crate) fn split_regions(problem: &Problem) -> Vec<usize> {
    let (size, mut unseen) = (problem.size(), problem.regions.clone());
    let mut parts = vec![0; size];
    for first in 0..unseen.len() {
        let region = unseen[first];
        if region == HOLE {
            continue;
        }
        parts[usize::from(region)] += 1;
        let mut waiting = vec![first];
        while let Some(square) = waiting.pop() {
            unseen[square] = HOLE;
            waiting.extend(beside(square, size).filter(|&next| unseen[next] == region));
        }
    }
    (0..size).filter(|&region| parts[region] > 1).collect()
}
