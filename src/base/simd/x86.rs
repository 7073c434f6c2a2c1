//! What the two x86-64 back ends share.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Matrix;

#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    // SAFETY: every x86-64 CPU has this instruction. It takes any address, and changes nothing
    // that a program sees.
    unsafe { _mm_prefetch::<_MM_HINT_T1>(values.as_ptr().wrapping_add(index).cast()) }
}

/// [`Vectors::add_products`](super::Vectors::add_products) in AVX2. A row is only 32 bytes, so the
/// AVX-512 back end uses this too.
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_products([ours, theirs]: [Matrix; 2], sums: &mut [u64; 16]) -> bool {
    let zero = _mm256_setzero_si256();
    // The low and the high 16 bits of the products are added apart, so that 32 bits hold them.
    let (mut parts, mut highest) = ([[zero; 2]; 2], zero);
    for side in 0..2 {
        for (&&ours, theirs) in ours[8 * side..].iter().zip(columns(theirs, side)) {
            let ours = cast(ours);
            highest = _mm256_max_epu16(highest, _mm256_max_epu16(ours, theirs));
            let products = [_mm256_mullo_epi16(ours, theirs), _mm256_mulhi_epu16(ours, theirs)];
            for ([even, odd], product) in parts.iter_mut().zip(products) {
                *even = _mm256_add_epi32(*even, _mm256_blend_epi16::<0xaa>(product, zero));
                *odd = _mm256_add_epi32(*odd, _mm256_srli_epi32::<16>(product));
            }
        }
    }
    let [low, high]: [[[u32; 8]; 2]; 2] = cast(parts);
    for (i, sum) in sums.iter_mut().enumerate() {
        *sum += u64::from(low[i % 2][i / 2]) + (u64::from(high[i % 2][i / 2]) << 16);
    }
    _mm256_movemask_epi8(_mm256_cmpeq_epi16(highest, _mm256_set1_epi16(-1))) != 0
}

/// The left or the right eight columns of a matrix.
#[inline]
#[target_feature(enable = "avx2")]
fn columns(matrix: Matrix, side: usize) -> [__m256i; 8] {
    let mut rows = [_mm256_setzero_si256(); 8];
    for (row, vector) in rows.iter_mut().enumerate() {
        let [upper, lower] = [matrix[row], matrix[row + 8]].map(|row| row.as_chunks::<8>().0[side]);
        *vector = _mm256_set_m128i(cast(lower), cast(upper));
    }
    // Three rounds transpose the upper and the lower quarter side by side.
    riffle(riffle(riffle(rows)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn riffle(rows: [__m256i; 8]) -> [__m256i; 8] {
    let mut riffled = rows;
    for row in 0..4 {
        riffled[2 * row] = _mm256_unpacklo_epi16(rows[row], rows[row + 4]);
        riffled[2 * row + 1] = _mm256_unpackhi_epi16(rows[row], rows[row + 4]);
    }
    riffled
}
