//! Backtracks square by square in reading order, and can pause anywhere.

use std::sync::Arc;

use crate::base::{Bits, with_words};
use crate::engines::pieces::graph::{Model, Packed};
use crate::model::PlacedPiece;

/// The steps between two pauses, at which the caller may look at the clock.
const STRIDE: u64 = 1 << 14;
/// From this need, it pays to follow forced pieces.
const NARROWED_NEED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Solution,
    /// The walk has taken `STRIDE` steps since its last pause.
    Pause,
    End,
}

/// A walk on a board of any size.
pub struct Walk(Box<dyn AnyWalk>);

impl Walk {
    pub fn new(model: &Model) -> Self {
        with_words!(model.graph.shape.area(), [1, 2, 3, 4, 8], W => Self(Box::new(Walker::<W>::new(model))))
    }

    /// Goes on to the next solution. It pauses now and then.
    pub fn advance(&mut self) -> Stop {
        self.0.advance()
    }

    /// The pieces that it has placed, in order.
    pub fn pieces(&self) -> &[PlacedPiece] {
        self.0.pieces()
    }

    /// Walks that together find what this one would, in the same order. Each starts with `depth`
    /// pieces placed, or is a single solution that has fewer.
    pub fn branches(mut self, depth: usize) -> impl Iterator<Item = Self> + Send {
        std::iter::from_fn(move || self.0.branch(depth).map(Self))
    }
}

trait AnyWalk: Send {
    fn advance(&mut self) -> Stop;
    fn pieces(&self) -> &[PlacedPiece];
    fn branch(&mut self, depth: usize) -> Option<Box<dyn AnyWalk>>;
}

struct WalkTables<const W: usize> {
    packed: Packed<W>,
    /// The piece for each square and layer.
    pieces: Vec<PlacedPiece>,
}

/// One layer at one depth.
#[derive(Clone, Copy)]
struct Choices<const W: usize> {
    /// The squares that are yet to be tried.
    open: Bits<W>,
    need: usize,
    takes_any: bool,
}

#[derive(Clone)]
struct Walker<const W: usize> {
    tables: Arc<WalkTables<W>>,
    /// The layers at each depth.
    stack: Vec<Choices<W>>,
    pieces: Vec<PlacedPiece>,
    /// The walk ends when it would take back one of the first `floor` pieces.
    floor: usize,
    is_new: bool,
    steps: u64,
}

impl<const W: usize> Walker<W> {
    fn new(Model { graph, start }: &Model) -> Self {
        let (shape, layers) = (graph.shape, Vec::from_iter(0..graph.kinds.len()));
        let on = |square| {
            graph.kinds.iter().map(move |&kind| PlacedPiece::new(kind, shape.square(square)))
        };
        let pieces = (0..shape.area()).flat_map(on).collect();
        let tables = Arc::new(WalkTables { packed: Packed::new(graph, start, &layers), pieces });
        let here = start.layers.iter().map(|layer| Choices {
            open: layer.open.narrowed(),
            need: layer.need.unwrap_or(0),
            takes_any: layer.need.is_none(),
        });
        Self { tables, stack: here.collect(), pieces: Vec::new(), floor: 0, is_new: true, steps: 0 }
    }

    fn top(&self) -> usize {
        self.stack.len() - self.tables.packed.layers
    }

    fn is_solution(&self) -> bool {
        self.stack[self.top()..].iter().all(|choices| choices.need == 0)
    }

    /// Tries the next piece, or takes one back. `None` at the end, and true if it placed one.
    #[inline(always)]
    fn step(&mut self) -> Option<bool> {
        let (top, WalkTables { packed, pieces }) = (self.top(), &*self.tables);
        let here = &mut self.stack[top..];
        let Some(square) = here.iter().fold(Bits::EMPTY, |all, choices| all | choices.open).first()
        else {
            return self.take_back();
        };
        let layer = here.iter().position(|choices| choices.open.has(square))?;
        here[layer].open -= Bits::only(square);
        let mut lives = true;
        for other in 0..packed.layers {
            let mut choices = self.stack[top + other];
            choices.need = choices.need.saturating_sub(usize::from(other == layer));
            let open = choices.open - packed.rivals(layer, other)[square];
            match room(packed, other, Choices { open, ..choices }) {
                Some(open) => self.stack.push(Choices { open, ..choices }),
                None => {
                    lives = false;
                    break;
                }
            }
        }
        // Without this square, the layer may have no room for other choices.
        let after = self.stack[top + layer];
        if !packed.has_stand_in(layer, after.open, square) && room(packed, layer, after).is_none() {
            self.stack[top..][..packed.layers]
                .iter_mut()
                .for_each(|choices| choices.open = Bits::EMPTY);
        }
        match lives {
            true => self.pieces.push(pieces[square * packed.layers + layer]),
            false => self.stack.truncate(top + packed.layers),
        }
        Some(lives)
    }

    fn take_back(&mut self) -> Option<bool> {
        (self.pieces.len() > self.floor).then(|| {
            self.pieces.pop();
            self.stack.truncate(self.top());
            false
        })
    }
}

/// The squares that stay open in a layer, unless they cannot meet its need.
#[inline(always)]
fn room<const W: usize>(packed: &Packed<W>, layer: usize, choices: Choices<W>) -> Option<Bits<W>> {
    match choices.need {
        0 => Some(if choices.takes_any { choices.open } else { Bits::EMPTY }),
        NARROWED_NEED.. => packed.room(layer, choices.open, choices.need),
        need => packed.has_room(layer, choices.open, need).then_some(choices.open),
    }
}

impl<const W: usize> AnyWalk for Walker<W> {
    fn advance(&mut self) -> Stop {
        let mut is_new = std::mem::take(&mut self.is_new);
        while !(is_new && self.is_solution()) {
            if self.steps >= STRIDE {
                self.steps = 0;
                return Stop::Pause;
            }
            self.steps += 1;
            let Some(has_placed) = self.step() else { return Stop::End };
            is_new = has_placed;
        }
        Stop::Solution
    }

    fn pieces(&self) -> &[PlacedPiece] {
        &self.pieces
    }

    fn branch(&mut self, depth: usize) -> Option<Box<dyn AnyWalk>> {
        let mut is_new = std::mem::take(&mut self.is_new);
        while !(is_new && (self.pieces.len() == depth || self.is_solution())) {
            is_new = self.step()?;
        }
        let (top, floor) = (self.top(), self.pieces.len());
        let mut branch = Self { floor, is_new: true, ..self.clone() };
        // A solution on the way is a branch of its own, with nothing below it.
        let handed_over = if floor == depth { &mut self.stack } else { &mut branch.stack };
        handed_over[top..].iter_mut().for_each(|choices| choices.open = Bits::EMPTY);
        Some(Box::new(branch))
    }
}
