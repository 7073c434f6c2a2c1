//! Fills the board greedily, and never takes a piece back.

use crate::base::Random;
use crate::engines::pieces::graph::Model;
use crate::model::PlacedPiece;

const RANDOM_ORDERS: usize = 4;

/// The pieces of a solution, if some order of the squares leads to one. It tries random orders, and
/// then the fixed ones of `usual_orders` if `may_be_usual`.
pub fn greedily(
    model: &Model,
    may_be_usual: bool,
    random: &mut Random,
) -> Option<Vec<PlacedPiece>> {
    let mut orders = Vec::from_iter((0..RANDOM_ORDERS).map(|_| shuffled(model, random)));
    orders.extend(usual_orders(model).into_iter().filter(|_| may_be_usual));
    orders.iter().find_map(|order| fill(model, order, random))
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

/// Puts each kind on the first open squares of `order`. The last takes all that it can, and then
/// loses its spare pieces by chance.
fn fill(
    Model { graph, start }: &Model,
    order: &[usize],
    random: &mut Random,
) -> Option<Vec<PlacedPiece>> {
    let (mut node, mut pieces, mut pending) = (start.clone(), Vec::new(), start.pending(graph));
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
        pieces.extend(own.get(..need.unwrap_or(own.len()))?);
    }
    Some(pieces)
}
