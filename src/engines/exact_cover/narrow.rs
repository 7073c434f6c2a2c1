//! The exact search on bit masks: [`ClashMasks`] holds the rules, and [`lanes`] does the work.

use super::lanes::{self, CHUNK, Lane, LaneChunk, TOP_PRICE};
use super::masks::ClashMasks;
use super::partial::PartialCover;
use super::pause::Event;
use super::weights::Weights;
use crate::base::simd::{Kernel, Vectors};
use crate::model::Square;

/// These limits keep the clash masks under 4 MB, and the time to build them under 10 ms.
pub const MAX_LINES: usize = 256;
pub const MAX_SQUARES: usize = 2048;
pub const MAX_LINE_LENGTH: usize = 63;

/// A search of the few squares that a partial cover leaves free, whatever the width of its lanes.
pub trait Narrow: Send {
    /// Searches until something happens or the fuel runs out.
    fn advance(&mut self, weights: &mut Weights, fuel: &mut isize) -> Event;

    /// The queens that it has added to the partial cover.
    fn queens(&self) -> Vec<Square>;

    /// The share of its tree that is still to be searched.
    fn remaining(&self) -> f64;

    /// Gives up its largest untried branch, as the queens that lead there.
    fn split(&mut self) -> Option<Vec<Square>>;
}

/// Starts a search. Every empty line must have a free square, and none more than `longest`.
pub fn new(cover: &PartialCover, longest: usize, weights: &Weights) -> Box<dyn Narrow> {
    cover.layout.simd.run(Start { cover, longest, weights })
}

struct Start<'a> {
    cover: &'a PartialCover,
    longest: usize,
    weights: &'a Weights,
}

impl Kernel for Start<'_> {
    type Output = Box<dyn Narrow>;

    fn run<V: Vectors>(self, vectors: V) -> Self::Output {
        let Self { cover, longest, weights } = self;
        match longest {
            ..16 => Box::new(Masks::<V, u16>::new(vectors, cover, weights)),
            16..32 => Box::new(Masks::<V, u32>::new(vectors, cover, weights)),
            _ => Box::new(Masks::<V, u64>::new(vectors, cover, weights)),
        }
    }
}

struct Masks<V, L> {
    vectors: V,
    clashes: ClashMasks<L>,
    /// For each depth, the lanes.
    free: Vec<LaneChunk<L>>,
    /// For each lane, what a free square costs: the inverse of the line's weight.
    prices: Vec<LaneChunk<i16>>,
    frames: Vec<Frame>,
    queens_needed: usize,
}

/// A line that the search has branched on.
struct Frame {
    lane: usize,
    untried: u64,
    /// The index of the square that it is trying.
    square: usize,
}

impl<V: Vectors, L: Lane> Masks<V, L> {
    fn new(vectors: V, cover: &PartialCover, weights: &Weights) -> Self {
        let clashes = ClashMasks::new(cover);
        let (width, queens_needed) = (clashes.all.len(), cover.empty_rows().count());
        let mut masks = Self {
            vectors,
            free: clashes.all.repeat(queens_needed),
            clashes,
            prices: vec![LaneChunk([1; CHUNK]); width],
            frames: Vec::with_capacity(queens_needed),
            queens_needed,
        };
        masks.set_prices(weights);
        let all = &masks.clashes.all;
        let lane = lanes::place(all, all, &mut masks.free[..width], &masks.prices);
        masks.branch(lane);
        masks
    }

    fn set_prices(&mut self, weights: &Weights) {
        let weights = || self.clashes.lines.iter().map(|&line| weights.of(line));
        let least = weights().fold(f32::MAX, f32::min);
        for (price, weight) in self.prices.iter_mut().flat_map(|chunk| &mut chunk.0).zip(weights())
        {
            *price = 1 + (f32::from(TOP_PRICE - 1) * least / weight) as i16;
        }
    }

    #[inline(always)]
    fn search(&mut self, weights: &mut Weights, fuel: &mut isize) -> Event {
        let width = self.prices.len();
        while *fuel > 0 {
            while self.frames.pop_if(|frame| frame.untried == 0).is_some() {}
            let Some(depth) = self.frames.len().checked_sub(1) else { return Event::Exhausted };
            let square = self.take_square(depth);
            self.frames[depth].square = square;
            *fuel -= (16 + width * L::BITS / 4) as isize;
            if depth + 1 == self.queens_needed {
                return Event::Solution;
            }
            let (before, after) = self.free[depth * width..][..2 * width].split_at_mut(width);
            let lane = lanes::place(before, self.clashes.spared(square), after, &self.prices);
            if !self.branch(lane) && weights.blame(self.clashes.lines[lane]) {
                self.set_prices(weights);
            }
        }
        Event::Paused
    }

    /// The free squares of a lane.
    fn bits(&self, depth: usize, lane: usize) -> u64 {
        self.free[depth * self.prices.len() + lane / CHUNK].0[lane % CHUNK].into() & !L::EMPTY_FLAG
    }

    /// Branches on a lane, unless it has no free square.
    fn branch(&mut self, lane: usize) -> bool {
        let untried = self.bits(self.frames.len(), lane);
        if untried != 0 {
            self.frames.push(Frame { lane, untried, square: 0 });
        }
        untried != 0
    }

    /// Takes the next untried square of a frame that has one.
    fn take_square(&mut self, depth: usize) -> usize {
        let frame = &mut self.frames[depth];
        let bit = frame.untried.trailing_zeros() as usize;
        frame.untried &= frame.untried - 1;
        self.clashes.member(frame.lane, bit)
    }
}

impl<V: Vectors, L: Lane> Narrow for Masks<V, L> {
    fn advance(&mut self, weights: &mut Weights, fuel: &mut isize) -> Event {
        self.vectors.enable(
            #[inline(always)]
            || self.search(weights, fuel),
        )
    }

    fn queens(&self) -> Vec<Square> {
        self.frames.iter().map(|frame| self.clashes.squares[frame.square]).collect()
    }

    fn remaining(&self) -> f64 {
        self.frames.iter().enumerate().rev().fold(0.0, |below, (depth, frame)| {
            let branches = self.bits(depth, frame.lane).count_ones();
            (below + f64::from(frame.untried.count_ones())) / f64::from(branches)
        })
    }

    fn split(&mut self) -> Option<Vec<Square>> {
        let depth = self.frames.iter().position(|frame| frame.untried != 0)?;
        let mut queens = self.queens();
        queens.truncate(depth);
        let square = self.take_square(depth);
        queens.push(self.clashes.squares[square]);
        Some(queens)
    }
}
