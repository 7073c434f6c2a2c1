//! Plain Rust, for every CPU. The compiler vectorises what it can.

use std::array::from_fn;

use super::Vectors;

type Words = [u32; 4];

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    type Vector = Words;
    const BYTES: usize = 16;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u32) -> Words {
        [word; 4]
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn and_not(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i] & !b[i])
    }

    #[inline(always)]
    fn add_ones(self, counts: Words, bits: Words) -> Words {
        let (counts, bits) = (bytes(counts), bytes(bits));
        self.load(&from_fn::<u8, 16, _>(|i| counts[i].saturating_add(bits[i].count_ones() as u8)))
    }

    #[inline(always)]
    fn zip(self, a: Words, b: Words) -> [Words; 2] {
        let both = [bytes(a), bytes(b)];
        let zipped: [u8; 32] = from_fn(|i| both[i % 2][i / 2]);
        [self.load(&zipped), self.load(&zipped[16..])]
    }

    #[inline(always)]
    fn sub(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn shift_up(self, words: Words, places: u32) -> Words {
        words.map(|word| word << places)
    }

    #[inline(always)]
    fn shift_down(self, words: Words, places: u32) -> Words {
        words.map(|word| word >> places)
    }

    #[inline(always)]
    fn place_of(self, bits: Words) -> Words {
        bits.map(u32::trailing_zeros)
    }

    #[inline(always)]
    fn slide(self, pattern: u64, places: Words) -> Words {
        places.map(|place| (pattern.wrapping_shl(place) >> 32) as u32)
    }

    #[inline(always)]
    fn min(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i].min(b[i]))
    }

    #[inline(always)]
    fn nonzero(self, words: Words) -> u32 {
        (0..4).map(|i| u32::from(words[i] != 0) << i).sum()
    }

    #[inline(always)]
    fn compress(self, words: Words, keep: u32) -> Words {
        let (mut kept, mut len) = (words, 0);
        for (i, word) in words.into_iter().enumerate() {
            kept[len] = word;
            len += (keep >> i & 1) as usize;
        }
        kept
    }
}

#[inline(always)]
fn bytes(words: Words) -> [u8; 16] {
    bytemuck::cast(words)
}
