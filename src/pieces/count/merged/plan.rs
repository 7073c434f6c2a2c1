//! The order in which a sweep takes the open squares, and what each does to a state.
//!
//! A square has a bit of the state from its first rival's turn until its own. The lowest bits count
//! the pieces of each layer with a fixed need, except the main one: the table counts those.

use crate::base::Bits;
use crate::pieces::model::{Cover, Graph, Position, Squares};

/// Room for the widest state.
pub type State = Bits<4>;

/// Where a layer's pieces are counted.
#[derive(Clone, Copy)]
pub enum Tally {
    Nowhere,
    Table,
    State { shift: u32, need: usize },
}

/// One open square of one layer, with its twins.
pub struct Step {
    /// Its own bit, if it has one.
    pub own: State,
    /// The bits of its later rivals.
    pub rivals: State,
    pub pieces: usize,
    pub tally: Tally,
    /// The cliques of its layer that have had a turn, with this one, and those that will have one.
    pub cliques_so_far: usize,
    pub cliques_left: usize,
}

impl Step {
    /// The bits of a state that it may change.
    pub fn touched(&self) -> State {
        let counter = match self.tally {
            Tally::State { shift, need } => {
                (shift as usize..=(shift + need.ilog2()) as usize).collect()
            }
            _ => State::EMPTY,
        };
        self.own | self.rivals | counter
    }
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// The need of the main layer, if there is one.
    pub need: Option<usize>,
    pub bits: usize,
}

impl Plan {
    /// `None` if a state would be too wide, or a layer has too few squares to take a turn.
    pub fn of(graph: &Graph, position: &Position) -> Option<Self> {
        let pending = position.pending(graph);
        let need_of = |&layer: &usize| position.layers[layer].need;
        let main =
            pending.iter().copied().max_by_key(need_of).filter(|main| need_of(main).is_some());
        let (mut tallies, mut covers, mut shift) = (Vec::new(), Vec::new(), 0);
        for (layer, own) in position.layers.iter().enumerate() {
            covers.push(Cover::new(graph, layer, own.open));
            tallies.push(match own.need {
                Some(1..) if own.open.is_empty() => return None,
                _ if main == Some(layer) => Tally::Table,
                None | Some(0) => Tally::Nowhere,
                Some(need) => {
                    shift += need.ilog2() + 1;
                    Tally::State { shift: shift - need.ilog2() - 1, need }
                }
            });
        }
        let tight = main.filter(|main| need_of(main) == Some(covers[*main].len()));
        let order = order(graph, position, tight.map(|main| &covers[main]));

        let mut free: State = (Some(shift as usize).filter(|&bits| bits <= 64)?..256).collect();
        let mut bit_of = vec![vec![State::EMPTY; graph.shape.area()]; covers.len()];
        let mut left = Vec::from_iter(position.layers.iter().map(|layer| layer.open));
        let leaders: Squares = order.iter().copied().collect();
        let mut plan =
            Self { steps: Vec::new(), need: main.as_ref().and_then(need_of), bits: shift as usize };
        for (square, layer) in order.into_iter().flat_map(|s| pending.iter().map(move |&l| (s, l)))
        {
            if !left[layer].has(square) {
                continue;
            }
            let (own, twins, mut rivals) =
                (bit_of[layer][square], graph.twins(square), State::EMPTY);
            (free, left[layer]) = (free | own, left[layer] - twins);
            for &other in &pending {
                for rival in graph.rivals(layer, square)[other] & left[other] & leaders {
                    if bit_of[other][rival].is_empty() {
                        let bit = free.next()?;
                        (bit_of[other][rival], plan.bits) =
                            (State::only(bit), plan.bits.max(bit + 1));
                    }
                    rivals = rivals | bit_of[other][rival];
                }
            }
            let cliques = covers[layer].cliques.iter();
            plan.steps.push(Step {
                own,
                rivals,
                pieces: twins.len(),
                tally: tallies[layer],
                cliques_so_far: cliques.clone().filter(|&&c| !(c - left[layer]).is_empty()).count(),
                cliques_left: cliques.filter(|&&c| !(c & left[layer]).is_empty()).count(),
            });
        }
        Some(plan)
    }
}

/// The first square of each set of twins, line by line across the shorter side. Where each clique
/// of a `tight` cover needs a piece, its squares go together, so that an empty one shows at once.
fn order(graph: &Graph, position: &Position, tight: Option<&Cover>) -> Vec<usize> {
    let shape = graph.shape;
    let rank = |square: usize| match shape.width > shape.height {
        true => square % shape.width * shape.height + square / shape.width,
        false => square,
    };
    let first_of = |squares: Squares| squares.map(rank).min();
    let open = position.layers.iter().fold(Squares::EMPTY, |open, layer| open | layer.open);
    let mut order = Vec::from_iter(open.filter(|&s| first_of(graph.twins(s)) == Some(rank(s))));
    order.sort_by_cached_key(|&square| {
        let clique = tight.and_then(|cover| cover.cliques.iter().find(|clique| clique.has(square)));
        (clique.and_then(|&clique| first_of(clique)).unwrap_or(rank(square)), rank(square))
    });
    order
}
