//! Which pieces rule out which.

use super::{SearchNode, SquareMap};
use crate::model::{Kind, Shape, SquareSet};
use crate::rules::Rules;

#[derive(Clone)]
pub struct Graph {
    pub shape: Shape,
    /// The kind of each layer.
    pub kinds: Vec<Kind>,
    /// The rivals, indexed by layer, square and the rivals' layer. A piece is no rival of itself.
    rivals: Vec<SquareSet>,
    /// For each layer and square, the rivals in that same layer, as if the square had no twins.
    lone_rivals: Vec<SquareSet>,
    /// For each square, itself and its twins.
    twins: Vec<SquareSet>,
    pub has_twins: bool,
}

impl Graph {
    pub fn new(shape: Shape, kinds: Vec<Kind>, rules: &Rules) -> Self {
        let (area, layers) = (shape.area(), kinds.len());
        let mut rivals = vec![SquareSet::EMPTY; layers * area * layers];
        for pair in rules.pairs() {
            let [one, other] = pair.map(|square| rules.index(square));
            rivals[one * layers + other / area].insert(other % area);
            rivals[other * layers + one / area].insert(one % area);
        }
        let lone_rivals = (0..layers * area).map(|i| rivals[i * layers + i / area]).collect();
        let twins = (0..area).map(SquareSet::only).collect();
        Self { shape, kinds, rivals, lone_rivals, twins, has_twins: false }
    }

    /// For each layer, the squares that a piece and its twins rule out.
    pub fn rivals(&self, layer: usize, square: usize) -> &[SquareSet] {
        let layers = self.kinds.len();
        &self.rivals[(layer * self.shape.area() + square) * layers..][..layers]
    }

    /// The squares that one piece rules out for its own kind.
    pub fn lone_rivals(&self, layer: usize, square: usize) -> SquareSet {
        self.lone_rivals[layer * self.shape.area() + square]
    }

    pub fn twins(&self, square: usize) -> SquareSet {
        self.twins[square]
    }

    /// The graph and the start of the solutions that `turn` leaves as they are.
    pub fn folded(&self, turn: &SquareMap, start: &SearchNode) -> (Self, SearchNode) {
        let (area, layers) = (self.shape.area(), self.kinds.len());
        let twins = Vec::from_iter((0..area).map(|square| turn.cycle(square)));
        let mut rivals = Vec::new();
        for (layer, &twins) in (0..layers).flat_map(|layer| twins.iter().map(move |t| (layer, t))) {
            let of_all = |other: usize| {
                twins.fold(SquareSet::EMPTY, |all, twin| all | self.rivals(layer, twin)[other])
            };
            rivals.extend((0..layers).map(of_all));
        }
        let (folded, mut start) =
            (Self { rivals, twins, has_twins: true, ..self.clone() }, start.clone());
        for (index, layer) in start.layers.iter_mut().enumerate() {
            layer.open = layer.open.filter(|&s| !folded.rivals(index, s)[index].has(s)).collect();
        }
        (folded, start)
    }
}
