//! Fills the board greedily, and never takes a piece back.

use crate::base::Random;
use crate::engines::pieces::graph::Model;
use crate::model::{PlacedPiece, Shape};

const RANDOM_ORDERS: usize = 4;

/// A solution that a fill led to.
pub struct Filled {
    pub pieces: Vec<PlacedPiece>,
    /// The problem has at least so many solutions, since other spare pieces could have been lost.
    pub choices: u128,
}

/// The solutions that some orders of the squares lead to. It tries random orders, and then, if
/// `may_be_usual`, the fixed ones of `usual_orders` and `lattice`.
pub fn greedily(
    model: &Model,
    may_be_usual: bool,
    random: &mut Random,
) -> impl Iterator<Item = Filled> {
    let mut orders = Vec::from_iter((0..RANDOM_ORDERS).map(|_| shuffled(model, random)));
    orders.extend(usual_orders(model).into_iter().filter(|_| may_be_usual));
    let lattice = std::iter::once(model).filter(move |_| may_be_usual).filter_map(lattice);
    orders.into_iter().chain(lattice).filter_map(|order| fill(model, &order, random))
}

fn shuffled(model: &Model, random: &mut Random) -> Vec<usize> {
    let mut order = Vec::from_iter(0..model.graph.shape.area());
    random.shuffle(&mut order);
    order
}

/// Reading order, and each colour before the other.
fn usual_orders(model: &Model) -> [Vec<usize>; 3] {
    let shape = model.graph.shape;
    [None, Some(true), Some(false)].map(|light_first| {
        let mut order = Vec::from_iter(0..shape.area());
        order.sort_by_key(|&square| {
            light_first.is_some_and(|light| shape.is_light(square) != light)
        });
        order
    })
}

/// Evenly spaced squares on a line that winds round a torus, if they hold the only kind that is
/// left to place. The densest crowds of a torus are often such lattices, as those of kings are.
fn lattice(Model { graph, start }: &Model) -> Option<Vec<usize>> {
    let (Shape { height, width, is_torus: true }, &[layer]) =
        (graph.shape, &start.pending(graph)[..])
    else {
        return None;
    };
    let (open, need) = (start.layers[layer].open, start.layers[layer].need?);
    let holds = |points: usize, [down, right]: [usize; 2]| {
        let (mut open, mut squares) = (open, Vec::new());
        for point in 0..points {
            let square = point * down % points * height / points * width
                + point * right % points * width / points;
            if open.has(square) {
                squares.push(square);
                open -= graph.lone_rivals(layer, square) | graph.twins(square);
            } else if point + 1 - squares.len() > points - need {
                return None;
            }
        }
        Some(squares)
    };
    // A few more points than pieces may wind more evenly, or make up for blocked squares.
    (need..need + height.max(width)).find_map(|points| {
        (1..=points / 2)
            .flat_map(|turns| [[1, turns], [turns, 1]])
            .find_map(|turns| holds(points, turns))
    })
}

/// Puts each kind on the first open squares of `order`. The last takes all that it can, and then
/// loses its spare pieces by chance.
fn fill(Model { graph, start }: &Model, order: &[usize], random: &mut Random) -> Option<Filled> {
    let (mut node, mut pending) = (start.clone(), start.pending(graph));
    let mut filled = Filled { pieces: Vec::new(), choices: 1 };
    pending.sort_by_key(|&layer| start.layers[layer].need.is_none());
    for &layer in &pending {
        let need = start.layers[layer].need;
        if pending.last() == Some(&layer) {
            node.layers[layer].need = None;
        }
        let mut own = Vec::new();
        for &square in order {
            if let Some(next) = node.with(graph, layer, square) {
                node = next;
                own.push(PlacedPiece::new(graph.kinds[layer], graph.shape.square(square)));
            }
        }
        random.shuffle(&mut own);
        filled.pieces.extend(own.get(..need.unwrap_or(own.len()))?);
        filled.choices = need.map_or(1 << own.len().min(127), |need| binomial(own.len(), need));
    }
    Some(filled)
}

/// The ways to choose `some` of `all`, or a lower number if that is too large to hold.
fn binomial(all: usize, some: usize) -> u128 {
    let mut ways = 1_u128;
    for taken in 0..some.min(all - some) {
        let Some(product) = ways.checked_mul((all - taken) as u128) else { break };
        ways = product / (taken as u128 + 1);
    }
    ways
}
