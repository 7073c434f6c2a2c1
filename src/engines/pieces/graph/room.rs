//! Quick proofs that an army cannot fit, where a search would try for ever.

use super::{Cover, Graph, SearchNode};
use crate::model::{Amount, Kind, Problem, Shape, SquareSet};

pub fn may_fit(problem: &Problem, graph: &Graph, start: &SearchNode) -> bool {
    // A kind's cliques are also cliques of every kind that includes its moves.
    let fits_cliques = |layer: usize| {
        let (open, need) = gather(graph, start, |kind| kind.includes(graph.kinds[layer]));
        need == 0 || need <= most_by_bounds(graph, layer, open)
    };
    let (open, need) = gather(graph, start, |_| true);
    need <= open.len() && (0..graph.kinds.len()).all(fits_cliques) && !breaks_a_sum(problem)
}

/// No more pieces of a layer fit on the `open` squares than this.
pub fn most_by_bounds(graph: &Graph, layer: usize, open: SquareSet) -> usize {
    let Shape { height, width, is_torus } = graph.shape;
    let cliques = Cover::new(graph, layer, open).len();
    // Two neighbouring rows of a torus hold a king in at most every other column, and each row is
    // in two such pairs. The same goes for columns, and Hales showed that so many do fit.
    match is_torus && height.min(width) > 1 && graph.kinds[layer].includes(Kind::King) {
        true => cliques.min(height * (width / 2) / 2).min(width * (height / 2) / 2),
        false => cliques,
    }
}

/// The open squares and the least need of some kinds together.
fn gather(
    graph: &Graph,
    start: &SearchNode,
    is_meant: impl Fn(Kind) -> bool,
) -> (SquareSet, usize) {
    let layers = start.layers.iter().zip(&graph.kinds).filter(|&(_, &kind)| is_meant(kind));
    layers.fold((SquareSet::EMPTY, 0), |(open, need), (layer, _)| {
        (open | layer.open, need + layer.need.unwrap_or(0))
    })
}

/// On an n × n torus, n semiqueens take each row, column and diagonal once. Summing their numbers
/// shows that n is odd (Euler). For queens, summing the squares too shows that 3 does not divide
/// n (Pólya).
fn breaks_a_sum(problem: &Problem) -> bool {
    let side = problem.size();
    let fill_the_lines = |least: Kind| {
        let numbers = problem.army().parts().iter().filter_map(|&(kind, amount)| match amount {
            Amount::Exactly(number) if kind.includes(least) => Some(number),
            _ => None,
        });
        numbers.fold(0, usize::saturating_add) == side
    };
    problem.is_torus()
        && side == problem.width()
        && side > 0
        && ((side.is_multiple_of(2) && fill_the_lines(Kind::Semiqueen))
            || (side.is_multiple_of(3) && fill_the_lines(Kind::Queen)))
}
