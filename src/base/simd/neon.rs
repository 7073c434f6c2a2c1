//! NEON: 16 bytes. A table lookup stands in for compressing.

use std::arch::aarch64::*;

use super::tables::CHOSEN_BYTES;
use super::{Vectors, intrinsics};

#[derive(Clone, Copy)]
pub struct Neon(());

impl Neon {
    pub fn new() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Vectors for Neon {
    type Vector = uint32x4_t;
    const BYTES: usize = 16;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` found this feature.
        unsafe { enabled(work) }
    }

    intrinsics! {
        fn splat(word: u32) -> uint32x4_t { vdupq_n_u32(word) }
        fn and(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vandq_u32(a, b) }
        fn or(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vorrq_u32(a, b) }
        fn and_not(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vbicq_u32(a, b) }
        fn sub(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vsubq_u32(a, b) }
        fn min(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t { vminq_u32(a, b) }

        fn shift_up(words: uint32x4_t, places: u32) -> uint32x4_t {
            vshlq_u32(words, vdupq_n_s32(places as i32))
        }

        fn shift_down(words: uint32x4_t, places: u32) -> uint32x4_t {
            vshlq_u32(words, vdupq_n_s32(-(places as i32)))
        }

        fn place_of(bits: uint32x4_t) -> uint32x4_t { vsubq_u32(vdupq_n_u32(31), vclzq_u32(bits)) }

        fn slide(pattern: u64, places: uint32x4_t) -> uint32x4_t {
            let places = vreinterpretq_s32_u32(places);
            let high = vshlq_u32(vdupq_n_u32((pattern >> 32) as u32), places);
            let low = vshlq_u32(vdupq_n_u32(pattern as u32), vsubq_s32(places, vdupq_n_s32(32)));
            vorrq_u32(high, low)
        }

        fn add_ones(counts: uint32x4_t, bits: uint32x4_t) -> uint32x4_t {
            let ones = vcntq_u8(vreinterpretq_u8_u32(bits));
            vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(counts), ones))
        }

        fn zip(a: uint32x4_t, b: uint32x4_t) -> [uint32x4_t; 2] {
            let (a, b) = (vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b));
            [vreinterpretq_u32_u8(vzip1q_u8(a, b)), vreinterpretq_u32_u8(vzip2q_u8(a, b))]
        }

        fn nonzero(words: uint32x4_t) -> u32 {
            vaddvq_u32(vandq_u32(vtstq_u32(words, words), bytemuck::cast([1u32, 2, 4, 8])))
        }

        fn compress(words: uint32x4_t, keep: u32) -> uint32x4_t {
            let positions = bytemuck::cast(CHOSEN_BYTES[keep as usize % 16]);
            vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(words), positions))
        }
    }
}
