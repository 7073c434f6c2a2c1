//! The subtotals of a task, as a record writes them. **Their text may not change.**

use std::fmt;
use std::ops::Deref;

use crate::model::MAX_SIDE;

/// The most bits in a subtotal. The whole count for n = 32 is only about 2^79 twelfths.
pub const SUBTOTAL_BITS: u32 = 88;

/// The twelfths of a solution with each number of pieces that a count has: `57528/12`, or
/// `0,24,120/12` where it has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twelfths {
    all: [u128; MAX_SIDE + 1],
    len: usize,
}

impl Twelfths {
    pub fn new(subtotals: &[u128]) -> Self {
        let mut own = Self::zero(subtotals.len());
        own.add(subtotals);
        own
    }

    pub fn zero(len: usize) -> Self {
        Self { all: [0; MAX_SIDE + 1], len }
    }

    /// Reads the text of a record.
    pub fn parse(text: &str) -> Option<Self> {
        let mut own = Self::zero(0);
        for subtotal in text.strip_suffix("/12")?.split(',') {
            *own.all.get_mut(own.len)? =
                subtotal.parse().ok().filter(|it| it >> SUBTOTAL_BITS == 0_u128)?;
            own.len += 1;
        }
        Some(own)
    }

    pub fn add(&mut self, subtotals: &[u128]) {
        self.all.iter_mut().zip(subtotals).for_each(|(sum, subtotal)| *sum += subtotal);
    }

    /// The sum over all numbers of pieces.
    pub fn all(&self) -> u128 {
        self.iter().sum()
    }
}

impl Deref for Twelfths {
    type Target = [u128];

    fn deref(&self) -> &[u128] {
        &self.all[..self.len]
    }
}

impl fmt::Display for Twelfths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/12", Vec::from_iter(self.iter().map(u128::to_string)).join(","))
    }
}
