//! Backtracks on bitboards, kind by kind.
//!
//! ```text
//! count(open, need):
//!     for each open square, in reading order:
//!         close it, and add count(open − its rivals, need − 1)
//!         stop once fewer cliques than pieces are left
//! ```
//!
//! The very last piece is never placed: its squares are counted.

use num_bigint::BigUint;

use super::Fraction;
use super::shares::Shares;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Bits, Control, Stopped, with_words};
use crate::engines::pieces::graph::{Graph, Need, Packed, SearchNode};
use crate::engines::pieces::workers::Workers;
use crate::model::Error;

/// A count is cut into this many shares, to keep the threads busy and the progress bar moving.
const SHARES: usize = 200;
const STEPS_BETWEEN_CHECKS: u32 = 1 << 12;
/// From `BOUNDED_NEED` it pays to count cliques, and from `NARROWED_NEED` to follow forced pieces.
const BOUNDED_NEED: usize = 3;
const NARROWED_NEED: usize = 9;
/// From this need, it pays to renumber squares that fit one word.
const RENUMBERED_NEED: usize = 5;

pub fn count(graph: &Graph, node: &SearchNode, workers: &Workers) -> Result<BigUint, Error> {
    undivided(graph, node, workers)?.whole()
}

/// The count of the portion that `workers` has.
pub fn undivided(graph: &Graph, node: &SearchNode, workers: &Workers) -> Result<Fraction, Error> {
    with_words!(graph.shape.area(), [1, 2, 3, 4, 8], W => {
        SearchTables::<W>::new(graph, node).count(graph, node, workers)
    })
}

struct SearchTables<const W: usize> {
    order: Vec<usize>,
    packed: Packed<W>,
    /// For each square, itself and its twins, unless no square has any.
    twins: Option<Vec<Bits<W>>>,
    /// The squares without twins.
    single: Bits<W>,
}

impl<const W: usize> SearchTables<W> {
    fn new(graph: &Graph, start: &SearchNode) -> Self {
        let (order, squares) = (start.pending(graph), 0..graph.shape.area());
        let twins = || squares.clone().map(|square| graph.twins(square).narrowed()).collect();
        Self {
            packed: Packed::new(graph, start, &order),
            order,
            twins: graph.has_twins.then(twins),
            single: squares.filter(|&square| graph.twins(square).len() == 1).collect(),
        }
    }

    fn count(
        &self,
        graph: &Graph,
        start: &SearchNode,
        workers: &Workers,
    ) -> Result<Fraction, Error> {
        Shares::of(graph, start, SHARES).sum(workers, |share, workers| {
            let layers = self.order.iter().map(|&layer| share.layers[layer]);
            let search = BitboardSearch {
                tables: self,
                needs: layers.clone().map(|layer| layer.need).collect(),
                stack: layers.map(|layer| layer.open.narrowed()).collect(),
                control: &workers.control,
                steps: 0,
            };
            Ok(workers.simd.run(search)?.into())
        })
    }
}

struct BitboardSearch<'a, const W: usize> {
    tables: &'a SearchTables<W>,
    needs: Vec<Need>,
    /// For each piece placed, the open squares of its layer and of the later ones.
    stack: Vec<Bits<W>>,
    control: &'a Control,
    steps: u32,
}

/// No search could pass 128 bits in a lifetime.
type Counted = Result<u128, Stopped>;

/// The search uses no vectors, but a back end also brings the instruction that counts bits.
impl<const W: usize> Kernel for BitboardSearch<'_, W> {
    type Output = Counted;

    fn run<V: Vectors>(mut self, v: V) -> Counted {
        self.needs.first().copied().map_or(Ok(1), |need| self.any_layer(v, 0, need))
    }
}

impl<const W: usize> BitboardSearch<'_, W> {
    /// Counts from `layer` on, whose open squares and those of the later ones top the stack.
    #[inline(always)]
    fn any_layer<V: Vectors>(&mut self, v: V, mut layer: usize, mut need: Need) -> Counted {
        let last = self.needs.len() - 1;
        while need == Some(0) && layer < last {
            layer += 1;
            need = self.needs[layer];
        }
        match layer == last {
            true => self.last_layer(v, self.stack[self.stack.len() - 1], need),
            false => self.earlier_layer(v, layer, need),
        }
    }

    fn earlier_layer<V: Vectors>(&mut self, v: V, layer: usize, need: Need) -> Counted {
        v.enable(
            #[inline(always)]
            || {
                let (packed, top) = (&self.tables.packed, self.stack.len());
                let own = top - (packed.layers - layer);
                let mut count = match need {
                    None => self.any_layer(v, layer, Some(0))?,
                    Some(_) => 0,
                };
                let mut open = self.stack[own];
                while let Some((square, need)) = self.next_piece(layer, &mut open, need)? {
                    self.stack.push(open - packed.rivals(layer, layer)[square]);
                    let mut has_room = true;
                    for other in layer + 1..packed.layers {
                        let left =
                            self.stack[own + other - layer] - packed.rivals(layer, other)[square];
                        has_room &= left.len() >= self.needs[other].unwrap_or(0);
                        self.stack.push(left);
                    }
                    count += if has_room { self.any_layer(v, layer, need)? } else { 0 };
                    self.stack.truncate(top);
                }
                Ok(count)
            },
        )
    }

    #[inline(always)]
    fn last_layer<V: Vectors>(&mut self, v: V, open: Bits<W>, need: Need) -> Counted {
        match need {
            Some(0) => Ok(1),
            Some(1) => Ok((open & self.tables.single).len() as u128),
            Some(2) if self.tables.twins.is_none() => Ok(self.pairs(open) as u128),
            None if open.is_empty() => Ok(1),
            _ => self.several(v, open, need),
        }
    }

    fn several<V: Vectors>(&mut self, v: V, mut open: Bits<W>, need: Need) -> Counted {
        v.enable(
            #[inline(always)]
            || {
                let layer = self.needs.len() - 1;
                let is_deep = need.map_or(open.len() > 32, |need| need >= RENUMBERED_NEED);
                if W > 1 && is_deep && open.len() <= 64 && self.tables.twins.is_none() {
                    return self.in_one_word(v, open, need);
                }
                let rivals = self.tables.packed.rivals(layer, layer);
                let mut count = u128::from(need.is_none());
                while let Some((square, need)) = self.next_piece(layer, &mut open, need)? {
                    count += self.last_layer(v, open - rivals[square], need)?;
                }
                Ok(count)
            },
        )
    }

    /// Goes on with the few squares that are left as one word, where each step is cheaper.
    fn in_one_word<V: Vectors>(&self, v: V, open: Bits<W>, need: Need) -> Counted {
        let packed = self.tables.packed.in_one_word(self.needs.len() - 1, open);
        let all = (0..open.len()).collect();
        let tables = &SearchTables { order: Vec::new(), packed, twins: None, single: all };
        BitboardSearch {
            tables,
            needs: vec![need],
            stack: vec![all],
            control: self.control,
            steps: 0,
        }
        .run(v)
    }

    /// The pairs of open squares in the last layer that are no rivals.
    #[inline(always)]
    fn pairs(&self, mut open: Bits<W>) -> usize {
        let layer = self.needs.len() - 1;
        let (rivals, mut count) = (self.tables.packed.rivals(layer, layer), 0);
        for word in 0..W {
            while open.0[word] != 0 {
                let square = 64 * word + open.0[word].trailing_zeros() as usize;
                open.0[word] &= open.0[word] - 1;
                let later = open.0[word..].iter().zip(&rivals[square].0[word..]);
                count += later
                    .map(|(open, rivals)| (open & !rivals).count_ones() as usize)
                    .sum::<usize>();
            }
        }
        count
    }

    /// Takes the next square out of `open`, and gives it with the need that its piece leaves.
    #[inline(always)]
    fn next_piece(
        &mut self,
        layer: usize,
        open: &mut Bits<W>,
        need: Need,
    ) -> Result<Option<(usize, Need)>, Stopped> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.control.check()?;
        }
        loop {
            let packed = &self.tables.packed;
            match need {
                Some(need @ NARROWED_NEED..) => {
                    *open = packed.room(layer, *open, need).unwrap_or(Bits::EMPTY);
                }
                Some(need @ BOUNDED_NEED..) if !packed.has_room(layer, *open, need) => {
                    return Ok(None);
                }
                _ => {}
            }
            let Some(square) = open.first() else { return Ok(None) };
            let taken =
                self.tables.twins.as_ref().map_or(Bits::only(square), |twins| twins[square]);
            let pieces = if self.tables.twins.is_some() { taken.len() } else { 1 };
            *open -= taken;
            if need.is_none_or(|need| need >= pieces) {
                return Ok(Some((square, need.map(|need| need - pieces))));
            }
        }
    }
}
