//! All that a search reads, in as few words as the board needs.

use super::{Cover, Graph, SearchNode};
use crate::base::Bits;

/// Some layers of a graph, numbered anew.
pub struct Packed<const W: usize> {
    pub layers: usize,
    area: usize,
    /// The rivals of each square, indexed by its layer, the rivals' layer and the square.
    rivals: Vec<Bits<W>>,
    /// By layer and square, its clique.
    cliques: Vec<Bits<W>>,
}

impl<const W: usize> Packed<W> {
    /// Packs these `layers` for searches from `start`, or from any node that follows it.
    pub fn new(graph: &Graph, start: &SearchNode, layers: &[usize]) -> Self {
        let area = graph.shape.area();
        let (mut rivals, mut cliques) = (Vec::new(), vec![Bits::EMPTY; layers.len() * area]);
        for (place, &layer) in layers.iter().enumerate() {
            for &other in layers {
                rivals
                    .extend((0..area).map(|square| graph.rivals(layer, square)[other].narrowed()));
            }
            for clique in Cover::new(graph, layer, start.layers[layer].open).cliques {
                clique.for_each(|square| cliques[place * area + square] = clique.narrowed());
            }
        }
        Self { layers: layers.len(), area, rivals, cliques }
    }

    /// Only the `open` squares of one layer, numbered anew. There must be at most 64.
    pub fn in_one_word(&self, layer: usize, open: Bits<W>) -> Packed<1> {
        let mut numbers = [[0_u8; 64]; W];
        open.zip(0..).for_each(|(square, number)| numbers[square / 64][square % 64] = number);
        let renumbered = |sets: &[Bits<W>]| {
            let own =
                |square: usize| (sets[square] & open).map(|s| usize::from(numbers[s / 64][s % 64]));
            open.map(|square| own(square).collect()).collect()
        };
        let (rivals, cliques) = (self.rivals(layer, layer), &self.cliques[layer * self.area..]);
        Packed {
            layers: 1,
            area: open.len(),
            rivals: renumbered(rivals),
            cliques: renumbered(cliques),
        }
    }

    /// For each square of `layer`, its rivals in `other`.
    #[inline(always)]
    pub fn rivals(&self, layer: usize, other: usize) -> &[Bits<W>] {
        &self.rivals[(layer * self.layers + other) * self.area..][..self.area]
    }

    /// Whether the clique of `square` has an open square. If so, closing `square` costs no room.
    #[inline(always)]
    pub fn has_stand_in(&self, layer: usize, open: Bits<W>, square: usize) -> bool {
        !(open & self.cliques[layer * self.area + square]).is_empty()
    }

    /// Whether as many cliques have an open square as there are pieces to place.
    #[inline(always)]
    pub fn has_room(&self, layer: usize, mut open: Bits<W>, need: usize) -> bool {
        let cliques = &self.cliques[layer * self.area..][..self.area];
        (0..need).all(|_| open.first().inspect(|&first| open -= cliques[first]).is_some())
    }

    /// The squares that stay open, or `None` if fewer than `need` cliques have one. If no clique
    /// can stay empty, one with a single open square has its piece there, which closes its rivals.
    #[inline(always)]
    pub fn room(&self, layer: usize, mut open: Bits<W>, need: usize) -> Option<Bits<W>> {
        let cliques = &self.cliques[layer * self.area..][..self.area];
        loop {
            let (mut rest, mut closed) = (open, Bits::EMPTY);
            for _ in 0..need {
                let first = rest.first()?;
                if rest & cliques[first] == Bits::only(first) {
                    closed |= self.rivals(layer, layer)[first];
                }
                rest -= cliques[first];
            }
            if !rest.is_empty() || (open & closed).is_empty() {
                return Some(open);
            }
            open -= closed;
        }
    }
}
