//! How far a search has come.

use std::cmp::Reverse;

use super::Graph;
use crate::model::SquareSet;
use crate::rules::Rules;

/// The pieces of a layer that are yet to be placed. `None` stands for any number.
pub type Need = Option<usize>;

#[derive(Clone, Copy)]
pub struct Layer {
    /// The squares that can take a piece. There are none once the need is met.
    pub open: SquareSet,
    pub need: Need,
}

impl Layer {
    pub const DONE: Self = Self { open: SquareSet::EMPTY, need: Some(0) };
}

#[derive(Clone)]
pub struct SearchNode {
    pub layers: Vec<Layer>,
}

impl SearchNode {
    /// `None` if the given pieces break a rule.
    pub(super) fn start(graph: &Graph, rules: &Rules) -> Option<Self> {
        let area = graph.shape.area();
        let layer = |layer: usize| {
            let open = (0..area).filter(|square| !rules.closed.contains(layer * area + square));
            Layer { open: open.collect(), need: None }
        };
        let mut start = Self { layers: (0..graph.kinds.len()).map(layer).collect() };
        for (quota, squares) in &rules.groups {
            // A board without squares has one solution, unless it needs a piece.
            let layer = squares.first().map_or(0, |&first| rules.index(first) / area);
            match quota.most() {
                0 => start.layers[layer] = Layer::DONE,
                _ if squares.is_empty() => return None,
                need => start.layers[layer].need = Some(need),
            }
        }
        let mut given = rules.given.iter().map(|&square| rules.index(square));
        given.try_fold(start, |node, index| node.with(graph, index / area, index % area))
    }

    /// The node after a piece and its twins are placed, if they may be.
    pub fn with(&self, graph: &Graph, layer: usize, square: usize) -> Option<Self> {
        let (Layer { open, need }, twins) = (self.layers[layer], graph.twins(square));
        if !open.has(square) || need.is_some_and(|need| need < twins.len()) {
            return None;
        }
        let mut next = self.clone();
        next.layers[layer] = match need.map(|need| need - twins.len()) {
            Some(0) => Layer::DONE,
            need => Layer { open: open - twins, need },
        };
        for (other, &rivals) in next.layers.iter_mut().zip(graph.rivals(layer, square)) {
            other.open -= rivals;
        }
        Some(next)
    }

    pub fn close(&mut self, layer: usize, squares: SquareSet) {
        self.layers[layer].open -= squares;
    }

    /// The layers that are not done, in the order for a search: the pieces that rule out most go
    /// first, and those that come in crowds last.
    pub fn pending(&self, graph: &Graph) -> Vec<usize> {
        let mut pending =
            Vec::from_iter((0..self.layers.len()).filter(|&l| self.layers[l].need != Some(0)));
        pending.sort_by_key(|&layer| {
            let (kind, need) = (graph.kinds[layer], self.layers[layer].need);
            let moves = (kind.rays().count(), kind.leaps().count());
            (kind.is_leaper(), need.is_none(), Reverse(moves), need)
        });
        pending
    }
}
