//! AVX-512: 64 bytes. BITALG counts bits in one instruction; without it, shuffles do.
//!
//! CPUs with BITALG also have VBMI, whose byte lookups ignore the top two bits of an index.

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::tables::NIBBLE_ONES;
use super::{Matrix, Vectors, intrinsics, x86};

#[derive(Clone, Copy)]
pub struct Avx512<const BITALG: bool>(());

impl<const BITALG: bool> Avx512<BITALG> {
    pub fn new() -> Option<Self> {
        let supported = Avx2::new().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && (!BITALG || is_x86_feature_detected!("avx512bitalg"))
            && (!BITALG || is_x86_feature_detected!("avx512vbmi"));
        supported.then_some(Self(()))
    }
}

/// The number of ones in the low and in the high half of each byte, without BITALG.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn ones_in_halves(bits: __m512i) -> [__m512i; 2] {
    let ones = _mm512_broadcast_i32x4(bytemuck::cast(NIBBLE_ONES));
    let half = _mm512_set1_epi8(0x0f);
    let low = _mm512_and_si512(bits, half);
    let high = _mm512_and_si512(_mm512_srli_epi16::<4>(bits), half);
    [_mm512_shuffle_epi8(ones, low), _mm512_shuffle_epi8(ones, high)]
}

impl<const BITALG: bool> Vectors for Avx512<BITALG> {
    type Vector = __m512i;
    const BYTES: usize = 64;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
        #[target_feature(enable = "avx512bitalg,avx512vbmi")]
        fn with_bitalg<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
        fn without_bitalg<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` found these features.
        unsafe { if BITALG { with_bitalg(work) } else { without_bitalg(work) } }
    }

    #[inline(always)]
    fn prefetch<T>(self, values: &[T], index: usize) {
        x86::prefetch(values, index);
    }

    intrinsics! {
        fn splat(word: u32) -> __m512i { _mm512_set1_epi32(word as i32) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn and_not(a: __m512i, b: __m512i) -> __m512i { _mm512_andnot_si512(b, a) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn min(a: __m512i, b: __m512i) -> __m512i { _mm512_min_epu32(a, b) }
        fn nonzero(words: __m512i) -> u32 { _mm512_test_epi32_mask(words, words).into() }

        fn shift_up(words: __m512i, places: u32) -> __m512i {
            _mm512_sll_epi32(words, _mm_cvtsi32_si128(places as i32))
        }

        fn shift_down(words: __m512i, places: u32) -> __m512i {
            _mm512_srl_epi32(words, _mm_cvtsi32_si128(places as i32))
        }

        // A power of two's place is its exponent as a float. Counting zeros needs AVX-512CD.
        fn place_of(bits: __m512i) -> __m512i {
            let float = _mm512_castps_si512(_mm512_cvtepu32_ps(bits));
            _mm512_sub_epi32(_mm512_srli_epi32::<23>(float), _mm512_set1_epi32(127))
        }

        fn slide(pattern: u64, places: __m512i) -> __m512i {
            let high = _mm512_sllv_epi32(_mm512_set1_epi32((pattern >> 32) as i32), places);
            let rest = _mm512_sub_epi32(_mm512_set1_epi32(32), places);
            _mm512_or_si512(high, _mm512_srlv_epi32(_mm512_set1_epi32(pattern as i32), rest))
        }

        fn add_ones(counts: __m512i, bits: __m512i) -> __m512i {
            if BITALG {
                return _mm512_adds_epu8(counts, _mm512_popcnt_epi8(bits));
            }
            let [low, high] = ones_in_halves(bits);
            _mm512_adds_epu8(counts, _mm512_add_epi8(low, high))
        }

        // With BITALG, the low halves and the whole bytes take one instruction each, and no mask.
        fn add_ones_by_half(counts: [__m512i; 2], bits: __m512i) -> [__m512i; 2] {
            let ones = if BITALG {
                let low = _mm512_permutexvar_epi8(bits, bytemuck::cast([NIBBLE_ONES; 4]));
                [low, _mm512_popcnt_epi8(bits)]
            } else {
                ones_in_halves(bits)
            };
            [_mm512_adds_epu8(counts[0], ones[0]), _mm512_adds_epu8(counts[1], ones[1])]
        }

        fn ones_by_half(counts: [__m512i; 2]) -> [__m512i; 2] {
            if !BITALG {
                return counts;
            }
            let [low, whole] = counts;
            let exact = _mm512_cmpneq_epi8_mask(whole, _mm512_set1_epi8(-1));
            [low, _mm512_mask_sub_epi8(whole, exact, whole, low)]
        }

        fn add_products(matrices: [Matrix; 2], sums: &mut [u64; 16]) -> bool {
            x86::add_products(matrices, sums)
        }

        fn zip(a: __m512i, b: __m512i) -> [__m512i; 2] {
            [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
        }

        // Into a register, since compressing straight to memory is very slow on Zen 4.
        fn compress(words: __m512i, keep: u32) -> __m512i {
            _mm512_mask_compress_epi32(words, keep as u16, words)
        }
    }
}
