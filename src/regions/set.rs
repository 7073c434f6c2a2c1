//! Squares as bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

/// Squares by their index, in `W` words. `a - b` is those of `a` that `b` lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<const W: usize>([u64; W]);

/// Runs `$body` with `$W` as the words that a board of `$size` takes.
macro_rules! with_words {
    ($size:expr, $W:ident => $body:expr) => {
        match $size {
            ..=16 => with_words!(@ 4, $W, $body),
            _ => with_words!(@ 16, $W, $body),
        }
    };
    (@ $words:literal, $W:ident, $body:expr) => {{
        const $W: usize = $words;
        $body
    }};
}

pub(super) use with_words;

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(square: usize) -> Self {
        Self(from_fn(|word| u64::from(word == square / 64) << (square % 64)))
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The squares, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&square| self -= Self::of(square)))
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).collect()
    }
}

/// The union.
impl<const W: usize> FromIterator<Self> for Set<W> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Not for Set<W> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.bitand(!other)
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> SubAssign for Set<W> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
