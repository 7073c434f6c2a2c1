//! The vector layer: one trait, and one file for each instruction set.
//!
//! A back end is a value whose constructor returns `None` on an unsuitable CPU. Holding one
//! proves that its instructions may run, so the kernels above this layer are safe code. The
//! design follows the `memchr` and `pulp` crates.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod tables;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};

pub(crate) use choice::Kernel;
pub use choice::Simd;

/// Sixteen rows of sixteen numbers.
type Matrix<'a> = [&'a [u16; 16]; 16];

/// The operations that counting and listing need.
///
/// Call them inside [`enable`](Self::enable), from code marked `#[inline(always)]`. Elsewhere
/// they are still right, but each is a function call.
pub(crate) trait Vectors: Copy + Send + Sync + 'static {
    /// One register, read as 8-bit or 32-bit lanes according to the operation.
    type Vector: Pod;

    /// The size of a vector: 16, 32 or 64.
    const BYTES: usize;
    /// The 32-bit lanes in a vector.
    const WORDS: usize = Self::BYTES / 4;

    /// Runs `work`, compiled for this instruction set.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, word: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a & !b`
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Adds the number of ones in each byte of `bits` to that byte of `counts`, stopping at 255.
    fn add_ones(self, counts: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// Adds the ones in the low and in the high half of each byte of `bits` to separate counts. The
    /// counts start as zeros, and only [`ones_by_half`](Self::ones_by_half) can read them.
    #[inline(always)]
    fn add_ones_by_half(self, counts: [Self::Vector; 2], bits: Self::Vector) -> [Self::Vector; 2] {
        let low = self.splat(0x0f0f_0f0f);
        let halves = [self.and(bits, low), self.and_not(bits, low)];
        [self.add_ones(counts[0], halves[0]), self.add_ones(counts[1], halves[1])]
    }
    /// Reads the counts that `add_ones_by_half` made, low halves first. 255 may mean an overflow.
    #[inline(always)]
    fn ones_by_half(self, counts: [Self::Vector; 2]) -> [Self::Vector; 2] {
        counts
    }
    /// Interleaves bytes, within each 16: the first halves of `a` and `b`, then the second halves.
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Wrapping subtraction of words.
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Each word `<< places`, which are fewer than 32.
    fn shift_up(self, words: Self::Vector, places: u32) -> Self::Vector;
    /// Each word `>> places`, which are fewer than 32.
    fn shift_down(self, words: Self::Vector, places: u32) -> Self::Vector;
    /// For each word, which has one bit set, the place of that bit. Other words give anything.
    fn place_of(self, bits: Self::Vector) -> Self::Vector;
    /// The high half of `pattern << place`, for each of the `places` that is below 32.
    fn slide(self, pattern: u64, places: Self::Vector) -> Self::Vector;
    /// The smaller of each two words.
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Bit i tells whether word i is not zero.
    fn nonzero(self, words: Self::Vector) -> u32;
    /// Moves the words whose bits are set in `keep` to the front. The rest is unspecified.
    fn compress(self, words: Self::Vector, keep: u32) -> Self::Vector;

    /// A hint to bring `values[index]` into the second-level cache. Any index is allowed.
    #[inline(always)]
    fn prefetch<T>(self, _values: &[T], _index: usize) {}

    /// Reads a vector from the start of `lanes`. Panics if they are too few.
    #[inline(always)]
    fn load<T: Pod>(self, lanes: &[T]) -> Self::Vector {
        pod_read_unaligned(cast_slice(&lanes[..Self::BYTES / size_of::<T>()]))
    }

    /// Writes a vector to the start of `lanes`. Panics if they are too few.
    #[inline(always)]
    fn store<T: Pod>(self, lanes: &mut [T], vector: Self::Vector) {
        let lanes = &mut lanes[..Self::BYTES / size_of::<T>()];
        cast_slice_mut(lanes).copy_from_slice(bytes_of(&vector));
    }

    /// Transposes 16 rows of 16 bytes, in each 16 bytes of the vectors' width.
    #[inline(always)]
    fn transpose(self, rows: [Self::Vector; 16]) -> [Self::Vector; 16] {
        // Each round turns the eight bits of a byte's (row, column) address by one place.
        riffle(self, riffle(self, riffle(self, riffle(self, rows))))
    }

    /// Adds `ours[j][i] × theirs[i][j]` to `sums[i]`, and tells whether any factor is 65,535.
    #[inline(always)]
    fn add_products(self, [ours, theirs]: [Matrix; 2], sums: &mut [u64; 16]) -> bool {
        let mut highest = [0; 16];
        for (i, sum) in sums.iter_mut().enumerate() {
            for j in 0..16 {
                *sum += u64::from(ours[j][i]) * u64::from(theirs[i][j]);
                highest[j] = highest[j].max(ours[i][j]).max(theirs[i][j]);
            }
        }
        highest.contains(&u16::MAX)
    }
}

/// Zips each row with the one eight below. As a loop, this would go through memory.
#[inline(always)]
fn riffle<V: Vectors>(v: V, rows: [V::Vector; 16]) -> [V::Vector; 16] {
    let ([a, b], [c, d]) = (v.zip(rows[0], rows[8]), v.zip(rows[1], rows[9]));
    let ([e, f], [g, h]) = (v.zip(rows[2], rows[10]), v.zip(rows[3], rows[11]));
    let ([i, j], [k, l]) = (v.zip(rows[4], rows[12]), v.zip(rows[5], rows[13]));
    let ([m, n], [o, p]) = (v.zip(rows[6], rows[14]), v.zip(rows[7], rows[15]));
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]
}

/// Writes trait methods whose bodies are intrinsics of the back end's own instruction set.
#[allow(unused_macros, reason = "the portable back end alone has no use for it")]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` exists only on a CPU that has these instructions.
            unsafe { $body }
        }
    )*};
}
#[allow(unused_imports, reason = "as above")]
use intrinsics;
