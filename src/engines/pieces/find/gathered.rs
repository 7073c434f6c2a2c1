//! Proves that there are at least so many solutions, where fills find them and the walk does not.

use std::collections::HashSet;

use super::fill;
use crate::base::{Control, Random, Stopped, memory};
use crate::engines::pieces::graph::{Model, SquareMap, turns};
use crate::engines::pieces::list::UniqueFilter;
use crate::model::{PlacedPiece, Square};

const FILLS_IN_FIRST_ROUND: u64 = 16;
/// The most pieces in all the solutions that are kept.
const MOST_KEPT: usize = 1 << 22;

/// The different solutions that fills have led to, with their turned and slid images.
pub struct Gathered<'a> {
    model: &'a Model,
    unique: bool,
    random: Random,
    kept: HashSet<Vec<PlacedPiece>>,
    kept_pieces: usize,
}

impl<'a> Gathered<'a> {
    pub fn new(model: &'a Model, unique: bool) -> Self {
        Self { model, unique, random: Random::new(0), kept: HashSet::new(), kept_pieces: 0 }
    }

    /// Whether one fill has so many spare pieces that it proves `limit` solutions.
    pub fn has_choices(&mut self, limit: u128) -> bool {
        // A solution has at most eight images.
        let images = if self.unique { 8 } else { 1 };
        fill::greedily(self.model, true, &mut self.random).any(|it| it.choices / images >= limit)
    }

    /// Whether there are `limit` solutions, as far as a round of this `length` can tell.
    pub fn reach(&mut self, limit: u128, length: u64, control: &Control) -> Result<bool, Stopped> {
        let (Model { graph, start }, mut filter) =
            (self.model, UniqueFilter::new(self.model, self.unique));
        let (shape, turns) = (graph.shape, turns(graph, start, false));
        let is_bare =
            start.pending(graph).iter().all(|&it| start.layers[it].open.len() == shape.area());
        let slides = if shape.is_torus && is_bare { shape.area() } else { 1 };
        for _ in 0..FILLS_IN_FIRST_ROUND * length {
            let before = self.kept.len();
            for filled in fill::greedily(self.model, true, &mut self.random) {
                for (turn, slide) in
                    turns.iter().flat_map(|turn| (0..slides).map(move |it| (turn, it)))
                {
                    control.check().and_then(|()| memory::watch())?;
                    let image = image(self.model, &filled.pieces, turn, shape.square(slide));
                    if self.kept_pieces >= MOST_KEPT {
                        return Ok(false);
                    } else if filter.passes(&image) {
                        self.kept_pieces += image.len();
                        self.kept.insert(image);
                    }
                    if self.kept.len() as u128 >= limit {
                        return Ok(true);
                    }
                }
            }
            if self.kept.len() == before {
                break;
            }
        }
        Ok(false)
    }
}

/// The `pieces` in order, once they are turned and then slid so that the first square is `slide`.
fn image(
    model: &Model,
    pieces: &[PlacedPiece],
    turn: &SquareMap,
    slide: Square,
) -> Vec<PlacedPiece> {
    let shape = model.graph.shape;
    let mut image = Vec::from_iter(pieces.iter().map(|piece| {
        let Square { row, column } = shape.square(turn.of(shape.index(piece.square())));
        let slid =
            Square::new((row + slide.row) % shape.height, (column + slide.column) % shape.width);
        PlacedPiece::new(piece.kind, slid)
    }));
    image.sort_unstable();
    image
}
