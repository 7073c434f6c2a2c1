//! Plain Rust, for every CPU. The compiler vectorises what it can.

use std::array::from_fn;

use super::Vectors;

type FourWords = [u32; 4];

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    type Vector = FourWords;
    const BYTES: usize = 16;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u32) -> FourWords {
        [word; 4]
    }

    #[inline(always)]
    fn and(self, a: FourWords, b: FourWords) -> FourWords {
        from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn or(self, a: FourWords, b: FourWords) -> FourWords {
        from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn and_not(self, a: FourWords, b: FourWords) -> FourWords {
        from_fn(|i| a[i] & !b[i])
    }

    #[inline(always)]
    fn add_ones(self, counts: FourWords, bits: FourWords) -> FourWords {
        let (counts, bits) = (bytes(counts), bytes(bits));
        self.load(&from_fn::<u8, 16, _>(|i| counts[i].saturating_add(bits[i].count_ones() as u8)))
    }

    #[inline(always)]
    fn zip(self, a: FourWords, b: FourWords) -> [FourWords; 2] {
        let both = [bytes(a), bytes(b)];
        let zipped: [u8; 32] = from_fn(|i| both[i % 2][i / 2]);
        [self.load(&zipped), self.load(&zipped[16..])]
    }

    #[inline(always)]
    fn sub(self, a: FourWords, b: FourWords) -> FourWords {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn shift_up(self, words: FourWords, places: u32) -> FourWords {
        words.map(|word| word << places)
    }

    #[inline(always)]
    fn shift_down(self, words: FourWords, places: u32) -> FourWords {
        words.map(|word| word >> places)
    }

    #[inline(always)]
    fn place_of(self, bits: FourWords) -> FourWords {
        bits.map(u32::trailing_zeros)
    }

    #[inline(always)]
    fn slide(self, pattern: u64, places: FourWords) -> FourWords {
        places.map(|place| (pattern.wrapping_shl(place) >> 32) as u32)
    }

    #[inline(always)]
    fn min(self, a: FourWords, b: FourWords) -> FourWords {
        from_fn(|i| a[i].min(b[i]))
    }

    #[inline(always)]
    fn nonzero(self, words: FourWords) -> u32 {
        (0..4).map(|i| u32::from(words[i] != 0) << i).sum()
    }

    #[inline(always)]
    fn compress(self, words: FourWords, keep: u32) -> FourWords {
        let (mut kept, mut len) = (words, 0);
        for (i, word) in words.into_iter().enumerate() {
            kept[len] = word;
            len += (keep >> i & 1) as usize;
        }
        kept
    }
}

#[inline(always)]
fn bytes(words: FourWords) -> [u8; 16] {
    bytemuck::cast(words)
}
