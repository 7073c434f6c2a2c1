//! The free squares of a partial cover as [lanes], and what a queen on each would leave of them.

use super::lanes::{self, Lane, LaneChunk};
use super::partial::PartialCover;
use crate::base::Random;
use crate::model::Square;

pub struct ClashMasks<L> {
    /// The line of each lane.
    pub lines: Vec<usize>,
    /// The free squares, shuffled by the seed. Each lane has them in this order too.
    pub squares: Vec<Square>,
    /// The lanes before any queen is placed.
    pub all: Vec<LaneChunk<L>>,
    /// For each bit of each lane, the index of its square.
    members: Vec<u16>,
    /// For each square, the lanes with the bits that a queen there spares.
    spared: Vec<LaneChunk<L>>,
}

impl<L: Lane> ClashMasks<L> {
    pub fn new(cover: &PartialCover) -> Self {
        let layout = &cover.layout;
        let lines: Vec<usize> = cover.empty_lines().collect();
        let mut squares: Vec<Square> =
            cover.empty_rows().flat_map(|row| cover.free_squares(row)).collect();
        Random::new(layout.seed).shuffle(&mut squares);

        // A seat is a square's lane and bit in one of its lines.
        let mut members = vec![0; lines.len() * L::BITS];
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
        let all: Vec<u64> = lengths.iter().map(|n| L::EMPTY_FLAG | ((1 << n) - 1)).collect();

        let mut spared = Vec::new();
        let grouped = Vec::from_iter(squares.iter().map(|&square| (square, layout.groups(square))));
        for (&queen, own_seats) in grouped.iter().zip(&seats) {
            let mut masks = all.clone();
            for (&square, seats) in grouped.iter().zip(&seats) {
                if layout.clash(queen, square) {
                    seats.iter().for_each(|&(lane, bit)| masks[lane] &= !bit);
                }
            }
            own_seats.iter().for_each(|&(lane, _)| masks[lane] = 0);
            spared.extend(lanes::chunks(&masks));
        }
        Self { lines, squares, all: lanes::chunks(&all).collect(), members, spared }
    }

    /// The index of the square that a bit stands for.
    pub fn member(&self, lane: usize, bit: usize) -> usize {
        self.members[lane * L::BITS + bit].into()
    }

    pub fn spared(&self, square: usize) -> &[LaneChunk<L>] {
        &self.spared[square * self.all.len()..][..self.all.len()]
    }
}
