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
#[cfg(test)]
mod tests;

pub(crate) use choice::Kernel;
pub use choice::Simd;

/// The operations that counting and listing need.
///
/// Call them inside [`enable`](Self::enable), from code marked `#[inline(always)]`. Elsewhere
/// they are still right, but each is a function call.
pub(crate) trait Vectors: Copy + Send + Sync + 'static {
    /// One register, read as 8-bit or 32-bit lanes according to the operation.
    type Vector: Copy;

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
    /// Interleaves bytes, within each 16: the first halves of `a` and `b`, then the second halves.
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Wrapping subtraction of words.
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Each word `<< 1`.
    fn shift_up(self, words: Self::Vector) -> Self::Vector;
    /// Each word `>> 1`.
    fn shift_down(self, words: Self::Vector) -> Self::Vector;
    /// The smaller of each two words.
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Bit i tells whether word i is not zero.
    fn nonzero(self, words: Self::Vector) -> u32;
    /// Moves the words whose bits are set in `keep` to the front. The rest is unspecified.
    fn compress(self, words: Self::Vector, keep: u32) -> Self::Vector;

    /// Reads a vector from the start of `lanes`. Panics if they are too few.
    #[inline(always)]
    fn load<T: Lane>(self, lanes: &[T]) -> Self::Vector {
        let lanes = &lanes[..size_of::<Self::Vector>() / size_of::<T>()];
        // SAFETY: `lanes` spans a vector, and both types are plain bits without padding.
        unsafe { lanes.as_ptr().cast::<Self::Vector>().read_unaligned() }
    }

    /// Writes a vector to the start of `lanes`. Panics if they are too few.
    #[inline(always)]
    fn store<T: Lane>(self, lanes: &mut [T], vector: Self::Vector) {
        let lanes = &mut lanes[..size_of::<Self::Vector>() / size_of::<T>()];
        // SAFETY: as in `load`.
        unsafe { lanes.as_mut_ptr().cast::<Self::Vector>().write_unaligned(vector) }
    }

    /// Transposes 16 rows of 16 bytes, in each 16 bytes of the vectors' width.
    #[inline(always)]
    fn transpose(self, rows: [Self::Vector; 16]) -> [Self::Vector; 16] {
        // Each round turns the eight bits of a byte's (row, column) address by one place.
        riffle(self, riffle(self, riffle(self, riffle(self, rows))))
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

/// An integer that vectors are loaded from. Any bits must make a valid value.
pub(crate) trait Lane: Copy {}

impl Lane for u8 {}
impl Lane for u16 {}
impl Lane for u32 {}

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

/// The number of ones in each value of four bits, for a byte shuffle to look up.
#[cfg(target_arch = "x86_64")]
const NIBBLE_ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
