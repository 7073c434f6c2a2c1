//! Sets of small numbers in a fixed number of words, which are copied like numbers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

/// A set of numbers below 64 × `W`. As an iterator it gives them up in rising order, and `a - b` is
/// those of `a` that `b` lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const W: usize>(pub [u64; W]);

/// Evaluates `$work` with the constant `$W` set to the first of `$words` that holds `$bits` bits,
/// or else to 16. Each choice compiles `$work` once more.
macro_rules! with_words {
    ($bits:expr, [$($words:literal),+], $W:ident => $work:expr) => {
        match $bits {
            $(bits if bits <= 64 * $words => { const $W: usize = $words; $work })+
            _ => { const $W: usize = 16; $work }
        }
    };
}
pub(crate) use with_words;

/// The places of the ones in `word`, the lowest first.
#[inline(always)]
pub fn ones(word: impl Into<u64>) -> Bits<1> {
    Bits([word.into()])
}

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn only(number: usize) -> Self {
        Self(from_fn(|word| u64::from(word == number / 64) << (number % 64)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// A copy to iterate over, which leaves this set whole.
    pub fn iter(self) -> Self {
        self
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// This set in fewer words, which must hold it.
    pub fn narrowed<const N: usize>(self) -> Bits<N> {
        debug_assert!(self.0[N..].iter().all(|&word| word == 0));
        Bits(from_fn(|word| self.0[word]))
    }
}

impl<const W: usize> Iterator for Bits<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = self.first()?;
        self.0[first / 64] &= self.0[first / 64] - 1;
        Some(first)
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut bits = Self::EMPTY;
        numbers.into_iter().for_each(|number| bits.insert(number));
        bits
    }
}

/// The union.
impl<const W: usize> FromIterator<Self> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> SubAssign for Bits<W> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
