//! Cuts a search node into shares, and keeps one of those that are images of each other.
//!
//! The turns of the board part the first layer's squares into orbits of up to eight. A solution has
//! a first orbit in which it has pieces, and its images have theirs in the same orbit. So a share
//! is a choice of pieces in one orbit, with the orbits before it closed.

use num_bigint::BigUint;

use super::Fraction;
use crate::engines::pieces::graph::{Graph, Layer, SearchNode, turns};
use crate::engines::pieces::workers::Workers;
use crate::model::{Error, SquareSet};

/// A node, and the number of its images.
type Share = (SearchNode, usize);

pub struct Shares {
    shares: Vec<Share>,
    /// A numerator and a denominator, by which the sum of the shares is scaled to the count.
    ratio: [usize; 2],
}

impl Shares {
    /// Cuts `node` into shares that are all further on, and into at least `wanted` if that is easy.
    pub fn of(graph: &Graph, node: &SearchNode, wanted: usize) -> Self {
        let (mut shares, ratio) = match pinned(graph, node) {
            Some((pinned, need)) => (by_orbits(graph, &pinned, true), [graph.shape.area(), need]),
            None => (by_orbits(graph, node, false), [1, 1]),
        };
        for _ in 0..2 {
            if shares.len() < wanted {
                shares = shares.iter().flat_map(|share| by_next_piece(graph, share)).collect();
            }
        }
        Self { shares, ratio }
    }

    /// The count of the whole, from the `count` of each share.
    pub fn sum(
        self,
        workers: &Workers,
        count: impl Fn(&SearchNode, &Workers) -> Result<BigUint, Error> + Sync,
    ) -> Result<Fraction, Error> {
        let sizes = Vec::from_iter(self.shares.iter().map(|share| log_size(&share.0)));
        let largest = sizes.iter().copied().fold(0.0, f64::max);
        let sizes = sizes.into_iter().map(|size| (size - largest).exp());
        let (jobs, mut sum) = (Vec::from_iter(self.shares.into_iter().zip(sizes)), BigUint::ZERO);
        let work = |(share, images): Share, workers: &Workers| Ok(count(&share, workers)? * images);
        workers.share_out(jobs, work, |count| sum += count)?;
        Ok(Fraction { dividend: sum * self.ratio[0], divisor: self.ratio[1] })
    }
}

/// All squares of an empty torus are alike, so one piece may go on the first. Also gives the number
/// of pieces of its kind, since any of them could be that one.
fn pinned(graph: &Graph, node: &SearchNode) -> Option<(SearchNode, usize)> {
    let pending = node.pending(graph);
    let is_empty = pending.iter().all(|&l| node.layers[l].open.len() == graph.shape.area());
    let &layer =
        pending.first().filter(|_| graph.shape.is_torus && is_empty && !graph.has_twins)?;
    node.with(graph, layer, 0).zip(node.layers[layer].need)
}

fn by_orbits(graph: &Graph, node: &SearchNode, round_first_square: bool) -> Vec<Share> {
    let Some(&layer) = node.pending(graph).first().filter(|_| !graph.has_twins) else {
        return by_next_piece(graph, &(node.clone(), 1));
    };
    let turns = turns(graph, node, round_first_square);
    let (mut rest, mut shares) = (node.clone(), Vec::new());
    while let Some(first) = rest.layers[layer].open.first() {
        let orbit: SquareSet = turns.iter().map(|turn| turn.of(first)).collect();
        let mut choices = vec![(SquareSet::EMPTY, rest.clone())];
        for square in orbit {
            let with = |(chosen, node): &(SquareSet, SearchNode)| {
                Some((*chosen | SquareSet::only(square), node.with(graph, layer, square)?))
            };
            choices.extend(Vec::from_iter(choices.iter().filter_map(with)));
        }
        for (chosen, mut share) in choices.into_iter().skip(1) {
            let images = turns.iter().map(|turn| turn.of_all(chosen));
            if images.clone().all(|image| chosen <= image) {
                share.close(layer, orbit);
                shares.push((share, turns.len() / images.filter(|&image| image == chosen).count()));
            }
        }
        rest.close(layer, orbit);
    }
    shares.extend(without_more(rest, layer).map(|share| (share, 1)));
    shares
}

fn by_next_piece(graph: &Graph, (node, images): &Share) -> Vec<Share> {
    let Some(&layer) = node.pending(graph).first() else {
        return vec![(node.clone(), *images)];
    };
    let (mut rest, mut shares) = (node.clone(), Vec::new());
    while let Some(first) = rest.layers[layer].open.first() {
        shares.extend(rest.with(graph, layer, first));
        rest.close(layer, graph.twins(first));
    }
    shares.into_iter().chain(without_more(rest, layer)).map(|share| (share, *images)).collect()
}

fn without_more(mut node: SearchNode, layer: usize) -> Option<SearchNode> {
    let had = std::mem::replace(&mut node.layers[layer], Layer::DONE);
    had.need.is_none().then_some(node)
}

/// Roughly the logarithm of a share's work, for the progress bar.
fn log_size(share: &SearchNode) -> f64 {
    let of_layer = |layer: &Layer| {
        let open = layer.open.len().max(1);
        layer.need.unwrap_or(open.isqrt()) as f64 * (open as f64).ln()
            - (1..=layer.need.unwrap_or(0)).map(|placed| (placed as f64).ln()).sum::<f64>()
    };
    share.layers.iter().map(of_layer).sum::<f64>().max(0.0)
}
