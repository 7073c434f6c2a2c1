//! AVX2: 32 bytes. Shuffles stand in for counting bits and for compressing.

use std::arch::x86_64::*;

use super::tables::NIBBLE_ONES;
use super::{Matrix, Vectors, intrinsics, x86};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn new() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }
}

/// For each choice of eight words, the positions of the chosen ones.
static CHOSEN: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut keep = 0;
    while keep < 256 {
        let (mut rest, mut place) = (keep as u32, 0);
        while rest != 0 {
            table[keep][place] = rest.trailing_zeros();
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        keep += 1;
    }
    table
};

/// The number of ones in the low and in the high half of each byte.
#[inline]
#[target_feature(enable = "avx2")]
fn ones_in_halves(bits: __m256i) -> [__m256i; 2] {
    let ones = _mm256_broadcastsi128_si256(bytemuck::cast(NIBBLE_ONES));
    let half = _mm256_set1_epi8(0x0f);
    let low = _mm256_and_si256(bits, half);
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), half);
    [_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high)]
}

impl Vectors for Avx2 {
    type Vector = __m256i;
    const BYTES: usize = 32;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn prefetch<T>(self, values: &[T], index: usize) {
        x86::prefetch(values, index);
    }

    intrinsics! {
        fn splat(word: u32) -> __m256i { _mm256_set1_epi32(word as i32) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn and_not(a: __m256i, b: __m256i) -> __m256i { _mm256_andnot_si256(b, a) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn min(a: __m256i, b: __m256i) -> __m256i { _mm256_min_epu32(a, b) }

        fn shift_up(words: __m256i, places: u32) -> __m256i {
            _mm256_sll_epi32(words, _mm_cvtsi32_si128(places as i32))
        }

        fn shift_down(words: __m256i, places: u32) -> __m256i {
            _mm256_srl_epi32(words, _mm_cvtsi32_si128(places as i32))
        }

        // A power of two is exact as a float, whose exponent is then its place.
        fn place_of(bits: __m256i) -> __m256i {
            let float = _mm256_castps_si256(_mm256_cvtepi32_ps(bits));
            let exponent = _mm256_srli_epi32::<24>(_mm256_slli_epi32::<1>(float));
            _mm256_sub_epi32(exponent, _mm256_set1_epi32(127))
        }

        fn slide(pattern: u64, places: __m256i) -> __m256i {
            let high = _mm256_sllv_epi32(_mm256_set1_epi32((pattern >> 32) as i32), places);
            let rest = _mm256_sub_epi32(_mm256_set1_epi32(32), places);
            _mm256_or_si256(high, _mm256_srlv_epi32(_mm256_set1_epi32(pattern as i32), rest))
        }

        fn add_ones(counts: __m256i, bits: __m256i) -> __m256i {
            let [low, high] = ones_in_halves(bits);
            _mm256_adds_epu8(counts, _mm256_add_epi8(low, high))
        }

        fn add_ones_by_half(counts: [__m256i; 2], bits: __m256i) -> [__m256i; 2] {
            let [low, high] = ones_in_halves(bits);
            [_mm256_adds_epu8(counts[0], low), _mm256_adds_epu8(counts[1], high)]
        }

        fn add_products(matrices: [Matrix; 2], sums: &mut [u64; 16]) -> bool {
            x86::add_products(matrices, sums)
        }

        fn zip(a: __m256i, b: __m256i) -> [__m256i; 2] {
            [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)]
        }

        fn nonzero(words: __m256i) -> u32 {
            let zero = _mm256_cmpeq_epi32(words, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32 ^ 0xff
        }

        fn compress(words: __m256i, keep: u32) -> __m256i {
            let positions = bytemuck::cast(CHOSEN[usize::from(keep as u8)]);
            _mm256_permutevar8x32_epi32(words, positions)
        }
    }
}
