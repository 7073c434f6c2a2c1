//! Lists solutions in order: by the pieces that are placed, compared in reading order and then by
//! kind. With one piece a row, that is the order of the columns from the top row down.

mod walk;

use std::ops::ControlFlow;

use super::graph::{Model, SquareMap, turns};
use super::workers::Workers;
use crate::base::Stopped;
use crate::base::relay::{self, Sender};
use crate::model::{PlacedPiece, Shape};

pub use walk::{Stop, Walk};

/// The pieces that are placed before the work is shared out.
const SHARED_DEPTH: usize = 2;
const CHUNK_BYTES: usize = 1 << 16;

/// Passes only the first solution of each set that turn or mirror into each other, or else all.
#[derive(Clone)]
pub struct UniqueFilter {
    shape: Shape,
    turns: Vec<SquareMap>,
    image: Vec<PlacedPiece>,
}

impl UniqueFilter {
    pub fn new(Model { graph, start }: &Model, unique: bool) -> Self {
        let turns = if unique { turns(graph, start, false).split_off(1) } else { Vec::new() };
        Self { shape: graph.shape, turns, image: Vec::new() }
    }

    pub fn passes(&mut self, pieces: &[PlacedPiece]) -> bool {
        let Self { shape, turns, image } = self;
        turns.iter().all(|turn| {
            let turned = |piece: &PlacedPiece| shape.square(turn.of(shape.index(piece.square())));
            image.clear();
            image.extend(pieces.iter().map(|piece| PlacedPiece::new(piece.kind, turned(piece))));
            image.sort_unstable();
            pieces <= image.as_slice()
        })
    }
}

/// Some solutions as text.
#[derive(Default)]
pub struct Chunk {
    pub text: Vec<u8>,
    /// Where each solution ends in `text`.
    pub ends: Vec<usize>,
}

/// Finds solutions and has `encode` write their placed pieces on all threads, and hands the text to
/// `take` in order. The control of `workers` must be the job's own.
pub fn in_order(
    model: &Model,
    unique: bool,
    workers: &Workers,
    encode: impl Fn(&[PlacedPiece], &mut Vec<u8>) + Sync,
    mut take: impl FnMut(Chunk) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let (top, filter) = (Walk::new(model), UniqueFilter::new(model, unique));
    let work = |filter: &mut UniqueFilter, mut walk: Walk, send: Sender<Chunk>| {
        let mut chunk = Chunk::default();
        loop {
            let stop = walk.advance();
            if stop == Stop::Solution && filter.passes(walk.pieces()) {
                encode(walk.pieces(), &mut chunk.text);
                chunk.ends.push(chunk.text.len());
            }
            if stop != Stop::Solution || chunk.text.len() >= CHUNK_BYTES {
                workers.control.check()?;
                if !chunk.ends.is_empty() {
                    send(std::mem::take(&mut chunk))?;
                }
            }
            if stop == Stop::End {
                return Ok(());
            }
        }
    };
    // Once the taker has had enough, workers that find nothing must stop too.
    let take = |chunk| take(chunk).map_break(|()| workers.control.cancel());
    relay::in_order(workers.threads, top.branches(SHARED_DEPTH), || filter.clone(), work, take)
}
