//! Parts a layer's open squares into few cliques. No more pieces fit than there are cliques.
//!
//! The cliques are lines for a piece with rays, blocks of four for kings, and pairs for knights.

use super::Graph;
use crate::model::{Leap, Shape, SquareSet};

pub struct Cover {
    /// In the order of their first squares.
    pub cliques: Vec<SquareSet>,
}

impl Cover {
    pub fn new(graph: &Graph, layer: usize, open: SquareSet) -> Self {
        let (shape, kind) = (graph.shape, graph.kinds[layer]);
        let rivals = |square| graph.lone_rivals(layer, square);
        let mut choices = Vec::from_iter(kind.rays().map(|ray| lines(shape, ray, open)));
        // Blocks that pay no heed to closed squares may be fewer than those that dodge them.
        choices.extend([(0..shape.area()).collect(), open].map(|all| greedy(all, open, rivals)));
        choices.extend(pairs(shape, open, rivals));
        let mut cliques = choices.into_iter().min_by_key(Vec::len).unwrap_or_default();
        cliques.sort_by_key(SquareSet::first);
        Self { cliques }
    }

    pub fn len(&self) -> usize {
        self.cliques.len()
    }
}

/// The parts of `open` on each line along `ray`.
pub fn lines(shape: Shape, ray: Leap, open: SquareSet) -> Vec<SquareSet> {
    parts(open, |first, _| shape.line(first, ray).collect())
}

/// Cliques that each take the first squares of `all` that they can.
fn greedy(all: SquareSet, open: SquareSet, rivals: impl Fn(usize) -> SquareSet) -> Vec<SquareSet> {
    let clique = |_, mut candidates: SquareSet| {
        let mut clique = SquareSet::EMPTY;
        while let Some(square) = candidates.first() {
            clique.insert(square);
            candidates = candidates & rivals(square);
        }
        clique
    };
    parts(all, clique).into_iter().map(|clique| clique & open).filter(|c| !c.is_empty()).collect()
}

/// Takes the `part` of the first square out of what is left, until nothing is.
fn parts(mut left: SquareSet, part: impl Fn(usize, SquareSet) -> SquareSet) -> Vec<SquareSet> {
    let next = || {
        let taken = part(left.first()?, left) & left;
        left -= taken;
        Some(taken)
    };
    std::iter::from_fn(next).collect()
}

/// A largest matching, if rivals always differ in colour. By Kőnig's theorem it gives the very
/// number of pieces that fit.
fn pairs(
    shape: Shape,
    open: SquareSet,
    rivals: impl Fn(usize) -> SquareSet,
) -> Option<Vec<SquareSet>> {
    let light: SquareSet = open.filter(|&square| shape.is_light(square)).collect();
    let dark = open - light;
    let are_apart = |mut colour: SquareSet| {
        let all = colour;
        colour.all(|square| (rivals(square) & all).is_empty())
    };
    if !(are_apart(light) && are_apart(dark)) {
        return None;
    }
    let mut partners = vec![None; shape.area()];
    for square in light {
        augment(square, &mut { dark }, &mut partners, &rivals);
    }
    let mut pairs =
        Vec::from_iter(dark.map(|own| partners[own].into_iter().chain([own]).collect()));
    let single = pairs.iter().fold(light, |single, &pair| single - pair);
    pairs.extend(single.map(SquareSet::only));
    Some(pairs)
}

/// Finds a partner for a light square among the `unseen` dark ones, moving others if it must.
fn augment(
    light: usize,
    unseen: &mut SquareSet,
    partners: &mut [Option<usize>],
    rivals: &impl Fn(usize) -> SquareSet,
) -> bool {
    let mut near = rivals(light) & *unseen;
    *unseen -= near;
    let free = { near }.find(|&dark| partners[dark].is_none());
    let mut makes_way = |&dark: &usize| {
        partners[dark].is_some_and(|other| augment(other, unseen, partners, rivals))
    };
    let Some(dark) = free.or_else(|| near.find(&mut makes_way)) else { return false };
    partners[dark] = Some(light);
    true
}
