//! The rules in the form that the methods use.
//!
//! | Word | Meaning |
//! |---|---|
//! | layer | The board of one kind of piece, known by its place in the army |
//! | rivals | The squares, in any layer, that a piece rules out |
//! | open | Not blocked, taken or ruled out |
//! | need | The pieces of a layer that are yet to be placed |
//! | clique | Squares that are all rivals of each other, and so hold at most one piece |
//! | twins | Squares that have a piece all or none, where only symmetric solutions count |
//!
//! | File | Job |
//! |---|---|
//! | `rivals` | What never changes: rivals and twins |
//! | `node` | A search node: the open squares and the needs, which change |
//! | `cover` | Cliques that cover a layer, and bound its pieces |
//! | `room` | Proves that an army cannot fit |
//! | `symmetry` | Turns and mirrors |
//! | `packed` | All that a search reads, in as few words as the board needs |

mod cover;
mod node;
mod packed;
mod rivals;
mod room;
mod symmetry;

pub use cover::{Cover, lines};
pub use node::{Layer, Need, SearchNode};
pub use packed::Packed;
pub use rivals::Graph;
pub use room::most_by_bounds;
pub use symmetry::{SquareMap, turns};

use crate::model::Problem;
use crate::rules::Rules;

/// A problem that no bound refutes, with its given pieces placed.
pub struct Model {
    pub graph: Graph,
    pub start: SearchNode,
}

impl Model {
    /// `None` if there is plainly no solution.
    pub fn of(problem: &Problem) -> Option<Self> {
        let rules = Rules::of_pieces(problem);
        let graph = Graph::new(problem.shape(), problem.army().kinds().collect(), &rules);
        let start = SearchNode::start(&graph, &rules)?;
        room::may_fit(problem, &graph, &start).then_some(Self { graph, start })
    }
}
