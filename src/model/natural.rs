//! Counts of any size.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// A whole number from 0 up, of any size. It displays in decimal, and serialises as that text,
/// since counts outgrow the numbers of JSON.
///
/// ```
/// use queenside::queens::Natural;
///
/// let large = Natural::from_digits(&"9".repeat(40)).unwrap();
/// assert!(large > u128::MAX && Natural::from(2) < 3 && large.to_u128().is_none());
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Natural(#[serde(serialize_with = "as_text")] pub(crate) BigUint);

/// Serialises a value as it displays.
pub fn as_text<S: Serializer>(value: &impl fmt::Display, json: S) -> Result<S::Ok, S::Error> {
    json.collect_str(value)
}

impl Natural {
    /// The number that these decimal digits spell, if the text is nothing else.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let has_only_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| has_only_digits).map(Self)
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u128> for Natural {
    fn from(number: u128) -> Self {
        Self(number.into())
    }
}

impl PartialEq<u128> for Natural {
    fn eq(&self, number: &u128) -> bool {
        self.to_u128() == Some(*number)
    }
}

impl PartialOrd<u128> for Natural {
    fn partial_cmp(&self, number: &u128) -> Option<Ordering> {
        Some(self.to_u128().map_or(Ordering::Greater, |own| own.cmp(number)))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
