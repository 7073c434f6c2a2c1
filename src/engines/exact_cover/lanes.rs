//! The free squares of every line as bit masks, and the one step that the search repeats.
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
//! of the board. The loops have no branches, and the compiler turns them into vector code.

use std::array::from_fn;
use std::ops::BitAnd;

/// The lanes that are handled together: 16-bit ones fill the widest vector.
pub const CHUNK: usize = 32;
/// The highest price of a square. The cost of 63 squares must fit 15 bits.
pub const TOP_PRICE: i16 = 500;

pub trait Lane: Copy + Send + BitAnd<Output = Self> + Into<u64> + 'static {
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

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct LaneChunk<T>(pub [T; CHUNK]);

/// Packs masks into chunks, and fills the last one up with lines that need no queen.
pub fn chunks<L: Lane>(masks: &[u64]) -> impl Iterator<Item = LaneChunk<L>> {
    let chunk = |masks: &[u64]| LaneChunk(from_fn(|i| L::truncate(*masks.get(i).unwrap_or(&0))));
    masks.chunks(CHUNK).map(chunk)
}

/// Places a queen, and returns the lane to branch on next: one with no free square, else one
/// with a single square, else any. Among those, it takes the one whose squares cost least.
#[inline(always)]
pub fn place<L: Lane>(
    before: &[LaneChunk<L>],
    spared: &[LaneChunk<L>],
    after: &mut [LaneChunk<L>],
    prices: &[LaneChunk<i16>],
) -> usize {
    // The cost stands above the lane's number, so one minimum finds both.
    let mut least = [i32::MAX; CHUNK];
    let chunks = before.iter().zip(spared).zip(after).zip(prices);
    for (chunk, (((before, spared), after), prices)) in chunks.enumerate() {
        let lanes = from_fn(|i| before.0[i] & spared.0[i]);
        *after = LaneChunk(lanes);
        for i in 0..CHUNK {
            let key = i32::from(cost(lanes[i], prices.0[i])) << 16 | (chunk * CHUNK + i) as i32;
            least[i] = least[i].min(key);
        }
    }
    (least.into_iter().fold(i32::MAX, i32::min) & 0xffff) as usize
}

#[inline(always)]
fn cost<L: Lane>(lane: L, price: i16) -> i16 {
    // A line that has its queen has lost its top bit too. It counts -1, which the mask turns
    // into more than any other cost.
    let squares = lane.into().count_ones() as i16 - 1;
    let cost = squares.wrapping_mul(price);
    (if squares > 1 { cost.wrapping_add(TOP_PRICE) } else { cost }) & i16::MAX
}
