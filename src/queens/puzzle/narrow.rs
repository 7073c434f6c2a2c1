//! The exact search on bit masks.
//!
//! Each empty line gets a lane: an integer with a bit for each of its free squares, and a top
//! bit that stays set until the line has its queen.
//!
//! ```text
//!             row 0      row 1      column 0   column 1
//! free        1000 0111  1001 1111  1000 0011  1000 1111  ...
//! spared      0000 0000  1001 0110  1000 0010  0000 0000  ...   by a queen in row 0, column 1
//! ```
//!
//! Only free squares get bits, so the lanes of most puzzles are 16 bits wide, whatever the size
//! of the board. A table holds what each queen spares, so placing one is a single AND over all
//! lanes. That, and finding the tightest line, are loops without branches, which the compiler
//! turns into vector code. The rules appear only in the table.

use std::ops::BitAnd;

use super::position::Position;
use super::search::Event;
use super::weights::Weights;
use crate::queens::Square;
use crate::queens::random::Random;

/// These keep the table under 4 MB, and the time to build it under 10 ms.
pub const MAX_LINES: usize = 256;
pub const MAX_SQUARES: usize = 2048;
pub const MAX_LINE_LENGTH: usize = 63;

/// Lanes are padded to a multiple of this, so that vector loops have no tail.
const BLOCK: usize = 16;
/// The price of a square in the line of least weight. A line's price must fit 15 bits.
const TOP_PRICE: f32 = 500.0;

/// A search of the few squares that a position leaves free, whatever the width of its lanes.
pub trait Narrow: Send {
    /// Searches until something happens or the fuel runs out.
    fn advance(&mut self, weights: &mut Weights, fuel: &mut isize) -> Event;

    /// The queens that it has added to the position.
    fn queens(&self) -> Vec<Square>;

    /// The share of its tree that is still to be searched.
    fn remaining(&self) -> f64;

    /// Gives up its largest untried branch, as the queens that lead there.
    fn split(&mut self) -> Option<Vec<Square>>;
}

/// `longest` is the most free squares in a line. Every empty line must have one.
pub fn new(position: &Position, longest: usize, weights: &Weights) -> Box<dyn Narrow> {
    match longest {
        ..16 => Box::new(Masks::<u16>::new(position, weights)),
        16..32 => Box::new(Masks::<u32>::new(position, weights)),
        _ => Box::new(Masks::<u64>::new(position, weights)),
    }
}

trait Lane: Copy + Send + BitAnd<Output = Self> + Into<u64> {
    const BITS: usize = 8 * size_of::<Self>();
    const EMPTY_FLAG: u64 = 1 << (Self::BITS - 1);

    fn truncate(bits: u64) -> Self;
}

impl Lane for u16 {
    fn truncate(bits: u64) -> Self {
        bits as Self
    }
}

impl Lane for u32 {
    fn truncate(bits: u64) -> Self {
        bits as Self
    }
}

impl Lane for u64 {
    fn truncate(bits: u64) -> Self {
        bits
    }
}

struct Masks<L> {
    /// The line of each lane.
    lines: Vec<usize>,
    squares: Vec<Square>,
    /// For each bit of each lane, the index of its square.
    members: Vec<u16>,
    /// For each square, the lanes with the bits that a queen there spares.
    spared: Vec<L>,
    /// For each depth, the lanes.
    free: Vec<L>,
    /// For each lane, what a free square costs: the inverse of the line's weight.
    prices: Vec<u16>,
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

impl<L: Lane> Masks<L> {
    fn new(position: &Position, weights: &Weights) -> Self {
        let layout = &position.layout;
        let lines: Vec<usize> = position.empty_lines().collect();
        let width = lines.len().next_multiple_of(BLOCK);
        let mut squares: Vec<Square> =
            position.empty_rows().flat_map(|row| position.free_squares(row)).collect();
        Random::new(layout.seed).shuffle(&mut squares);

        // A seat is a square's lane and bit in one of its lines.
        let mut members = vec![0; width * L::BITS];
        let mut lengths = vec![0; lines.len()];
        let mut seats = Vec::new();
        for (index, &square) in squares.iter().enumerate() {
            for lane in layout.lines(square).map(|line| lines.partition_point(|&l| l < line)) {
                members[lane * L::BITS + lengths[lane]] = index as u16;
                seats.push((lane, 1_u64 << lengths[lane]));
                lengths[lane] += 1;
            }
        }
        let seats: Vec<_> = seats.chunks(seats.len() / squares.len()).collect();
        let mut all: Vec<u64> = lengths.iter().map(|n| L::EMPTY_FLAG | ((1 << n) - 1)).collect();
        all.resize(width, 0);

        let mut spared = Vec::with_capacity(squares.len() * width);
        for (&queen, own_seats) in squares.iter().zip(&seats) {
            let mut lanes = all.clone();
            for (&square, seats) in squares.iter().zip(&seats) {
                if layout.problem.conflict(queen, square).is_some() {
                    seats.iter().for_each(|&(lane, bit)| lanes[lane] &= !bit);
                }
            }
            own_seats.iter().for_each(|&(lane, _)| lanes[lane] = 0);
            spared.extend(lanes.into_iter().map(L::truncate));
        }

        let queens_needed = position.empty_rows().count();
        let free = all.repeat(queens_needed).into_iter().map(L::truncate).collect();
        let (prices, frames) = (vec![1; width], Vec::with_capacity(queens_needed));
        let mut masks =
            Self { lines, squares, members, spared, free, prices, frames, queens_needed };
        masks.set_prices(weights);
        masks.branch(tightest(&masks.free[..width], &masks.prices));
        masks
    }

    fn set_prices(&mut self, weights: &Weights) {
        let least = self.lines.iter().map(|&line| weights.of(line)).fold(f32::MAX, f32::min);
        for (price, &line) in self.prices.iter_mut().zip(&self.lines) {
            *price = 1 + (TOP_PRICE * least / weights.of(line)) as u16;
        }
    }

    /// The free squares of a lane.
    fn bits(&self, depth: usize, lane: usize) -> u64 {
        self.free[depth * self.prices.len() + lane].into() & !L::EMPTY_FLAG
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
        self.members[frame.lane * L::BITS + bit].into()
    }
}

/// The lane to branch on: one with no free square, else one with a single square, else the
/// cheapest.
fn tightest<L: Lane>(lanes: &[L], prices: &[u16]) -> usize {
    let mut costs = [0; MAX_LINES];
    let costs = &mut costs[..lanes.len()];
    let mut least = i16::MAX;
    for ((cost, &lane), &price) in costs.iter_mut().zip(lanes).zip(prices) {
        // A line that has its queen has lost its top bit too, so it counts -1.
        let squares = lane.into().count_ones() as i16 - 1;
        *cost = if squares > 1 { squares.wrapping_mul(price as i16) } else { squares & i16::MAX };
        least = least.min(*cost);
    }
    let index_if_least = |(&cost, index)| if cost == least { index } else { i16::MAX };
    costs.iter().zip(0..lanes.len() as i16).map(index_if_least).fold(i16::MAX, i16::min) as usize
}

impl<L: Lane> Narrow for Masks<L> {
    fn advance(&mut self, weights: &mut Weights, fuel: &mut isize) -> Event {
        let width = self.prices.len();
        while *fuel > 0 {
            while self.frames.pop_if(|frame| frame.untried == 0).is_some() {}
            let Some(depth) = self.frames.len().checked_sub(1) else { return Event::Exhausted };
            let square = self.take_square(depth);
            self.frames[depth].square = square;
            *fuel -= (16 + width * L::BITS / 64) as isize;
            if depth + 1 == self.queens_needed {
                return Event::Solution;
            }
            let (before, after) = self.free[depth * width..][..2 * width].split_at_mut(width);
            let spared = &self.spared[square * width..][..width];
            for ((after, &before), &spared) in after.iter_mut().zip(&*before).zip(spared) {
                *after = before & spared;
            }
            let lane = tightest(after, &self.prices);
            if !self.branch(lane) && weights.blame(self.lines[lane]) {
                self.set_prices(weights);
            }
        }
        Event::Paused
    }

    fn queens(&self) -> Vec<Square> {
        self.frames.iter().map(|frame| self.squares[frame.square]).collect()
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
        queens.push(self.squares[square]);
        Some(queens)
    }
}
