//! WebAssembly's simd128: 16 bytes. A module that holds these instructions loads only where they
//! run, so they are chosen when it is built, and are all safe.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::tables::{CHOSEN_BYTES, NIBBLE_ONES};
use super::{Matrix, Vectors};

#[derive(Clone, Copy)]
pub struct Simd128;

impl Vectors for Simd128 {
    type Vector = v128;
    const BYTES: usize = 16;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u32) -> v128 {
        u32x4_splat(word)
    }

    #[inline(always)]
    fn and(self, a: v128, b: v128) -> v128 {
        v128_and(a, b)
    }

    #[inline(always)]
    fn or(self, a: v128, b: v128) -> v128 {
        v128_or(a, b)
    }

    #[inline(always)]
    fn and_not(self, a: v128, b: v128) -> v128 {
        v128_andnot(a, b)
    }

    #[inline(always)]
    fn add_ones(self, counts: v128, bits: v128) -> v128 {
        u8x16_add_sat(counts, u8x16_popcnt(bits))
    }

    #[inline(always)]
    fn add_ones_by_half(self, counts: [v128; 2], bits: v128) -> [v128; 2] {
        let ones = |half| u8x16_swizzle(cast(NIBBLE_ONES), v128_and(half, u8x16_splat(0x0f)));
        [u8x16_add_sat(counts[0], ones(bits)), u8x16_add_sat(counts[1], ones(u16x8_shr(bits, 4)))]
    }

    #[inline(always)]
    fn zip(self, a: v128, b: v128) -> [v128; 2] {
        [
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        ]
    }

    #[inline(always)]
    fn sub(self, a: v128, b: v128) -> v128 {
        u32x4_sub(a, b)
    }

    #[inline(always)]
    fn shift_up(self, words: v128, places: u32) -> v128 {
        u32x4_shl(words, places)
    }

    #[inline(always)]
    fn shift_down(self, words: v128, places: u32) -> v128 {
        u32x4_shr(words, places)
    }

    // A power of two is exact as a float, whose exponent is then its place.
    #[inline(always)]
    fn place_of(self, bits: v128) -> v128 {
        let exponent = u32x4_shr(u32x4_shl(f32x4_convert_i32x4(bits), 1), 24);
        u32x4_sub(exponent, u32x4_splat(127))
    }

    // There is no shift by a different amount in each word.
    #[inline(always)]
    fn slide(self, pattern: u64, places: v128) -> v128 {
        cast(cast::<_, [u32; 4]>(places).map(|place| (pattern.wrapping_shl(place) >> 32) as u32))
    }

    #[inline(always)]
    fn min(self, a: v128, b: v128) -> v128 {
        u32x4_min(a, b)
    }

    #[inline(always)]
    fn nonzero(self, words: v128) -> u32 {
        u32::from(u32x4_bitmask(u32x4_eq(words, u32x4_splat(0)))) ^ 0xf
    }

    #[inline(always)]
    fn compress(self, words: v128, keep: u32) -> v128 {
        u8x16_swizzle(words, cast(CHOSEN_BYTES[keep as usize % 16]))
    }

    #[inline(always)]
    fn add_products(self, [ours, theirs]: [Matrix; 2], sums: &mut [u64; 16]) -> bool {
        let mut highest = u16x8_splat(0);
        for (half, sums) in sums.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let mut totals: [v128; 4] = cast(*sums);
            for side in 0..2 {
                for (j, theirs) in columns(&theirs[8 * half..], side).into_iter().enumerate() {
                    let ours = cast(ours[8 * side + j].as_chunks::<8>().0[half]);
                    highest = u16x8_max(highest, u16x8_max(ours, theirs));
                    let products = [
                        u32x4_extmul_low_u16x8(ours, theirs),
                        u32x4_extmul_high_u16x8(ours, theirs),
                    ];
                    for (totals, products) in totals.chunks_exact_mut(2).zip(products) {
                        totals[0] = u64x2_add(totals[0], u64x2_extend_low_u32x4(products));
                        totals[1] = u64x2_add(totals[1], u64x2_extend_high_u32x4(products));
                    }
                }
            }
            *sums = cast(totals);
        }
        v128_any_true(u16x8_eq(highest, u16x8_splat(u16::MAX)))
    }
}

/// The left or the right eight columns of the first eight `rows`.
#[inline(always)]
fn columns(rows: &[&[u16; 16]], side: usize) -> [v128; 8] {
    riffle(riffle(riffle(std::array::from_fn(|row| cast(rows[row].as_chunks::<8>().0[side])))))
}

#[inline(always)]
fn riffle(rows: [v128; 8]) -> [v128; 8] {
    let mut riffled = rows;
    for row in 0..4 {
        riffled[2 * row] = u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(rows[row], rows[row + 4]);
        riffled[2 * row + 1] =
            u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(rows[row], rows[row + 4]);
    }
    riffled
}
