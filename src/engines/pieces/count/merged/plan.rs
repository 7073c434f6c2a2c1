//! The order in which a sweep takes the open squares, and what each does to a state.
//!
//! A square has a bit of the state from its first rival's step until its own. The lowest bits count
//! the pieces of each layer with a fixed need, except the *main* layer, which needs the most.

use crate::base::Bits;
use crate::engines::pieces::graph::{Cover, Graph, SearchNode};
use crate::model::SquareSet;

/// Room for the widest state.
pub type MergedState = Bits<4>;

/// Where a layer's pieces are counted.
#[derive(Clone, Copy)]
pub enum Counting {
    Nowhere,
    /// The ways of a state are kept apart by the number of pieces. This is the main layer.
    InWays,
    /// The bits of the state from `shift` up hold the number of pieces.
    InState {
        shift: u32,
        need: usize,
    },
}

/// One open square of one layer, with its twins.
pub struct SweepStep {
    /// The square's bit in a state, if it has one.
    pub own: MergedState,
    /// The bits of its later rivals.
    pub rivals: MergedState,
    pub pieces: usize,
    pub counting: Counting,
    /// The cliques of its layer that have a step up to this one, and those that have a later step.
    pub cliques_so_far: usize,
    pub cliques_left: usize,
}

impl SweepStep {
    /// The bits of a state that it may change.
    pub fn touched(&self) -> MergedState {
        let counter = match self.counting {
            Counting::InState { shift, need } => {
                (shift as usize..=(shift + need.ilog2()) as usize).collect()
            }
            _ => MergedState::EMPTY,
        };
        self.own | self.rivals | counter
    }
}

pub struct SweepPlan {
    pub steps: Vec<SweepStep>,
    /// The need of the main layer, if there is one.
    pub need: Option<usize>,
    pub bits: usize,
}

impl SweepPlan {
    /// `None` if a state would be too wide, or a layer needs a piece and has no open square.
    pub fn of(graph: &Graph, node: &SearchNode) -> Option<Self> {
        let pending = node.pending(graph);
        let need_of = |&layer: &usize| node.layers[layer].need;
        let main =
            pending.iter().copied().max_by_key(need_of).filter(|main| need_of(main).is_some());
        let (mut countings, mut covers, mut shift) = (Vec::new(), Vec::new(), 0);
        for (layer, own) in node.layers.iter().enumerate() {
            covers.push(Cover::new(graph, layer, own.open));
            countings.push(match own.need {
                Some(1..) if own.open.is_empty() => return None,
                _ if main == Some(layer) => Counting::InWays,
                None | Some(0) => Counting::Nowhere,
                Some(need) => {
                    shift += need.ilog2() + 1;
                    Counting::InState { shift: shift - need.ilog2() - 1, need }
                }
            });
        }
        let tight = main.filter(|main| need_of(main) == Some(covers[*main].len()));
        let order = order(graph, node, tight.map(|main| &covers[main]));

        let mut free: MergedState =
            (Some(shift as usize).filter(|&bits| bits <= 64)?..256).collect();
        let mut bit_of = vec![vec![MergedState::EMPTY; graph.shape.area()]; covers.len()];
        let mut left = Vec::from_iter(node.layers.iter().map(|layer| layer.open));
        let leaders: SquareSet = order.iter().copied().collect();
        let mut plan =
            Self { steps: Vec::new(), need: main.as_ref().and_then(need_of), bits: shift as usize };
        for (square, layer) in order.into_iter().flat_map(|s| pending.iter().map(move |&l| (s, l)))
        {
            if !left[layer].has(square) {
                continue;
            }
            let (own, twins, mut rivals) =
                (bit_of[layer][square], graph.twins(square), MergedState::EMPTY);
            (free, left[layer]) = (free | own, left[layer] - twins);
            for &other in &pending {
                for rival in graph.rivals(layer, square)[other] & left[other] & leaders {
                    if bit_of[other][rival].is_empty() {
                        let bit = free.next()?;
                        (bit_of[other][rival], plan.bits) =
                            (MergedState::only(bit), plan.bits.max(bit + 1));
                    }
                    rivals |= bit_of[other][rival];
                }
            }
            let cliques = covers[layer].cliques.iter();
            plan.steps.push(SweepStep {
                own,
                rivals,
                pieces: twins.len(),
                counting: countings[layer],
                cliques_so_far: cliques.clone().filter(|&&c| !(c - left[layer]).is_empty()).count(),
                cliques_left: cliques.filter(|&&c| !(c & left[layer]).is_empty()).count(),
            });
        }
        Some(plan)
    }
}

/// The first square of each set of twins, line by line across the shorter side. Where each clique
/// of a `tight` cover needs a piece, its squares go together, so that an empty one shows at once.
fn order(graph: &Graph, node: &SearchNode, tight: Option<&Cover>) -> Vec<usize> {
    let shape = graph.shape;
    let rank = |square: usize| match shape.width > shape.height {
        true => square % shape.width * shape.height + square / shape.width,
        false => square,
    };
    let first_of = |squares: SquareSet| squares.map(rank).min();
    let open = node.layers.iter().fold(SquareSet::EMPTY, |open, layer| open | layer.open);
    let mut order = Vec::from_iter(open.filter(|&s| first_of(graph.twins(s)) == Some(rank(s))));
    order.sort_by_cached_key(|&square| {
        let clique = tight.and_then(|cover| cover.cliques.iter().find(|clique| clique.has(square)));
        (clique.and_then(|&clique| first_of(clique)).unwrap_or(rank(square)), rank(square))
    });
    order
}
