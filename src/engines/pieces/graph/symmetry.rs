//! The turns and mirrors that map a search node onto itself.

use std::iter::successors;

use super::{Graph, SearchNode};
use crate::model::{Shape, Square, SquareSet, Symmetry};

/// A way to lay a board onto itself: the image of each square.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SquareMap(Vec<u16>);

impl SquareMap {
    pub fn new(shape: Shape, image: impl Fn(Square) -> Square) -> Self {
        Self(
            (0..shape.area()).map(|index| shape.index(image(shape.square(index))) as u16).collect(),
        )
    }

    /// `None` unless the symmetry fits the board.
    pub fn of_symmetry(shape: Shape, symmetry: Symmetry) -> Option<Self> {
        let sides = [shape.height, shape.width];
        symmetry.fits(sides).then(|| Self::new(shape, |square| symmetry.image_on(square, sides)))
    }

    pub fn of(&self, square: usize) -> usize {
        self.0[square].into()
    }

    pub fn of_all(&self, squares: SquareSet) -> SquareSet {
        squares.map(|square| self.of(square)).collect()
    }

    /// The squares to which repeating it takes `square`.
    pub fn cycle(&self, square: usize) -> SquareSet {
        successors(Some(square), |&from| Some(self.of(from)).filter(|&to| to != square)).collect()
    }

    fn keeps(&self, graph: &Graph, node: &SearchNode) -> bool {
        // Rivals across layers follow from those within them.
        let keeps_moves = |layer: usize| {
            let rivals = |square| graph.lone_rivals(layer, square);
            (0..self.0.len()).all(|square| self.of_all(rivals(square)) == rivals(self.of(square)))
        };
        node.layers.iter().all(|layer| self.of_all(layer.open) == layer.open)
            && node.pending(graph).into_iter().all(keeps_moves)
    }
}

/// The different turns and mirrors that keep the open squares and the moves, the identity first.
/// They go round the middle of the board, or round the first square of a torus.
pub fn turns(graph: &Graph, node: &SearchNode, round_first_square: bool) -> Vec<SquareMap> {
    debug_assert!(!graph.has_twins, "a turn may part twins");
    let shape @ Shape { height, width, .. } = graph.shape;
    let turn = |symmetry: Symmetry| {
        let image = |square| symmetry.image_on(square, [height, width]);
        SquareMap::new(shape, |square| {
            let first = Square::new(0, 0);
            let (own, centre) =
                (image(square), if round_first_square { image(first) } else { first });
            Square::new(
                (own.row + height - centre.row) % height,
                (own.column + width - centre.column) % width,
            )
        })
    };
    let mut turns = Vec::from_iter(Symmetry::of_board([height, width]).map(turn));
    turns.sort();
    turns.dedup();
    turns.retain(|turn| turn.keeps(graph, node));
    turns
}
