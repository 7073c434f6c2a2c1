//! Finds solutions with the `learning` engine, which learns from its dead ends.

use crate::base::{Random, Stopped};
use crate::engines::learning::Search;
use crate::engines::pieces::graph::{Cover, Model, lines};
use crate::engines::pieces::workers::Workers;
use crate::model::{PlacedPiece, Problem, Square};
use crate::rules::{Quota, Rules};

const DEAD_ENDS_IN_FIRST_ROUND: u64 = 1 << 10;

#[derive(Default)]
pub struct LearningFinder {
    /// The search is set up on its first turn, since that may take longer than the whole answer.
    search: Option<Search>,
}

impl LearningFinder {
    /// The pieces of a further solution in order, or `Some(None)` if there is none. `None` if a
    /// round of this `length` is too short to tell.
    pub fn advance(
        &mut self,
        (problem, model): (&Problem, &Model),
        length: u64,
        random: &mut Random,
        workers: &Workers,
    ) -> Result<Option<Option<Vec<PlacedPiece>>>, Stopped> {
        let search = match self.search.take() {
            Some(search) => search,
            None => Search::new(&rules(problem, model))?.shuffled(random),
        };
        let (search, graph) = (self.search.insert(search), &model.graph);
        let outcome = search.advance_within(length * DEAD_ENDS_IN_FIRST_ROUND, &workers.control)?;
        let placed = || {
            let pieces = search.solution().into_iter().map(|Square { row, column }| {
                let height = graph.shape.height;
                PlacedPiece::new(graph.kinds[row / height], Square::new(row % height, column))
            });
            let mut pieces = Vec::from_iter(
                pieces.filter(|piece| problem.given().all(|given| given != piece.pair())),
            );
            pieces.sort_unstable();
            pieces
        };
        Ok(outcome.map(|is_found| is_found.then(placed)))
    }
}

/// The rules, plus a quota for each clique that needs a piece, which learning would never see.
fn rules(problem: &Problem, Model { graph, start }: &Model) -> Rules {
    let mut rules = Rules::of_pieces(problem);
    for (layer, own) in start.layers.iter().enumerate() {
        let lines = graph.kinds[layer].rays().map(|ray| lines(graph.shape, ray, own.open));
        for cliques in lines.chain([Cover::new(graph, layer, own.open).cliques]) {
            for &clique in cliques.iter().filter(|_| own.need == Some(cliques.len())) {
                let squares =
                    clique.map(|square| rules.square(layer * graph.shape.area() + square));
                rules.groups.push((Quota::Exactly(1), squares.collect()));
            }
        }
    }
    rules
}
