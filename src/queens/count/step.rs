//! How a piece divides into steps, which threads can share.

use super::budget::Budget;
use super::pieces::{PieceId, Pieces, Set};

/// The terms of a piece that have one A, and the B's of one family.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub piece: PieceId,
    pub a: Set,
    pub family: &'a [Set],
}

/// The steps of a piece, which has at least one. Those of a family are neighbours, and the cheaper
/// come first.
pub fn steps<'a>(pieces: &'a Pieces, piece: PieceId, budget: &Budget) -> Vec<Step<'a>> {
    let (a_sets, b_sets) = pieces.rows(piece);
    let b_sets = &b_sets[..pieces.odd_sets_for(a_sets[a_sets.len() - 1], b_sets)];
    let (x, y) = pieces.columns(piece);
    let families = b_sets.chunks(budget.family_size(x.len() * y.len()));
    let all = families.flat_map(|family| a_sets.iter().map(move |&a| Step { piece, a, family }));
    all.filter(|step| pieces.odd_sets_for(step.a, step.family) > 0).collect()
}
